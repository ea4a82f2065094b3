// The package's entry for Node: files, worker threads and PNG.

import { resolve } from 'node:path';
import { optionsOf, wholeNumber } from '../api/arguments.js';
import { CaveHandle } from '../api/cave.js';
import { generatorOfRecipe, generatorOfSet, shapingOf } from '../api/generator.js';
import { setOf, sourcesOf } from '../api/sets.js';
import type {
  Cave,
  CaveGenerator,
  CaveSet,
  GenerateOptions,
  GeneratorOptions,
  SolveOptions,
  SolveResult,
} from '../api/types.js';
import { type Diagnostic, InputError } from '../diagnostics/diagnostics.js';
import { LIMITS } from '../diagnostics/limits.js';
import type { SearchOptions } from '../pipeline/collecting/search.js';
import { cavesOfOneGame, convertSets } from '../pipeline/files/convert.js';
import { isTiled, TILED } from '../pipeline/files/formats.js';
import type { Batch } from '../pipeline/planning/plan.js';
import { checkMapping, type TiledMapping } from '../pipeline/tiled/mapping.js';
import { isFile, isSameFile } from './reading/folders.js';
import { checkStructure, openCaveFile, openInput } from './reading/inputs.js';
import { readBytes } from './reading/read-file.js';
import { planOfSet } from './reading/sets.js';
import { amendFile } from './saving/in-place.js';
import { checkRewritable } from './saving/joining.js';
import { chooseOutput } from './saving/outputs.js';
import { tiledTarget, writeMaps } from './saving/tiled.js';
import { writeSet } from './saving/write-set.js';
import { resultsOf } from './threads/pool.js';
import { search } from './threads/search.js';

export { encodePng } from './images/png.js';

export interface ThreadOptions extends GenerateOptions {
  /** How many threads work. With 1, the default, that is the caller's. The caves are the same for any number. */
  readonly jobs?: number | undefined;
}

interface SaveOptions {
  readonly format?: string | undefined;
  /** For Tiled maps, as in `tiledMap`. */
  readonly level?: number | undefined;
  readonly mapping?: TiledMapping | undefined;
}

export interface SavedSet {
  /** Every file that was written. A set that is too large for its game's program is split into several. */
  readonly paths: readonly string[];
  /** All that the format could not hold. */
  readonly losses: readonly string[];
  /** Of files that were there before. */
  readonly warnings: readonly Diagnostic[];
}

/** Reads a structure file by its path, or a bundled generator by its name. */
export async function loadGenerator(
  pathOrName: string,
  options: GeneratorOptions = {},
): Promise<CaveGenerator<ThreadOptions>> {
  const file = await openInput(pathOrName);
  if (file.kind === 'caves') throw new InputError(`${file.path} is a cave file, not a generator`);
  const onThreads = (batches: readonly Batch[], run: SearchOptions, given?: ThreadOptions): ReturnType<typeof search> =>
    search(batches, { ...run, jobs: wholeNumber('jobs', given?.jobs ?? 1, 1, LIMITS.jobs.most) });
  if (file.kind === 'set') return generatorOfSet(planOfSet(file), options, onThreads);
  return generatorOfRecipe(checkStructure(file, shapingOf(options)).recipe, onThreads);
}

/** As `cave.solve`, on a thread of its own. The signal ends that thread, and its reason is thrown. */
export async function solveOnThread(
  cave: Cave,
  options: SolveOptions & { readonly signal?: AbortSignal | undefined } = {},
): Promise<SolveResult> {
  const { game, data, level, budget, resultOf } = CaveHandle.solving(cave, options);
  const { signal = new AbortController().signal } = options;
  const job = { format: game.formats[0].name, budget };
  const task = { number: 1, cave: data, levels: [level] };
  for await (const solved of resultsOf('solving', job, [task], { jobs: 1, maxChunk: 1, signal })) {
    return resultOf({ ...solved.levels[0], cave: solved.cave });
  }
  throw signal.reason;
}

/** Reads a cave file or folder of any game, with the solutions that lie beside it. */
export async function loadSet(path: string, options: { readonly format?: string | undefined } = {}): Promise<CaveSet> {
  return setOf(path, await openCaveFile(path, optionsOf(options).format), [resolve(path)]);
}

/** Writes caves of one game, with their solutions, in the format that the extension names. No file is left half written. */
export async function saveSet(path: string, caves: Iterable<Cave>, options: SaveOptions = {}): Promise<SavedSet> {
  const sources = sourcesOf(caves);
  const { level, mapping } = optionsOf(options);
  const inputs = [...new Set(sources.flatMap((source) => source.inputs ?? '-'))];
  const warnings: string[] = [];
  const warn = (warning: string): void => void warnings.push(warning);
  const warningsWith = (stale: readonly string[]): Diagnostic[] =>
    [...warnings, ...stale.map((file) => `${file} is left from before, and is no part of this set`)].map((message) => ({
      severity: 'warning',
      message,
    }));
  if (isTiled(path, options.format)) {
    const [{ game }] = sources;
    const all = cavesOfOneGame(sources);
    const levels = all.reduce((least: number, cave) => Math.min(least, game.caves.describe(cave).levels), Infinity);
    const target = {
      ...tiledTarget(path),
      level: wholeNumber('level', level ?? 1, 1, levels),
      mapping: mapping === undefined ? undefined : checkMapping('the mapping', mapping),
    };
    const { maps, pictures, stale } = await writeMaps(game, all, target, { command: 'saveSet', inputs, warn });
    return { paths: [...maps, ...pictures], losses: [TILED.loss], warnings: warningsWith(stale) };
  }
  if (level !== undefined || mapping !== undefined)
    throw new TypeError('level and mapping are for Tiled maps, whose path ends in .tmj');
  const format = chooseOutput(path, sources[0].game, { to: options.format });
  const [first] = sources;
  const own = sources.filter((source) => source.format === format && source.inputs?.some((it) => isSameFile(it, path)));
  const original = own.length > 0 && isFile(path) ? readBytes(path) : undefined;
  if (original && sources.length === 1 && (await amendFile(path, original, first.set, { game: first.game, format }))) {
    return { paths: [path], losses: [], warnings: [] };
  }
  own.forEach(checkRewritable);
  const { header, entries, losses: earlier } = convertSets(sources, format);
  const losses: string[] = [];
  const destination = { command: 'saveSet', path, format, header, inputs, original, losses: earlier };
  const { files, companions, stale } = await writeSet(destination, entries, (loss) => losses.push(loss), warn);
  return { paths: [...files.map((file) => file.path), ...companions], losses, warnings: warningsWith(stale) };
}
