import { InputError } from '../../diagnostics/diagnostics.js';
import type { Order, Reply } from './task-worker.js';
import { type Sketch, TASKS } from './tasks.js';

addEventListener('message', async ({ data }: MessageEvent<Order>) => {
  const reply = await perform(data);
  // Pixels are handed over, not copied.
  const { picture } = ('result' in reply ? reply.result : {}) as Partial<Sketch>;
  postMessage(reply, { transfer: picture ? [picture.pixels.buffer] : [] });
});

async function perform({ task, input }: Order): Promise<Reply> {
  try {
    return { result: await TASKS[task](input as never) };
  } catch (error) {
    return { faults: (error instanceof InputError ? error : new InputError(`internal error: ${error}`)).diagnostics };
  }
}
