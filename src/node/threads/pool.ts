// Spreads tasks over worker threads, and hands back their results in the order of the tasks.
import type { Piscina } from 'piscina';
import { InputError } from '../../diagnostics/diagnostics.js';
import { WORKER_URL } from '../package.js';
import type { Chunk, WORK } from './work.js';

type Kind = keyof typeof WORK;
type JobOf<K extends Kind> = Parameters<(typeof WORK)[K]>[0];
type TaskOf<K extends Kind> = Parameters<ReturnType<(typeof WORK)[K]>>[0];
type ResultOf<K extends Kind> = ReturnType<ReturnType<(typeof WORK)[K]>>;

interface Options {
  /** How many threads work. */
  readonly jobs: number;
  /** The most tasks that a worker is sent at once. */
  readonly maxChunk: number;
  /** Ends the results early. */
  readonly signal: AbortSignal;
}

/** Long enough that messages cost little, and short enough that little is wasted when a run ends. */
const CHUNK_MILLISECONDS = 40;
/** How far the other workers may run ahead of a slow chunk, or of a slow reader. This bounds memory. */
const CHUNKS_AHEAD_PER_WORKER = 24;

/** Works for one job. Several series of tasks may be under way at once, and share the threads. */
export class Pool<K extends Kind> {
  private workers: Promise<Piscina> | undefined;
  private closing: Promise<void> | undefined;
  /** How many series are waiting for a chunk. */
  private asking = 0;

  constructor(
    private readonly kind: K,
    private readonly job: JobOf<K>,
    private readonly options: Options,
  ) {
    options.signal.addEventListener('abort', this.close);
  }

  /**
   * Does the tasks for as long as results are asked for. A task's error is thrown in the place of its result.
   * @param needed How many more results are sure to be asked for. Workers go beyond them only if they would be idle.
   */
  async *results(series: Iterable<TaskOf<K>>, needed = (): number => Infinity): AsyncGenerator<ResultOf<K>> {
    const tasks = series[Symbol.iterator]();
    const { jobs, maxChunk } = this.options;
    const pending: Promise<Chunk<ResultOf<K>>>[] = [];
    const done = { tasks: 0, milliseconds: 0 };
    const sendMore = (workers: Piscina): void => {
      const fitting = Math.floor((CHUNK_MILLISECONDS * done.tasks) / (done.milliseconds || 1));
      const ahead = Math.min(jobs * CHUNKS_AHEAD_PER_WORKER, Math.max(needed(), jobs / this.asking));
      while (pending.length < ahead && this.isOpen) {
        const chunk = take(tasks, Math.max(1, Math.min(maxChunk, fitting)));
        if (chunk.length === 0) return;
        pending.push(workers.run(chunk).catch(chunkOfDeadWorker));
      }
    };

    while (this.isOpen) {
      this.asking++;
      this.workers ??= startWorkers({ kind: this.kind, job: this.job }, jobs);
      sendMore(await this.workers);
      const chunk = await pending.shift();
      this.asking--;
      if (!chunk) return;
      const { results, milliseconds, failure } = chunk;
      for (const result of results) if (this.isOpen) yield result;
      if (failure && this.isOpen) throw failure.diagnostics ? new InputError(failure.diagnostics) : failure.error;
      done.tasks += results.length;
      done.milliseconds += milliseconds;
    }
  }

  readonly close = async (): Promise<void> => {
    this.options.signal.removeEventListener('abort', this.close);
    this.closing ??= Promise.resolve(this.workers).then((workers) => workers?.destroy());
    await this.closing;
  };

  private get isOpen(): boolean {
    return !this.closing && !this.options.signal.aborted;
  }
}

/** The results of one series of tasks, from a pool of its own. */
export async function* resultsOf<K extends Kind>(
  kind: K,
  job: JobOf<K>,
  tasks: Iterable<TaskOf<K>>,
  options: Options,
): AsyncGenerator<ResultOf<K>> {
  const pool = new Pool(kind, job, options);
  try {
    yield* pool.results(tasks);
  } finally {
    await pool.close();
  }
}

async function startWorkers(workerData: object, count: number): Promise<Piscina> {
  const piscina = await import('piscina');
  const threads = { minThreads: count, maxThreads: count };
  // Without `stricterFIFO`, a chunk that finds no free worker goes to the back of the queue, and holds up all results.
  const workers = new piscina.Piscina({
    filename: WORKER_URL,
    workerData,
    ...threads,
    stricterFIFO: true,
    recordTiming: false,
  });
  // A worker that dies between chunks loses nothing, and is replaced.
  workers.on('error', () => {});
  return workers;
}

function chunkOfDeadWorker(cause: Error): Chunk<never> {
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
