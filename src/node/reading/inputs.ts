import { existsSync } from 'node:fs';
import { basename, dirname, parse } from 'node:path';
import { type Diagnostic, didYouMean, InputError, type Source } from '../../diagnostics/diagnostics.js';
import { folderOf, type Reading } from '../../games/format.js';
import type { Game } from '../../games/game.js';
import { GAMES } from '../../games/registry.js';
import { decodeStructure } from '../../language/length.js';
import { readSetFile, type SetFile } from '../../language/set.js';
import {
  exportedFile,
  extensionOf,
  formatNamed,
  formatOfInput,
  formatsOf,
  type GameFormat,
  unknownFormat,
} from '../../pipeline/files/formats.js';
import { readWith, type SolutionsFile, withSolutions, withSolutionsBeside } from '../../pipeline/files/reading.js';
import { checkRecipe } from '../../pipeline/generators/generator.js';
import type { Shaping, StructureRecipe } from '../../pipeline/generators/recipe.js';
import { STRUCTURE_EXTENSION } from '../../pipeline/generators/recipe.js';
import { garbledText } from '../../text/garbled.js';
import { bundledGenerators, bundledPath, VERSION } from '../package.js';
import { filesIn, isFile, isFolder, isSameFile, pathsIn } from './folders.js';
import { Importer } from './imports.js';
import { type InputFile, readBytes, readInput } from './read-file.js';

export interface StructureFile {
  readonly kind: 'structure';
  /** A bundled generator's name, or the file's without its folder. */
  readonly name: string;
  readonly source: Source;
  readonly garbled?: Diagnostic;
}

/** A structure file with a `@set`: a whole game. */
export interface SetInput extends SetFile {
  readonly kind: 'set';
  readonly name: string;
}

export interface CaveFile extends GameFormat, Reading {
  readonly kind: 'caves';
  readonly path: string;
  /** As they were read. A folder has none. */
  readonly bytes?: Uint8Array;
}

interface SolutionOptions {
  /** The file of solutions, in place of any that lies beside the caves. */
  readonly solutions?: string;
  /** Whether solutions that cannot be read are an error. Otherwise they draw a warning. */
  readonly needsSolutions?: boolean;
}

/** Opens a bundled generator by its name, or any file by its path. What is in no game's format is a structure file. */
export async function openInput(nameOrPath: string): Promise<StructureFile | SetInput | CaveFile> {
  const path = nameOrPath === '-' ? '-' : locate(nameOrPath);
  return readFolder(path) ?? inputOf(await readInput(path), path, nameOrPath);
}

/** As `openInput`, but never standard input. */
export function openFile(nameOrPath: string): StructureFile | SetInput | CaveFile {
  const path = locate(nameOrPath);
  return readFolder(path) ?? inputOf({ name: path, bytes: readBytes(path) }, path, nameOrPath);
}

function inputOf(file: InputFile, path: string, nameOrPath: string): StructureFile | SetInput | CaveFile {
  const isStructure = extensionOf(file.name) === STRUCTURE_EXTENSION;
  const found = isStructure ? undefined : formatOfInput(file.name, file.bytes, GAMES);
  if (found) return withNeighbours(readCaves(path, file, found), path);
  const exported = exportedFile(file.name);
  if (exported) throw exported;
  const name = basename(nameOrPath === '-' ? file.name : nameOrPath);
  const source = decodeStructure(file.name, file.bytes);
  const set = readSetFile(source);
  const garbled = garbledText(file.name, file.bytes);
  if (!set) return { kind: 'structure', name, source, garbled };
  return { kind: 'set', name, ...set, warnings: garbled ? [garbled, ...set.warnings] : set.warnings };
}

/** Opens a file or a folder of caves, in the format of this name if one is given. */
export async function openCaveFile(
  path: string,
  formatName?: string,
  options: SolutionOptions = {},
): Promise<CaveFile> {
  const named = formatName === undefined ? undefined : formatNamed(formatName, GAMES);
  const caves = readFolder(path, named) ?? (await readCaveFile(path, named));
  if (options.solutions === undefined) return withNeighbours(caves, path, options);
  return { ...caves, ...withSolutions(caves, await readSolutions(options.solutions, caves.game)) };
}

async function readCaveFile(path: string, named?: GameFormat): Promise<CaveFile> {
  const file = await readInput(path);
  const found = named ?? formatOfInput(file.name, file.bytes, GAMES, { holdsCaves: true });
  if (found) return readCaves(path, file, found);
  throw unknownFormat(file, GAMES);
}

/** Checks a structure file, which also reads all that it imports. */
export function checkStructure(
  { name, source }: StructureFile,
  { structure, size, set, attribute, isFromApi }: Shaping,
): { recipe: StructureRecipe; diagnostics: Diagnostic[] } {
  const shaping = { structure, size, set, attribute, isFromApi };
  return checkRecipe({ name, version: VERSION, source, shaping }, new Importer(source).load);
}

function readCaves(path: string, { name, bytes }: InputFile, { game, format }: GameFormat): CaveFile {
  // What standard input names is looked for in the current folder.
  return {
    kind: 'caves',
    path: name,
    bytes,
    game,
    format,
    ...readWith(format, { name, bytes }, filesIn(dirname(path))),
  };
}

/** Undefined unless the path is a folder that holds a set. */
function readFolder(path: string, named?: GameFormat): CaveFile | undefined {
  if (!isFolder(path)) return undefined;
  const pathOf = pathsIn(path);
  const found = named ?? formatsOf(GAMES).find(({ format }) => folderOf(format)?.names.some(pathOf));
  const reading = found && folderOf(found.format)?.read(filesIn(path), path);
  return found && reading && { kind: 'caves', path, ...found, ...reading };
}

function withNeighbours(caves: CaveFile, path: string, { needsSolutions }: SolutionOptions = {}): CaveFile {
  if (path === '-' || !isFile(path)) return caves;
  const neighbours = { pathOf: pathsIn(dirname(path)), read: readBytes };
  return { ...caves, ...withSolutionsBeside(caves, caves.format, basename(path), neighbours, needsSolutions) };
}

async function readSolutions(path: string, game: Game): Promise<SolutionsFile> {
  const solutions = game.formats.find((format) => format.solutions)?.solutions;
  if (!solutions) throw new InputError(`--solutions does not apply: ${game.name} files hold their own replays`);
  return { solutions, file: await readInput(path) };
}

/** For a command whose output holds less than its input. Call it once that has been opened. */
export function checkNotInput(output: string, nameOrPath: string): void {
  if (output === '-' || nameOrPath === '-' || !isFile(output) || !isSameFile(output, locate(nameOrPath))) return;
  const message = `cannot write ${output}: it is the input, and what it holds would be lost`;
  throw new InputError([{ severity: 'error', message, hint: 'name another file' }]);
}

function locate(nameOrPath: string): string {
  const isBare = basename(nameOrPath) === nameOrPath;
  if (!isBare) return nameOrPath;
  const bundled = bundledGenerators();
  if (bundled.includes(nameOrPath)) return bundledPath('generators', nameOrPath + STRUCTURE_EXTENSION);
  const extension = extensionOf(nameOrPath);
  if (existsSync(nameOrPath) || (extension && extension !== STRUCTURE_EXTENSION)) return nameOrPath;
  const beside = nameOrPath + STRUCTURE_EXTENSION;
  const hint = existsSync(beside)
    ? `did you mean ${beside}?`
    : (didYouMean(parse(nameOrPath).name, bundled) ?? `the bundled generators are ${bundled.join(', ')}`);
  throw new InputError([{ severity: 'error', message: `there is no file or generator called ${nameOrPath}`, hint }]);
}
