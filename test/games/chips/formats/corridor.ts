import { dat } from '../../../../src/games/chips/formats/dat.js';
import { tws } from '../../../../src/games/chips/formats/tws.js';
import { CELLS, Input, type Level, type Ruleset, type Solution } from '../../../../src/games/chips/level.js';
import { Direction, Tile } from '../../../../src/games/chips/tiles.js';

/** Chip, a chip, a socket and the exit in the top row. */
export function corridor(more: Partial<Level> = {}): Level {
  const top = new Uint8Array(CELLS);
  top.set([Tile.Chip + Direction.South, Tile.Floor, Tile.IcChip, Tile.Socket, Tile.Exit]);
  const texts = { title: 'Row', password: 'ABCD', hint: '', author: '' };
  const lists = { traps: [], cloners: [], creatures: [], fields: [] };
  const bottom = new Uint8Array(CELLS);
  return { ruleset: 'lynx', number: 1, seconds: 0, chips: 1, top, bottom, ...texts, ...lists, ...more };
}

/** Four steps after a wait. Eastwards, they win the corridor. */
export function walk(wait = 0, input = Input.East): Solution {
  const moves = [0, 4, 8, 12].map((tick) => ({ tick: tick + wait, input }));
  return { seed: 0, stepping: 0, randomForce: Direction.North, ticks: 16 + wait, moves };
}

export function setOf(caves: Level[], ruleset: Ruleset = caves[0]?.ruleset ?? 'lynx') {
  return { header: { ruleset }, caves };
}

export const datOf = (...caves: Level[]) => dat.write(setOf(caves)).bytes;
export const twsOf = (...caves: Level[]) => tws.write(setOf(caves)).bytes;
export const hex = (text: string) => Uint8Array.from(Buffer.from(text.replaceAll(' ', ''), 'hex'));
