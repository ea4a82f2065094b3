// Names what a level loses in a Lynx format, by comparing it with what would be read back.
import type { Point } from '../../../../grid/geometry.js';
import { CELLS, cellAt, type Level, SIDE } from '../../level.js';
import { isActor, isBlock, Tile } from '../../tiles.js';
import { CIRCUITS, type Circuit } from '../text/lists.js';
import { listedMonsters, placeOf } from './layout.js';
import { COLUMNS, fold, HINT_LINES, wrapHint } from './text.js';

/** How many places a message lists before it only counts them. */
const MAX_PLACES = 6;

type Loss = string | false;

export function lossesOf(level: Level, stored: Level): string[] {
  const { password, chips, author, remark, fields, solution } = level;
  const losses: Loss[] = [
    ...tileLosses(level, stored),
    chips !== stored.chips && `the chips required fall from ${chips} to the ${stored.chips} that are on the map`,
    ...CIRCUITS.flatMap((circuit) => wireLosses(level, stored, circuit)),
    ...creatureLosses(level, stored),
    ...foldingLosses('title', level.title),
    fold(level.title) !== stored.title && `the title is cut to ${COLUMNS} characters: "${stored.title}"`,
    ...foldingLosses('hint', level.hint),
    hintLoss(level.hint, stored.hint),
    password !== stored.password && `the password ${password} becomes ${stored.password}`,
    author !== '' && `the author, ${author}, is not kept`,
    remark !== undefined && 'the remark is not kept',
    ...fields.map(({ id }) => `field ${id} is not kept`),
    solution !== undefined && 'the solution is not kept',
  ];
  return losses.filter((loss) => loss !== false);
}

function tileLosses({ top, bottom }: Level, stored: Level): Loss[] {
  const thinWalls: number[] = [];
  const unknown: number[] = [];
  const buried: number[] = [];
  const blocks: number[] = [];
  const lacking = (tile: Tile): number[] =>
    tile === Tile.ThinWallNorth || tile === Tile.ThinWallWest ? thinWalls : unknown;
  for (let cell = 0; cell < CELLS; cell++) {
    if (top[cell] !== stored.top[cell]) (isBlock(top[cell]) ? blocks : lacking(top[cell])).push(cell);
    if (bottom[cell] === stored.bottom[cell]) continue;
    (isActor(top[cell]) && !isActor(bottom[cell]) ? lacking(bottom[cell]) : buried).push(cell);
  }
  return [
    atCells('north and west thin walls become floor', thinWalls),
    atCells('tiles that the Lynx lacks become floor', unknown),
    atCells('buried tiles are dropped', buried),
    atCells('plain blocks and blocks that face north are not told apart', blocks),
  ];
}

function wireLosses(level: Level, stored: Level, circuit: Circuit): Loss[] {
  const { list } = circuit;
  const before = targetsOf(level, circuit);
  const after = targetsOf(stored, circuit);
  const name = (cell?: number): string => (cell === undefined ? 'nothing' : placeOf(cell));
  const changes = [...new Set([...before.keys(), ...after.keys()])]
    .filter((from) => before.get(from) !== after.get(from))
    .map((from) => `${placeOf(from)} works ${name(after.get(from))} instead of ${name(before.get(from))}`);
  const kind = list === 'traps' ? 'trap' : 'clone';
  const idle = level[list].length - before.size;
  return [
    changes.length > 0 && `${kind} wires change to reading order: the button at ${listed(changes, '; ')}`,
    idle > 0 && `${kind} wires that do nothing under the Lynx rules are dropped: ${idle}`,
  ];
}

/** From cell to cell. A button follows the first of its wires that leads to the right kind of tile. */
function targetsOf(level: Level, { list, button, machine }: Circuit): Map<number, number> {
  const { top, bottom } = level;
  const holds = (point: Point, tile: Tile): boolean =>
    point.x < SIDE && (top[cellAt(point)] === tile || bottom[cellAt(point)] === tile);
  const targets = new Map<number, number>();
  for (const { from, to } of level[list]) {
    if (holds(from, button) && holds(to, machine) && !targets.has(cellAt(from))) targets.set(cellAt(from), cellAt(to));
  }
  return targets;
}

/** Chip, blocks and what waits on a clone machine need no place in the list, so they are not missed. */
function creatureLosses(level: Level, stored: Level): Loss[] {
  const { creatures, top, bottom } = level;
  const actors = creatures.filter((point) => point.x < SIDE && isActor(top[cellAt(point)]));
  const stray = creatures.length - new Set(actors.map(cellAt)).size;
  const moving = (of: Level): string => `${listedMonsters(of).filter((cell) => bottom[cell] !== Tile.CloneMachine)}`;
  return [
    stray > 0 && `entries of the creature list that repeat, or point at no actor, are dropped: ${stray}`,
    moving(level) !== moving(stored) && 'the order of the creature list changes',
  ];
}

function foldingLosses(what: string, text: string): Loss[] {
  const characters = [...new Set(text)].filter((character) => fold(character) !== character.toUpperCase());
  const lacking = characters.map((character) => JSON.stringify(character)).join(' ');
  return [
    text !== text.toUpperCase() && `the ${what} is put in capitals`,
    lacking !== '' && `the ${what} has characters that the Lynx lacks: ${lacking}`,
  ];
}

function hintLoss(hint: string, stored: string): Loss {
  const folded = fold(hint);
  if (folded.trimEnd() === stored.trimEnd()) return false;
  const lines = wrapHint(folded);
  return lines.length > HINT_LINES
    ? `the hint is cut to ${HINT_LINES} lines, and ends with "${lines[HINT_LINES - 1]}"`
    : `the hint has a word that is split over lines of ${COLUMNS} characters`;
}

function atCells(what: string, cells: readonly number[]): Loss {
  return cells.length > 0 && `${what}, at ${listed(cells.map(placeOf), ' ')}`;
}

function listed(items: readonly string[], separator: string): string {
  const more = items.length > MAX_PLACES ? ` and ${items.length - MAX_PLACES} more` : '';
  return items.slice(0, MAX_PLACES).join(separator) + more;
}
