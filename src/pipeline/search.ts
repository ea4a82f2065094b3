// Finds the caves of a plan.
import { collect, defaultAttempts } from './collect.js';
import { jobsOf, type Lot } from './plan.js';
import { candidateNumbers, type Shard } from './seeds.js';
import { Signatures } from './signature.js';
import { type Job, type Outcome, type Proven, prepareTrials } from './trial.js';

export interface SearchOptions {
  readonly seed: string;
  /** The name of the format that the caves will be written in. */
  readonly format: string;
  /** The most candidates for each lot. */
  readonly attempts?: number;
  readonly shard?: Shard;
  readonly signal?: AbortSignal;
  /** Is called after each candidate. */
  readonly onProgress?: () => void;
}

interface Task {
  readonly job: number;
  readonly number: number;
}

/** Tries the candidates of all lots, and hands back the outcomes of each series in order. They end with the signal. */
export interface Trials {
  /** `needed` tells how many more outcomes are sure to be asked for. */
  results(tasks: Iterable<Task>, needed?: () => number): AsyncGenerator<Outcome>;
  close?(): Promise<void>;
}

interface Crew {
  readonly threads: number;
  open(jobs: readonly Job[]): Trials;
}

/** How long a search on the caller's thread keeps timers and events waiting, unless one candidate takes longer. */
const BUSY_MILLISECONDS = 30;
/** A lot of one cave cannot keep many workers busy without waste, so later lots start early. These bound that. */
const LOTS_AHEAD_PER_WORKER = 4;
const OUTCOMES_AHEAD_PER_LOT = 64;

/** The kept caves, lot by lot. A lot that runs out of attempts gives what it has, and its tally tells why. */
export async function* searchWith(crew: Crew, lots: readonly Lot[], options: SearchOptions): AsyncGenerator<Proven> {
  const { seed, format, attempts, shard, signal, onProgress } = options;
  const trials = crew.open(jobsOf(lots, seed, format));
  let current = 0;

  async function* outcomesOf(job: number): AsyncGenerator<Outcome> {
    const { count } = lots[job];
    let missing = count;
    const tasks = tasksOf(job, candidateNumbers(attempts ?? defaultAttempts(count), shard));
    // A lot that has started early goes one candidate at a time, so that it does not hold up the current one.
    const needed = (): number => (job > current ? 1 : missing);
    for await (const outcome of trials.results(tasks, lots.length > 1 ? needed : undefined)) {
      if (outcome.kind === 'proven') missing--;
      yield outcome;
    }
  }

  const kept = new Signatures();
  const early: AsyncIterable<Outcome>[] = [];
  let started = 0;
  try {
    for (const [index, { count, tally }] of lots.entries()) {
      current = index;
      const outcomes = early.shift() ?? outcomesOf(started++);
      const last = crew.threads > 1 ? Math.min(lots.length - 1, index + crew.threads * LOTS_AHEAD_PER_WORKER) : index;
      for (; started <= last; started++) early.push(startEarly(outcomesOf(started), lots[started].count));
      if (signal?.aborted) return;
      yield* collect(outcomes, { count, tally, onProgress, kept });
    }
  } finally {
    await trials.close?.();
  }
}

/** A search on the caller's thread. */
export function searchHere(lots: readonly Lot[], options: SearchOptions): AsyncGenerator<Proven> {
  function open(jobs: readonly Job[]): Trials {
    const perform = prepareTrials(jobs);
    return { results: (tasks) => inTurns(tasks, perform, options.signal) };
  }
  return searchWith({ threads: 1, open }, lots, options);
}

async function* inTurns(
  tasks: Iterable<Task>,
  perform: (task: Task) => Outcome,
  signal?: AbortSignal,
): AsyncGenerator<Outcome> {
  let pause = Date.now() + BUSY_MILLISECONDS;
  for (const task of tasks) {
    if (signal?.aborted) return;
    yield perform(task);
    if (Date.now() < pause) continue;
    await new Promise((resume) => setTimeout(resume));
    pause = Date.now() + BUSY_MILLISECONDS;
  }
}

function* tasksOf(job: number, numbers: Iterable<number>): Generator<Task> {
  for (const number of numbers) yield { job, number };
}

/** The same outcomes, of which those up to the `count`th proven one are fetched without waiting to be asked for. */
function startEarly(outcomes: AsyncGenerator<Outcome>, count: number): AsyncIterable<Outcome> {
  const fetched: Outcome[] = [];
  let failure: { error: unknown } | undefined;
  const fetch = async (): Promise<void> => {
    for (let missing = count; missing > 0 && fetched.length < OUTCOMES_AHEAD_PER_LOT; ) {
      const { done, value } = await outcomes.next();
      if (done) return;
      fetched.push(value);
      if (value.kind === 'proven') missing--;
    }
  };
  const fetching = fetch().catch((error) => {
    failure = { error };
  });
  return {
    async *[Symbol.asyncIterator](): AsyncGenerator<Outcome> {
      await fetching;
      yield* fetched;
      if (failure) throw failure.error;
      yield* outcomes;
    },
  };
}
