import { InputError } from '../../grid/diagnostics.js';
import type { Order, Reply } from './lane.js';
import { TASKS } from './tasks.js';

addEventListener('message', ({ data }: MessageEvent<Order>) => postMessage(perform(data)));

function perform({ task, input }: Order): Reply {
  try {
    return { result: TASKS[task](input as never) };
  } catch (error) {
    return { faults: (error instanceof InputError ? error : new InputError(`internal error: ${error}`)).diagnostics };
  }
}
