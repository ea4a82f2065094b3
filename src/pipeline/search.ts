// Finds the caves of a plan.
import { drawOutline } from '../graph/draw.js';
import { InputError } from '../grid/diagnostics.js';
import { Rejection } from '../grid/rejection.js';
import { collect, defaultAttempts } from './collect.js';
import { elementMapOf } from './element-map.js';
import { type Generator as CaveGenerator, prepareGenerator } from './generator.js';
import { type Layout, LayoutMemory, layoutOf } from './likeness.js';
import { type Candidates, Picker } from './picking.js';
import { jobsOf, type Lot } from './plan.js';
import { candidateSeed, type Shard } from './seeds.js';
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
  /** Tries the candidates in the order of their numbers, without a preference for new layouts. */
  readonly ignoresLayouts?: boolean;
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
/** A lot of one cave cannot keep many workers busy without waste, so later lots start early. */
const LOTS_AHEAD_PER_WORKER = 4;
/** While layouts matter, each kept cave may turn work that was begun ahead into waste. */
const GUESSES_PER_WORKER = 6;

/** The kept caves, lot by lot. A lot that runs out of attempts gives what it has, and its tally tells why. */
export async function* searchWith(crew: Crew, lots: readonly Lot[], options: SearchOptions): AsyncGenerator<Proven> {
  const { seed, format, attempts, shard, signal, onProgress, ignoresLayouts } = options;
  const jobs = jobsOf(lots, seed, format);
  const trials = crew.open(jobs);
  const layouts = new LayoutMemory();
  let current = 0;

  function pickerOf(job: number): Picker {
    const { count, tally } = lots[job];
    const candidates: Candidates = {
      attempts: attempts ?? defaultAttempts(count),
      tryAll: (places, needed) => trials.results(tasksOf(job, places, shard), needed),
      layoutAt: ignoresLayouts ? undefined : layoutsOf(jobs[job], shard),
      needed(isPicky): number {
        // A lot that has started early goes one candidate at a time, so that it does not hold up the current one.
        if (job > current) return 1;
        const sure = lots.length > 1 ? count - tally.kept : Infinity;
        return isPicky ? Math.min(sure, 1 + (crew.threads - 1) * GUESSES_PER_WORKER) : sure;
      },
    };
    return new Picker(candidates, layouts, tally);
  }

  const kept = new Signatures();
  const early: { readonly picker: Picker; readonly ready?: Promise<void> }[] = [];
  let started = 0;
  try {
    for (const [index, { count, tally }] of lots.entries()) {
      current = index;
      const { picker, ready } = early.shift() ?? { picker: pickerOf(started++) };
      const last = crew.threads > 1 ? Math.min(lots.length - 1, index + crew.threads * LOTS_AHEAD_PER_WORKER) : index;
      for (; started <= last; started++) {
        const later = pickerOf(started);
        early.push({ picker: later, ready: later.startEarly(lots[started].count) });
      }
      await ready;
      if (signal?.aborted) return;
      yield* collect(picker.outcomes(), { count, tally, onProgress, kept });
    }
  } finally {
    await trials.close?.();
  }
}

/** A search on the caller's thread. */
export function searchHere(lots: readonly Lot[], options: SearchOptions): AsyncGenerator<Proven> {
  function open(jobs: readonly Job[]): Trials {
    return { results: inTurns(prepareTrials(jobs), options.signal) };
  }
  return searchWith({ threads: 1, open }, lots, options);
}

/** Gives a function that does tasks, and now and then lets timers and events have a turn. */
function inTurns(perform: (task: Task) => Outcome, signal?: AbortSignal): Trials['results'] {
  let pause = Date.now() + BUSY_MILLISECONDS;
  return async function* (tasks): AsyncGenerator<Outcome> {
    for (const task of tasks) {
      if (Date.now() >= pause) {
        await new Promise((resume) => setTimeout(resume));
        pause = Date.now() + BUSY_MILLISECONDS;
      }
      if (signal?.aborted) return;
      yield perform(task);
    }
  };
}

function candidateNumber(place: number, shard?: Shard): number {
  return shard ? shard.index + place * shard.count : place + 1;
}

function* tasksOf(job: number, places: Iterable<number>, shard?: Shard): Generator<Task> {
  for (const place of places) yield { job, number: candidateNumber(place, shard) };
}

/** Of level 1 as it is drawn, since a game may search long to furnish a cave, and adds little to its looks. */
function layoutsOf({ recipe, seed }: Job, shard?: Shard): Candidates['layoutAt'] {
  let generator: CaveGenerator | undefined;
  return (place): Layout | undefined => {
    generator ??= prepareGenerator(recipe);
    const { game, graph, draft } = generator;
    const own = candidateSeed(seed, candidateNumber(place, shard));
    try {
      if (graph) return layoutOf({ grid: drawOutline(graph, own), vocabulary: graph.vocabulary });
      return layoutOf(elementMapOf(game, draft(own).cave, 1));
    } catch (error) {
      // Trying the candidate then tells what is wrong.
      if (error instanceof Rejection || error instanceof InputError) return undefined;
      throw error;
    }
  };
}
