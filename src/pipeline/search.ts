// Finds the caves of a plan.
import { drawOutline } from '../graph/draw.js';
import { InputError } from '../grid/diagnostics.js';
import { Random } from '../grid/random.js';
import { Rejection } from '../grid/rejection.js';
import { Casting } from './casting.js';
import { chooseCave } from './choosing.js';
import { collect, defaultAttempts } from './collect.js';
import { elementMapOf } from './element-map.js';
import { type Generator as CaveGenerator, prepareGenerator } from './generator.js';
import { type Layout, LayoutMemory, layoutOf } from './likeness.js';
import { type Candidates, Picker } from './picking.js';
import { isSettled, jobsOf, type Lot, recipesOf } from './plan.js';
import type { Recipe } from './recipe.js';
import { candidateSeed, type Shard } from './seeds.js';
import { settledCaves } from './settled.js';
import { Signatures, signatureOf } from './signature.js';
import { Tally } from './tally.js';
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
  /** Caves that the set has besides, which the new ones must not be like. */
  readonly others?: readonly unknown[];
  /** Is called for each candidate, with the name of its generator. */
  readonly onProgress?: (generator: string) => void;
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
  const search = new Search(crew, lots, options);
  try {
    for (const index of lots.keys()) {
      await search.turnTo(index);
      if (options.signal?.aborted) return;
      yield* search.cavesOf(index);
    }
  } finally {
    await search.trials.close?.();
  }
}

/** The candidates of one generator of one lot. */
interface Source {
  readonly picker: Picker;
  readonly tally: Tally;
  /** Settles once the work that was begun ahead of the lot's turn is done. */
  ready?: Promise<void>;
}

class Search {
  readonly trials: Trials;
  private readonly jobs: readonly (readonly Job[])[];
  private readonly numbers: ReadonlyMap<Job, number>;
  private readonly sources = new Map<Job, Source>();
  private readonly layouts = new LayoutMemory();
  private readonly kept = new Signatures();
  private readonly casting = new Casting();
  private current = 0;

  constructor(
    private readonly crew: Crew,
    private readonly lots: readonly Lot[],
    private readonly options: SearchOptions,
  ) {
    this.jobs = jobsOf(lots, options.seed, options.format);
    this.numbers = new Map(this.jobs.flat().map((job, number) => [job, number]));
    for (const cave of [...(options.others ?? []), ...settledCaves(lots).map(({ cave }) => cave)]) {
      const { game } = prepareGenerator(lots[0].recipe);
      this.kept.add(signatureOf(game.mapRows(cave, 1)));
      this.layouts.add(layoutOf(elementMapOf(game, cave, 1)), undefined, false);
    }
    this.trials = crew.open(this.jobs.flat());
  }

  /** Starts the next few lots early, each with the generator that it will probably take. */
  async turnTo(index: number): Promise<void> {
    const { threads } = this.crew;
    for (const job of this.jobs[index - 1] ?? []) this.sources.delete(job);
    this.current = index;
    const guess = this.casting.copy();
    const ahead = threads > 1 ? this.lots.slice(index, index + 1 + threads * LOTS_AHEAD_PER_WORKER) : [];
    for (const [offset, lot] of ahead.entries()) {
      const [[offer]] = guess.rank(lot, this.randomOf(index + offset, 0));
      guess.take(recipesOf(lot)[offer]);
      if (offset === 0) continue;
      const source = this.sourceOf(index + offset, offer);
      source.ready ??= source.picker.startEarly(lot.choice ? 1 : lot.count);
    }
    await Promise.all(this.jobs[index].map((job) => this.sources.get(job)?.ready));
  }

  async *cavesOf(index: number): AsyncGenerator<Proven> {
    const lot = this.lots[index];
    const { recipe, count, tally } = lot;
    if (lot.choice) return yield* this.chosenCaves(index, lot.choice);
    const onProgress = (): void => this.options.onProgress?.(recipe.name);
    // The set has a settled cave from the start.
    const kept = isSettled(lot) ? new Signatures() : this.kept;
    for await (const cave of collect(this.sourceOf(index, 0).picker.outcomes(), { count, tally, onProgress, kept })) {
      this.casting.take(recipe);
      yield cave;
    }
  }

  private async *chosenCaves(index: number, choice: readonly Recipe[]): AsyncGenerator<Proven> {
    const lot = this.lots[index];
    const streams = new Map<number, AsyncGenerator<Outcome>>();
    const next = async (offer: number): Promise<Outcome | undefined> => {
      const { picker, tally } = this.sourceOf(index, offer);
      const stream = streams.get(offer) ?? picker.outcomes();
      streams.set(offer, stream);
      const { done, value } = await stream.next();
      if (done) return undefined;
      if (value.kind === 'proven') tally.keep();
      else tally.reject(value);
      return value;
    };
    const onProgress = (offer: number): void => this.options.onProgress?.(choice[offer].name);
    for (let slot = 0; slot < lot.count; slot++) {
      const ranks = this.casting.rank(lot, this.randomOf(index, slot));
      const chosen = await chooseCave({
        lot,
        ranks,
        next,
        attempts: this.attemptsOf(lot),
        kept: this.kept,
        onProgress,
      });
      if (!chosen) break;
      this.casting.take(choice[chosen.offer]);
      onProgress(chosen.offer);
      yield chosen.cave;
    }
    // A picker notes its last layout as it ends.
    for (const stream of streams.values()) await stream.return(undefined);
  }

  private randomOf(index: number, slot: number): Random {
    return new Random(this.jobs[index][0].seed).split('@choice').split(slot);
  }

  private attemptsOf(lot: Lot): number {
    return isSettled(lot) ? 1 : (this.options.attempts ?? defaultAttempts(lot.count));
  }

  private sourceOf(index: number, offer: number): Source {
    const job = this.jobs[index][offer];
    const known = this.sources.get(job);
    if (known) return known;
    const lot = this.lots[index];
    const { shard, ignoresLayouts } = this.options;
    const candidates: Candidates = {
      attempts: this.attemptsOf(lot),
      tryAll: (places, needed) => this.trials.results(tasksOf(this.numbers.get(job) ?? 0, places, shard), needed),
      layoutAt: ignoresLayouts || isSettled(lot) ? undefined : layoutsOf(job, shard),
      needed: (isPicky): number => {
        // A lot that has started early goes one candidate at a time, so that it does not hold up the current one.
        if (index > this.current || lot.choice) return 1;
        const sure = this.lots.length > 1 ? lot.count - lot.tally.kept : Infinity;
        return isPicky ? Math.min(sure, 1 + (this.crew.threads - 1) * GUESSES_PER_WORKER) : sure;
      },
    };
    const tally = lot.choice ? new Tally() : lot.tally;
    const source = { picker: new Picker(candidates, this.layouts, tally), tally };
    this.sources.set(job, source);
    return source;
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
