import { isDeepStrictEqual } from 'node:util';
import { type Header, type Level, SIDE } from '../../../dist/games/chips/level.js';
import type { CaveSet } from '../../../dist/games/format.js';

export type LevelSet = CaveSet<Level, Header>;

/** A name, and a function that gives the first difference, if there is one. */
export type Check = readonly [name: string, run: () => string | undefined];

export function byteDifference(actual: Uint8Array, expected: Uint8Array): string | undefined {
  const at = actual.findIndex((byte, index) => byte !== expected[index]);
  if (at >= 0 && at < expected.length) return `byte ${at} is ${actual[at]}, expected ${expected[at]}`;
  return actual.length === expected.length ? undefined : `${actual.length} bytes, expected ${expected.length}`;
}

/** `view` leaves out of both sides what is known to differ. */
export function setDifference(
  actual: LevelSet,
  expected: LevelSet,
  view = (level: Level): Level => level,
): string | undefined {
  const [ruleset, wanted] = [actual.header.ruleset, expected.header.ruleset];
  if (ruleset !== wanted) return `the ruleset is ${ruleset}, expected ${wanted}`;
  if (actual.caves.length !== expected.caves.length)
    return `${actual.caves.length} levels, expected ${expected.caves.length}`;
  for (const [index, level] of expected.caves.entries()) {
    const difference = levelDifference(view(actual.caves[index]), view(level));
    if (difference) return `level ${level.number}: ${difference}`;
  }
  return undefined;
}

function levelDifference(actual: Level, expected: Level): string | undefined {
  const keys = Object.keys({ ...expected, ...actual }) as (keyof Level)[];
  const key = keys.find((name) => !isDeepStrictEqual(actual[name], expected[name]));
  if (key !== 'top' && key !== 'bottom') {
    return key && `${key} is ${JSON.stringify(actual[key])}, expected ${JSON.stringify(expected[key])}`;
  }
  const cell = actual[key].findIndex((tile, index) => tile !== expected[key][index]);
  return `the ${key} tile at ${cell % SIDE},${Math.floor(cell / SIDE)} is ${actual[key][cell]}, expected ${expected[key][cell]}`;
}
