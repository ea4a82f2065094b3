import { InputError, type SourceRange } from '../../diagnostics/diagnostics.js';
import { DEFAULT_BUDGET, engineOf } from '../../games/engine.js';
import type { Entry, FindFile, Format } from '../../games/format.js';
import type { Game } from '../../games/game.js';
import type { Design, Proof } from '../../games/maker.js';
import { writeEntries } from '../../games/writing.js';
import type { MeasureCondition } from '../../graph/conditions.js';
import { drawNames } from '../../graph/draw.js';
import type { DrawnStage } from '../../graph/drawing.js';
import type { Phrase } from '../../graph/nodes/cave-setting.js';
import { type Miss, Rejection } from '../../graph/rejection.js';
import { formatNamed } from '../files/formats.js';
import { solutionsBeside, withSolutions } from '../files/reading.js';
import { type Generator, prepareGenerator } from '../generators/generator.js';
import type { Recipe } from '../generators/recipe.js';
import { type Signature, signatureOf } from '../variety/signature.js';
import { type Finding, findingsOf } from './findings.js';
import { checkMeasures } from './measures.js';
import { misfitOf } from './misfit.js';
import { candidateSeed } from './seeds.js';

/** All that decides what becomes of each candidate of a run. Plain data, as is an `Outcome`. */
export interface Job {
  readonly recipe: Recipe;
  /** The run's seed: any text. */
  readonly seed: string;
  /** The name of the format that the caves will be written in. */
  readonly format: string;
  /** What the user asks for on top of the generator's own conditions. */
  readonly conditions?: readonly MeasureCondition[];
  /** As `conditions`, but a cave that misses one is not rejected. */
  readonly aims?: readonly MeasureCondition[];
  /** The seed of every candidate. */
  readonly pinned?: string;
}

export type Outcome = Proven | Rejected;

export interface Proven extends Proof<unknown> {
  readonly kind: 'proven';
  readonly seed: string;
  /** How each of its conditions is known to hold. */
  readonly conditions: readonly Finding[];
  /** Those of its missions on level 1, with their boxes on the map. */
  readonly stages: readonly DrawnStage[];
  /** What else it could be called. */
  readonly names?: Phrase;
  /** The cave, packed for the job's format. */
  readonly entry: Entry;
  /** Of the map of level 1. */
  readonly signature: Signature;
}

export interface Rejected {
  readonly kind: 'rejected';
  readonly seed: string;
  readonly reason: string;
  readonly advice: string;
  readonly range?: SourceRange;
  readonly miss?: Miss;
  readonly level?: number;
}

/**
 * The pure function that tries the job's candidate of a given number. Any thread may try any candidates, in any order.
 * A caller that has already prepared the job's generator may pass it.
 */
export function prepareTrial(job: Job, generator = prepareGenerator(job.recipe)): (number: number) => Outcome {
  const { format } = formatNamed(job.format, [generator.game]);
  return (number) => {
    const seed = job.pinned ?? candidateSeed(job.seed, number);
    try {
      return job.recipe.kind === 'finished' ? finished(generator, format) : prove(generator, format, seed, job);
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      const { reason, advice, range, miss, level } = error;
      return { kind: 'rejected', seed, reason, advice, range, miss, level };
    }
  };
}

/** As `prepareTrial`, for the jobs of several generators. A task names its job by index. */
export function prepareTrials(jobs: readonly Job[]): (task: { job: number; number: number }) => Outcome {
  const trials: ((number: number) => Outcome)[] = [];
  return ({ job, number }) => {
    trials[job] ??= prepareTrial(jobs[job]);
    return trials[job](number);
  };
}

/** Throws unless new caves can be written in this format together with their proof. */
export function checkProvable({ name, solutions, container }: Format, game: Game): void {
  if (!solutions && !container) return;
  const message = `the ${name} format cannot hold both new caves and the replays that prove them`;
  const hint = `write a ${game.formats[0].extensions[0]} file; \`cavewright convert\` then makes the ${name} from it, and names any loss`;
  throw new InputError([{ severity: 'error', message, hint }]);
}

function prove(
  generator: Generator,
  format: Format,
  seed: string,
  { conditions = [], aims = [], pinned }: Job,
): Proven {
  const { game } = generator;
  const { maker } = game;
  const drawn = generator.draft(seed);
  const misfit = misfitOf(generator, format, seed, drawn.cave);
  if (misfit) throw new Rejection('not-in-format', `${misfit.message}; use only what it can hold`, misfit.range);
  const draft = {
    cave: format.fitting?.adapt(drawn.cave).cave ?? drawn.cave,
    design: { ...drawn.design, conditions: [...drawn.design.conditions, ...conditions, ...aims] },
  };
  maker.screen?.(draft.cave, draft.design);
  const { cave: proven, measures, mayRecolor } = maker.prove(draft.cave, draft.design);
  checkMeasures(measures, [...drawn.design.conditions, ...conditions]);
  maker.judge?.(proven, draft.design);
  const findings = findingsOf(game, draft.design, maker.confirm?.(proven, draft.design) ?? []);
  const cave = maker.store?.(proven, draft.design) ?? proven;
  const entry = format.pack(cave);
  if (!survivesWriting(game, format, cave, entry)) {
    throw new Rejection(
      'lost-when-read-back',
      `${game.engine ? 'the replay no longer wins' : 'the map changes'} once the cave is written as ${format.name}; use only what that format can hold`,
    );
  }
  return {
    kind: 'proven',
    seed,
    cave,
    measures,
    mayRecolor,
    names: generator.graph && pinned === undefined ? drawNames(generator.graph, seed) : undefined,
    conditions: findings,
    stages: stagesOf(game, draft.design),
    entry,
    signature: signatureOf(game.caves.mapRows(cave, 1)),
  };
}

/** A finished cave is not judged. The levels that have no winning replay are solved. */
function finished({ game, draft }: Generator, format: Format): Proven {
  const engine = engineOf(game);
  const { cave: given, design } = draft('');
  let cave = format.fitting?.adapt(given).cave ?? given;
  for (let level = 1; level <= game.levels; level++) {
    if (engine.recording(cave, level)) continue;
    const { verdict, reason, cave: solved = cave } = engine.solve(cave, level, { budget: DEFAULT_BUDGET });
    const what = game.levels > 1 ? `level ${level}` : 'it';
    if (verdict !== 'won') {
      const fault = `${what} has no replay that wins, and the solver found none: ${reason}`;
      const winning = 'win it in `cavewright play`';
      const changing = game.tools?.mend ? 'run `cavewright mend` on its file' : 'change it';
      throw new Rejection(verdict, `${fault}; ${verdict === 'impossible' ? changing : `${winning}, or ${changing}`}`);
    }
    cave = solved;
  }
  const proof = { cave, measures: engine.measure(cave, 1, design.random), conditions: [], stages: [] };
  return {
    kind: 'proven',
    seed: '',
    ...proof,
    entry: format.pack(cave),
    signature: signatureOf(game.caves.mapRows(cave, 1)),
  };
}

function stagesOf(game: Game, { drawings: [first] }: Design): DrawnStage[] {
  return (first?.stages ?? []).map(({ box, ...stage }) => {
    const { x, y } = game.maker.cornerOf?.(first.grid) ?? { x: 0, y: 0 };
    return { ...stage, box: { ...box, x: box.x + x, y: box.y + y } };
  });
}

/** The proof that counts is the one in the file, so it is checked on what a reader of that file gets. */
function survivesWriting(game: Game, format: Format, cave: unknown, entry: Entry): boolean {
  const { engine, caves } = game;
  const read = readBack(game, format, entry);
  if (!engine) return read.length === 1 && caves.mapRows(read[0], 1).join('\n') === caves.mapRows(cave, 1).join('\n');
  // A format that adapts caves drops the replays that no longer win, which playing the others would not show.
  if (format.fitting && engine.verify(format.fitting.adapt(cave).cave).length < engine.verify(cave).length)
    return false;
  const results = read.flatMap((it) => engine.verify(it));
  return results.length > 0 && results.every(({ won }) => won);
}

/** The caves in a file of this one entry. None if such a file cannot be written or read. */
function readBack(game: Game, format: Format, entry: Entry): readonly unknown[] {
  const header = game.sets.newHeader('Candidate');
  const name = `candidate${format.extensions[0]}`;
  const written = (as: Format): Uint8Array => writeEntries(as, header, [entry], { name }).bytes;
  const beside: FindFile = (wanted) => {
    const companion = format.companions?.find(({ names }) => names(name)[0] === wanted);
    return companion && { name: wanted, bytes: written(companion.format) };
  };
  try {
    return withSolutions(format.read(written(format), name, beside), solutionsBeside(format, name, beside)).set.caves;
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}
