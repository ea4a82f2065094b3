// A file of tiles, a level or a world.
import type { Diagnostic, Source } from '../../../diagnostics/diagnostics.js';
import { type Report, shortened } from '../../../diagnostics/report.js';
import { Reading } from '../../../text/reading.js';
import { type Level, WORLD_LEVELS } from '../level.js';
import type { Tile } from '../tile.js';
import { LEVEL_PROPERTIES, readLevel } from './read-level.js';
import { isLevel, Scope } from './scope.js';
import { headOf, type Schema, Section } from './section.js';
import { type Block, parseTree, type Tree, VERSION } from './syntax.js';
import { TEXT } from './values.js';

export interface Contents {
  readonly tree: Tree;
  readonly world?: string;
  /** The tiles that the file defines or changes outside its levels, in its order. */
  readonly tiles: readonly Tile[];
  readonly levels: readonly Level[];
  readonly warnings: readonly Diagnostic[];
}

const LEVEL: Schema = {
  owner: 'a level',
  properties: LEVEL_PROPERTIES,
  blocks: ['Map', 'Legend', 'PlayTile', 'WallTile'],
  elsewhere: new Map([['world', 'move it out of the Level']]),
};

const FILE: Schema = {
  owner: 'a file',
  properties: ['World', ...LEVEL.properties],
  blocks: ['Level', ...LEVEL.blocks],
  elsewhere: new Map([['tile', 'write PlayTile or WallTile']]),
};

/** Throws an `InputError` with every mistake. */
export function readFile(source: Source, known: readonly Tile[]): Contents {
  const reading = new Reading(source);
  const { report } = reading;
  const tree = parseTree(reading);
  checkVersion(tree, source, report);
  const given = new Scope(report);
  for (const tile of new Map(known.map((it) => [it.name, it])).values()) given.add(tile);
  const file = new Section(tree.entries, FILE, report);
  const scope = given.inner(file);
  const world = file.read('World', TEXT);
  const levels = readLevels(file, scope).filter((level) => level !== undefined);
  return { world, tiles: [...scope.tiles.values()], levels, tree, warnings: report.finish() };
}

/** The tiles that a file defines or changes, in its order. One that has the name of a `known` tile replaces that. */
export function readTiles(source: Source, known: readonly Tile[]): Pick<Contents, 'tiles' | 'warnings'> {
  const { tiles, warnings } = readFile(source, known);
  return { tiles, warnings };
}

function checkVersion({ version }: Tree, source: Source, report: Report): void {
  const hint = `start the file with the line "kouriku ${VERSION}"`;
  const start = { line: 1, column: 1 };
  const { text = '', range = version?.range ?? { source, start, end: start } } = version?.number ?? {};
  if (text === String(VERSION)) return;
  if (!text) report.error(range, 'the format version is missing', hint);
  else if (!(Number(text) > VERSION)) report.error(range, `unknown format version ${shortened(text)}`, hint);
  else {
    const message = `this file is in format version ${shortened(text)}, and this release reads up to version ${VERSION}`;
    report.error(range, message, 'open it with a newer Cavewright');
    report.finish();
  }
}

/** A file of one level needs no `Level` block. */
function readLevels(file: Section, scope: Scope): (Level | undefined)[] {
  const blocks = file.blocks.filter(isLevel);
  const loose = ['Map', ...LEVEL_PROPERTIES].flatMap((name) => file.first(name) ?? []).map(headOf);
  if (blocks.length === 0) return loose.length > 0 ? [readLevel(file, scope, loose[0], 'Level 1')] : [];
  for (const { text, range } of loose) {
    const hint =
      text.toLowerCase() === 'name' ? 'a world is named with World:' : 'move it into the Level that it is for';
    file.report.error(range, `${text} stands outside the levels`, hint);
  }
  for (const { keyword } of blocks) file.report.spend('fileCaves', 1, keyword.range);
  const levels = blocks.map((block, index) => readLevelBlock(block, `Level ${index + 1}`, scope, file.report));
  checkPlaces(levels, blocks, file.report);
  return levels;
}

/** A copied `Level` block brings its place along. */
function checkPlaces(levels: readonly (Level | undefined)[], blocks: readonly Block[], report: Report): void {
  const holders = new Map<string, number>();
  for (const [index, level] of levels.entries()) {
    if (!level?.place) continue;
    const spot = [Math.floor(index / WORLD_LEVELS), level.place.x, level.place.y].join();
    const holder = holders.get(spot);
    if (holder === undefined) holders.set(spot, index);
    else {
      const message = `this level has the Place of level ${holder + 1}, so one hides the other on the map`;
      report.warn(blocks[index].keyword.range, message, 'change or remove its Place');
    }
  }
}

function readLevelBlock(
  { keyword, words, entries }: Block,
  name: string,
  scope: Scope,
  report: Report,
): Level | undefined {
  if (words[0]) report.error(words[0].range, 'nothing may stand between Level and its {', 'name it inside, with Name:');
  const section = new Section(entries, LEVEL, report);
  return readLevel(section, scope.inner(section), keyword, name);
}
