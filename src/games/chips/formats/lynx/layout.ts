// A level as the Lynx holds it, once expanded: terrain, three arrays of actors, the time, the title and the hint.
import type { Point } from '../../../../grid/geometry.js';
import { CELLS, cellAt, type Level, SIDE } from '../../level.js';
import { isActor, isChip, isMonster, Tile } from '../../tiles.js';
import { defaultPassword } from '../passwords.js';
import { CIRCUITS, defaultCreatures, defaultWires, pointOf } from '../text/lists.js';
import { actorCode, actorOf, REQUIRED_CHIP, SPARE_CHIP, TERRAIN, TERRAIN_CODES } from './codes.js';
import type { Fail } from './compression.js';
import { COLUMNS, characterOf, codeOf, fold, HINT_LINES, LINE_BREAK, wrapHint } from './text.js';

const MAX_ACTORS = 128;
const KINDS_AT = CELLS;
const XS_AT = KINDS_AT + MAX_ACTORS;
const YS_AT = XS_AT + MAX_ACTORS;
const SECONDS_AT = YS_AT + MAX_ACTORS;
export const TEXT_AT = SECONDS_AT + 2;
/** Positions are in eighths of a cell. A monster that is not in the creature list stands one eighth off. */
const EIGHTHS = 8;

/** Why the Lynx cannot hold this level at all, if it cannot. */
export function obstacleIn({ top }: Level): string | undefined {
  const actors = slotOrder(top);
  const chips = actors.filter((cell) => isChip(top[cell])).length;
  if (chips !== 1) return `the Lynx needs exactly one Chip, and there ${chips === 0 ? 'is none' : `are ${chips}`}`;
  if (actors.length <= MAX_ACTORS) return undefined;
  return `the Lynx has room for ${MAX_ACTORS} actors (Chip, monsters and blocks), and there are ${actors.length}`;
}

/** The level must be without an obstacle. */
export function encodeLevel(level: Level): Uint8Array {
  const { top, bottom, title, hint, seconds } = level;
  const lines = [fold(title).slice(0, COLUMNS), ...wrapHint(fold(hint)).slice(0, HINT_LINES)];
  const text = [...`${lines.join('\n')}\n\n`].map(codeOf);
  const data = new Uint8Array(TEXT_AT + text.length);

  let owed = level.chips;
  for (let cell = 0; cell < CELLS; cell++) {
    const terrain = isActor(top[cell]) ? bottom[cell] : top[cell];
    data[cell] = terrain === Tile.IcChip && owed-- <= 0 ? SPARE_CHIP : TERRAIN_CODES[terrain];
  }

  const listed = new Set(listedMonsters(level));
  const inTurn = listed.values();
  for (const [slot, own] of slotOrder(top).entries()) {
    const cell = listed.has(own) ? (inTurn.next().value ?? own) : own;
    const isIdle = isMonster(top[cell]) && !listed.has(cell) && bottom[cell] !== Tile.CloneMachine;
    const { x, y } = pointOf(cell);
    data[KINDS_AT + slot] = actorCode(top[cell], bottom[cell]);
    data[XS_AT + slot] = x * EIGHTHS + Number(isIdle);
    data[YS_AT + slot] = y * EIGHTHS + Number(isIdle);
  }

  new DataView(data.buffer).setUint16(SECONDS_AT, seconds, true);
  data.set(text, TEXT_AT);
  return data;
}

/** `number` is that of the level's slot. */
export function decodeLevel(data: Uint8Array, number: number, fail: Fail): Level {
  if (data.length <= TEXT_AT) fail(data.length, `the data expands to ${data.length} bytes, too few for a level`);
  const top = new Uint8Array(CELLS);
  const bottom = new Uint8Array(CELLS);
  let chips = 0;
  for (let cell = 0; cell < CELLS; cell++) {
    top[cell] = TERRAIN[data[cell]] ?? fail(cell, `cell ${placeOf(cell)} has the unknown terrain ${hex(data[cell])}`);
    if (data[cell] === REQUIRED_CHIP) chips++;
  }
  const creatures = placeActors(data, top, bottom, fail);
  const [traps, cloners] = CIRCUITS.map((circuit) => defaultWires({ top, bottom }, circuit));
  const [title, ...hint] = readLines(data, fail);
  return {
    ruleset: 'lynx',
    number,
    title,
    password: defaultPassword(number) ?? '',
    hint: hint.join(' '),
    author: '',
    seconds: new DataView(data.buffer, data.byteOffset).getUint16(SECONDS_AT, true),
    chips,
    top,
    bottom,
    traps,
    cloners,
    creatures,
    fields: [],
  };
}

/** Puts the actors on their terrain, and gives the creature list. */
function placeActors(data: Uint8Array, top: Uint8Array, bottom: Uint8Array, fail: Fail): Point[] {
  const placed: { cell: number; isIdle: boolean }[] = [];
  for (let slot = 0; slot < MAX_ACTORS; slot++) {
    const at = KINDS_AT + slot;
    if (data[at] === 0) continue;
    const x = data[XS_AT + slot];
    const y = data[YS_AT + slot];
    const cell = cellAt({ x: Math.floor(x / EIGHTHS), y: Math.floor(y / EIGHTHS) });
    if (isActor(top[cell])) fail(at, `cell ${placeOf(cell)} has two actors`);
    bottom[cell] = top[cell];
    top[cell] =
      actorOf(data[at], bottom[cell]) ?? fail(at, `actor ${slot + 1} is of the unknown kind ${hex(data[at])}`);
    placed.push({ cell, isIdle: x % EIGHTHS !== 0 || y % EIGHTHS !== 0 });
  }
  // Only a change of slot shows that a monster on a clone machine was in the list.
  const order = slotOrder(top);
  return placed
    .filter(({ cell }, slot) => bottom[cell] !== Tile.CloneMachine || order[slot] !== cell)
    .filter(({ cell, isIdle }) => isMonster(top[cell]) && !isIdle)
    .map(({ cell }) => pointOf(cell));
}

/** The title, which may be empty, and then the lines of the hint. */
function readLines(data: Uint8Array, fail: Fail): string[] {
  let text = '';
  for (let at = TEXT_AT; at < data.length; at++) {
    if (data[at] === LINE_BREAK && text.endsWith('\n')) return text.slice(0, -1).split('\n');
    text += characterOf(data[at]) ?? fail(at, `the text has the unknown character ${hex(data[at])}`);
  }
  return fail(data.length, 'the text has no end');
}

/** The cells of the monsters in the creature list, in its order and each once. */
export function listedMonsters({ creatures, top }: Level): number[] {
  const cells = creatures.filter(({ x, y }) => x < SIDE && y < SIDE).map(cellAt);
  return [...new Set(cells)].filter((cell) => isMonster(top[cell]));
}

/** The cells of all actors, in the order in which the Lynx rules number them. */
function slotOrder(top: Uint8Array): number[] {
  return defaultCreatures({ top, ruleset: 'lynx' }).map(cellAt);
}

export function placeOf(cell: number): string {
  const { x, y } = pointOf(cell);
  return `${x},${y}`;
}

function hex(code: number): string {
  return `0x${code.toString(16).toUpperCase().padStart(2, '0')}`;
}
