import { type Diagnostic, InputError } from '../../diagnostics/diagnostics.js';
import type { TASKS } from './tasks.js';

type Tasks = typeof TASKS;
type Result<Task extends keyof Tasks> = Awaited<ReturnType<Tasks[Task]>>;

export interface Order {
  readonly task: keyof Tasks;
  readonly input: unknown;
}

export type Reply = { readonly result: unknown } | { readonly faults: readonly Diagnostic[] };

interface Patience {
  /** After this long, a task counts as a runaway. */
  readonly limitSeconds: number;
  /** How long a task that nobody wants any more may go on, since a new worker starts slowly. */
  readonly graceMs: number;
  /** What to do about a runaway. */
  readonly hint?: string;
}

/** One worker, which does one task at a time, and is replaced when a task has to be stopped. */
export class TaskWorker {
  private worker: Worker | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly patience: Patience) {}

  /** Throws an `InputError` for a fault or a runaway, and the signal's reason once that is aborted. */
  run<Task extends keyof Tasks>(
    task: Task,
    input: Parameters<Tasks[Task]>[0],
    signal = new AbortController().signal,
  ): Promise<Result<Task>> {
    const done = this.queue.then(async (): Promise<Result<Task>> => {
      signal.throwIfAborted();
      const reply = await this.send({ task, input }, signal);
      signal.throwIfAborted();
      if ('faults' in reply) throw new InputError(reply.faults);
      return reply.result as Result<Task>;
    });
    this.queue = done.catch(() => {});
    return done;
  }

  private send(order: Order, signal: AbortSignal): Promise<Reply> {
    const { limitSeconds, graceMs, hint: advice = 'make the map smaller, or place less in it' } = this.patience;
    this.worker ??= new Worker('/studio-worker.js', { type: 'module' });
    const { worker } = this;
    return new Promise((resolve) => {
      const finish = (reply: Reply): void => {
        clearTimeout(timer);
        signal.removeEventListener('abort', hurry);
        resolve(reply);
      };
      const stop = (message: string, hint?: string): void => {
        worker.terminate();
        worker.onmessage = worker.onerror = null;
        this.worker = undefined;
        finish({ faults: [{ severity: 'error', message, hint }] });
      };
      const overrun = (): void => stop(`stopped after ${limitSeconds} seconds`, advice);
      const hurry = (): void => {
        clearTimeout(timer);
        timer = setTimeout(overrun, graceMs);
      };
      let timer = setTimeout(overrun, limitSeconds * 1000);
      signal.addEventListener('abort', hurry);
      worker.onmessage = ({ data }) => finish(data);
      worker.onerror = () => stop('a worker died or could not start', 'see that the cavewright command still runs');
      worker.postMessage(order);
    });
  }
}
