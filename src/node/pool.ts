// Spreads tasks over worker threads, and hands back their results in the order of the tasks.
import { setImmediate } from 'node:timers/promises';
import { InputError } from '../grid/diagnostics.js';
import { type Batch, WORK } from './work.js';

type Kind = keyof typeof WORK;
type JobOf<K extends Kind> = Parameters<(typeof WORK)[K]>[0];
type TaskOf<K extends Kind> = Parameters<ReturnType<(typeof WORK)[K]>>[0];
type ResultOf<K extends Kind> = ReturnType<ReturnType<(typeof WORK)[K]>>;

interface Options {
  /** How many threads work. With 1, that is the caller's. */
  readonly jobs: number;
  /** The most tasks that a worker is sent at once. */
  readonly maxBatch: number;
  /** Ends the results early. */
  readonly signal: AbortSignal;
}

/** Long enough that messages cost little, and short enough that little is wasted when a run ends. */
const BATCH_MILLISECONDS = 40;
/** How far the other workers may run ahead of a slow batch, or of a slow reader. This bounds memory. */
const BATCHES_AHEAD_PER_WORKER = 24;

/** Does the tasks for as long as results are asked for. A task's error is thrown in the place of its result. */
export async function* resultsOf<K extends Kind>(
  kind: K,
  job: JobOf<K>,
  tasks: Iterable<TaskOf<K>>,
  options: Options,
): AsyncGenerator<ResultOf<K>> {
  if (options.jobs > 1) {
    yield* fromWorkers<ResultOf<K>>({ kind, job }, tasks[Symbol.iterator](), options);
    return;
  }
  const perform = WORK[kind](job as never) as (task: TaskOf<K>) => ResultOf<K>;
  for (const task of tasks) {
    if (options.signal.aborted) return;
    yield perform(task);
    // Signals and timers are only heard between turns of the event loop.
    await setImmediate();
  }
}

async function* fromWorkers<Result>(
  workerData: object,
  tasks: Iterator<unknown>,
  { jobs, maxBatch, signal }: Options,
): AsyncGenerator<Result> {
  const { Piscina } = await import('piscina');
  const filename = new URL('./worker.js', import.meta.url).href;
  const threads = { minThreads: jobs, maxThreads: jobs };
  // Without `stricterFIFO`, a batch that finds no free worker goes to the back of the queue, and holds up all results.
  const pool = new Piscina({ filename, workerData, ...threads, stricterFIFO: true, recordTiming: false });
  // A worker that dies between batches loses nothing, and is replaced.
  pool.on('error', () => {});
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> => (closing ??= pool.destroy());
  signal.addEventListener('abort', close);

  const pending: Promise<Batch<Result>>[] = [];
  const done = { tasks: 0, milliseconds: 0 };
  const sendMore = (): void => {
    const fitting = Math.floor((BATCH_MILLISECONDS * done.tasks) / (done.milliseconds || 1));
    while (pending.length < jobs * BATCHES_AHEAD_PER_WORKER) {
      const batch = take(tasks, Math.max(1, Math.min(maxBatch, fitting)));
      if (batch.length === 0) return;
      pending.push(pool.run(batch).catch(batchOfDeadWorker));
    }
  };

  try {
    while (!signal.aborted) {
      sendMore();
      const batch = await pending.shift();
      if (!batch) return;
      const { results, milliseconds, failure } = batch;
      for (const result of results) if (!signal.aborted) yield result;
      if (failure && !signal.aborted) throw failure.diagnostics ? new InputError(failure.diagnostics) : failure.error;
      done.tasks += results.length;
      done.milliseconds += milliseconds;
    }
  } finally {
    signal.removeEventListener('abort', close);
    await close();
  }
}

function batchOfDeadWorker(cause: Error): Batch<never> {
  const error = new InputError(`a worker died: ${cause.message.split('\n')[0]}`);
  return { results: [], milliseconds: 0, failure: { error } };
}

function take<Item>(items: Iterator<Item>, count: number): Item[] {
  const taken: Item[] = [];
  while (taken.length < count) {
    const next = items.next();
    if (next.done) break;
    taken.push(next.value);
  }
  return taken;
}
