import { CELLS, Input, type Level, SIDE, type Solution } from '../../../../src/games/chips/level.js';
import { tileOfCode } from '../../../../src/games/chips/map-codes.js';
import { bottomOf, Direction, Tile, topOf } from '../../../../src/games/chips/tiles.js';

export interface Board extends Partial<Level> {
  /** In map codes. All round it is wall. */
  rows: string[];
  /** Further characters, for stacked elements and facings. */
  legend?: Record<string, number>;
}

export function levelOf({ rows, legend = {}, ...rest }: Board): Level {
  const elements = Array.from({ length: CELLS }, (_, cell) => {
    const code = rows[Math.floor(cell / SIDE)]?.[cell % SIDE] ?? '#';
    return legend[code] ?? tileOfCode(code) ?? Tile.Wall;
  });
  const texts = { title: 'Board', password: 'ABCD', hint: '', author: '' };
  const lists = { traps: [], cloners: [], creatures: [], fields: [] };
  const layers = { top: Uint8Array.from(elements, topOf), bottom: Uint8Array.from(elements, bottomOf) };
  return { ruleset: 'lynx', seconds: 0, chips: 0, ...texts, ...lists, ...layers, ...rest };
}

const KEYS: Record<string, Input> = { N: Input.North, W: Input.West, S: Input.South, E: Input.East };

/** From moves such as `0E 4NE`. */
export function solutionOf(text: string, ticks: number): Solution {
  const moves = [...text.matchAll(/(\d+)([NWSE]+)/g)].map(([, tick, keys]) => ({
    tick: Number(tick),
    input: [...keys].reduce((mask, key) => mask | KEYS[key], Input.None),
  }));
  return { seed: 0, stepping: 0, randomForce: Direction.North, ticks, moves };
}
