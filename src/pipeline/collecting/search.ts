// Finds the caves of a plan.

import { InputError } from '../../diagnostics/diagnostics.js';
import { drawOutline } from '../../graph/draw.js';
import { Rejection } from '../../graph/rejection.js';
import { Random } from '../../random/random.js';
import { candidateSeed, type Shard } from '../candidates/seeds.js';
import { Tally } from '../candidates/tally.js';
import { type Job, type Outcome, type Proven, prepareTrials } from '../candidates/trial.js';
import { elementMapOf } from '../files/element-map.js';
import { type Generator as CaveGenerator, prepareGenerator } from '../generators/generator.js';
import type { Recipe } from '../generators/recipe.js';
import { chooseCave } from '../planning/choosing.js';
import { type Batch, isSettled, jobsOf } from '../planning/plan.js';
import { GeneratorRanking } from '../planning/ranking.js';
import { settledCaves } from '../planning/settled.js';
import { type Layout, LayoutMemory, layoutOf } from '../variety/likeness.js';
import { Signatures, signatureOf } from '../variety/signature.js';
import { collect, defaultAttempts } from './collect.js';
import { type Candidates, Picker } from './picking.js';

export interface SearchOptions {
  readonly seed: string;
  /** The name of the format that the caves will be written in. */
  readonly format: string;
  /** The most candidates for each batch. */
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

/** Tries the candidates of all batches, and hands back the outcomes of each series in order. They end with the signal. */
export interface Trials {
  /** `needed` gives the fewest outcomes that the caller will still read, so that workers do not run far ahead in vain. */
  results(tasks: Iterable<Task>, needed?: () => number): AsyncGenerator<Outcome>;
  close?(): Promise<void>;
}

interface Workers {
  readonly threads: number;
  open(jobs: readonly Job[]): Trials;
}

/** How long a search on the caller's thread keeps timers and events waiting, unless one candidate takes longer. */
const BUSY_MILLISECONDS = 30;
/** Few are tried ahead while layouts matter, since a kept cave may make them repeats, and their solving a waste. */
const GUESSES_PER_WORKER = 6;

/** The kept caves, batch by batch. A batch that runs out of attempts gives what it has, and its tally tells why. */
export async function* searchWith(
  workers: Workers,
  batches: readonly Batch[],
  options: SearchOptions,
): AsyncGenerator<Proven> {
  const search = new BatchSearch(workers, batches, options);
  try {
    for (const index of batches.keys()) {
      if (options.signal?.aborted) return;
      yield* search.cavesOf(index);
    }
  } finally {
    await search.trials.close?.();
  }
}

/** The candidates of one generator of one batch. */
interface Source {
  readonly outcomes: AsyncGenerator<Outcome>;
  readonly tally: Tally;
}

class BatchSearch {
  readonly trials: Trials;
  private readonly jobs: readonly (readonly Job[])[];
  private readonly numbers: ReadonlyMap<Job, number>;
  private readonly layouts = new LayoutMemory();
  private readonly kept = new Signatures();
  private readonly ranking = new GeneratorRanking();

  constructor(
    private readonly workers: Workers,
    private readonly batches: readonly Batch[],
    private readonly options: SearchOptions,
  ) {
    this.jobs = jobsOf(batches, options.seed, options.format);
    this.numbers = new Map(this.jobs.flat().map((job, number) => [job, number]));
    for (const cave of [...(options.others ?? []), ...settledCaves(batches).map(({ cave }) => cave)]) {
      const { game } = prepareGenerator(batches[0].recipe);
      this.kept.add(signatureOf(game.caves.mapRows(cave, 1)));
      this.layouts.add(layoutOf(elementMapOf(game, cave, 1)), undefined, false);
    }
    this.trials = workers.open(this.jobs.flat());
  }

  async *cavesOf(index: number): AsyncGenerator<Proven> {
    const batch = this.batches[index];
    const { recipe, count, tally } = batch;
    if (batch.choice) return yield* this.chosenCaves(index, batch.choice);
    const onProgress = (): void => this.options.onProgress?.(recipe.name);
    // The set has a settled cave from the start.
    const kept = isSettled(batch) ? new Signatures() : this.kept;
    for await (const cave of collect(this.sourceOf(index, 0).outcomes, { count, tally, onProgress, kept })) {
      this.ranking.take(recipe);
      yield cave;
    }
  }

  private async *chosenCaves(index: number, choice: readonly Recipe[]): AsyncGenerator<Proven> {
    const batch = this.batches[index];
    const sources = new Map<number, Source>();
    const next = async (offer: number): Promise<Outcome | undefined> => {
      const source = sources.get(offer) ?? this.sourceOf(index, offer);
      sources.set(offer, source);
      const { outcomes, tally } = source;
      const { done, value } = await outcomes.next();
      if (done) return undefined;
      if (value.kind === 'proven') tally.keep();
      else tally.reject(value);
      return value;
    };
    const onProgress = (offer: number): void => this.options.onProgress?.(choice[offer].name);
    for (let slot = 0; slot < batch.count; slot++) {
      const ranks = this.ranking.rank(batch, this.randomOf(index, slot));
      const chosen = await chooseCave({
        batch,
        ranks,
        next,
        attempts: this.attemptsOf(batch),
        kept: this.kept,
        onProgress,
      });
      if (!chosen) break;
      this.ranking.take(choice[chosen.offer]);
      onProgress(chosen.offer);
      yield chosen.cave;
    }
    // A picker notes its last layout as it ends.
    for (const { outcomes } of sources.values()) await outcomes.return(undefined);
  }

  private randomOf(index: number, slot: number): Random {
    return new Random(this.jobs[index][0].seed).split('@choice').split(slot);
  }

  private attemptsOf(batch: Batch): number {
    return isSettled(batch) ? 1 : (this.options.attempts ?? defaultAttempts(batch.count));
  }

  private sourceOf(index: number, offer: number): Source {
    const job = this.jobs[index][offer];
    const batch = this.batches[index];
    const { shard, ignoresLayouts } = this.options;
    const candidates: Candidates = {
      attempts: this.attemptsOf(batch),
      tryAll: (places, needed) => this.trials.results(tasksOf(this.numbers.get(job) ?? 0, places, shard), needed),
      layoutAt: ignoresLayouts || isSettled(batch) ? undefined : layoutsOf(job, shard),
      needed: (isPicky): number => {
        if (batch.choice) return 1;
        const sure = this.batches.length > 1 ? batch.count - batch.tally.kept : Infinity;
        return isPicky ? Math.min(sure, 1 + (this.workers.threads - 1) * GUESSES_PER_WORKER) : sure;
      },
    };
    const tally = batch.choice ? new Tally() : batch.tally;
    return { outcomes: new Picker(candidates, this.layouts, tally).outcomes(), tally };
  }
}

/** A search on the caller's thread. */
export function searchHere(batches: readonly Batch[], options: SearchOptions): AsyncGenerator<Proven> {
  function open(jobs: readonly Job[]): Trials {
    return { results: inTurns(prepareTrials(jobs), options.signal) };
  }
  return searchWith({ threads: 1, open }, batches, options);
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

/**
 * Takes a candidate's layout from its bare drawing of level 1. Furnishing it may need a long search, and changes its
 * looks little.
 */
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
