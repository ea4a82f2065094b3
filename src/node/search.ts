// Finds the caves of a plan, with one pool of workers for all its lots.
import { collect, defaultAttempts } from '../pipeline/collect.js';
import { jobsOf, type Lot } from '../pipeline/plan.js';
import { candidateNumbers, type Shard } from '../pipeline/seeds.js';
import { Signatures } from '../pipeline/signature.js';
import type { Outcome, Proven } from '../pipeline/trial.js';
import { Pool } from './pool.js';

interface Options {
  readonly seed: string;
  /** The name of the format that the caves will be written in. */
  readonly format: string;
  /** The most candidates for each lot. */
  readonly attempts?: number;
  readonly shard?: Shard;
  readonly jobs?: number;
  readonly signal?: AbortSignal;
  /** Is called after each candidate. */
  readonly onProgress?: () => void;
}

/** Most candidates may be rejected in well under a millisecond, which is less than a message costs. */
const MAX_BATCH = 32;
/** A lot of one cave cannot keep many workers busy without waste, so later lots start early. These bound that. */
const LOTS_AHEAD_PER_WORKER = 4;
const OUTCOMES_AHEAD_PER_LOT = 64;

/** The kept caves, lot by lot. A lot that runs out of attempts gives what it has, and its tally tells why. */
export async function* search(lots: readonly Lot[], options: Options): AsyncGenerator<Proven> {
  const { seed, format, attempts, shard, jobs = 1, signal = new AbortController().signal, onProgress } = options;
  const pool = new Pool('trial', jobsOf(lots, seed, format), { jobs, maxBatch: MAX_BATCH, signal });

  let current = 0;

  async function* outcomesOf(job: number): AsyncGenerator<Outcome> {
    const { count } = lots[job];
    let missing = count;
    const tasks = tasksOf(job, candidateNumbers(attempts ?? defaultAttempts(count), shard));
    // A lot that has started early goes one candidate at a time, so that it does not hold up the current one.
    const needed = (): number => (job > current ? 1 : missing);
    for await (const outcome of pool.results(tasks, lots.length > 1 ? needed : undefined)) {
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
      const last = jobs > 1 ? Math.min(lots.length - 1, index + jobs * LOTS_AHEAD_PER_WORKER) : index;
      for (; started <= last; started++) early.push(startEarly(outcomesOf(started), lots[started].count));
      if (signal.aborted) return;
      yield* collect(outcomes, { count, tally, onProgress, kept });
    }
  } finally {
    await pool.close();
  }
}

function* tasksOf(job: number, numbers: Iterable<number>): Generator<{ job: number; number: number }> {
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
