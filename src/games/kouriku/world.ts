// What the map of a world and a profile need to know of each level.
import { fingerprint } from '../../random/fingerprint.js';
import type { Par, Puzzle } from '../puzzles.js';
import { startPlay } from './engine/engine.js';
import type { State } from './engine/state.js';
import type { Level } from './level.js';
import { verifySolution } from './replay.js';
import { solveLevel } from './solver.js';
import { BEHAVIOUR, type Property, type Tile } from './tile.js';

/** What a page may spend on one level. A step costs more the more tiles there are, and the moving ones most. */
const PAR_WORK = 2_000_000;
const WORK_PER_MOBILE_TILE = 8;

export function puzzleOf(level: Level): Puzzle {
  let par: Par | undefined;
  return {
    key: keyOf(level),
    place: level.place,
    prizes: crystalsIn(startPlay(level)),
    par: () => (par ??= parOf(level)),
  };
}

/** Of a level at its start. */
export function crystalsIn({ stage, collectables }: State): number {
  return stage === 1 ? collectables : 0;
}

/** The length of the stored solution, if that wins. */
export function storedMoves(level: Level): number | undefined {
  const result = level.solution === undefined ? undefined : verifySolution(level, level.solution);
  return result?.won ? result.frame : undefined;
}

function parOf(level: Level): Par {
  const { mobile, fixed } = startPlay(level);
  const budget = PAR_WORK / (WORK_PER_MOBILE_TILE * (mobile.length + 1) + fixed.length);
  const found = solveLevel(level, { budget });
  if (found.verdict === 'won') return { basis: 'shortest', moves: found.solution.length };
  const moves = storedMoves(level);
  return moves === undefined ? { basis: found.verdict } : { basis: 'stored', moves };
}

/** Profiles are stored under this, so it must not change. It holds all that the engine reads, and nothing else. */
function keyOf({ width, height, tiles, cells, inactive }: Level): string {
  const kinds = tiles.map((tile) => fingerprint(behaviourOf(tile)));
  const board = JSON.stringify([cells.map((stack) => stack.map((index) => kinds[index])), inactive.toSorted()]);
  return `${width}x${height}-${fingerprint(board).toString(16)}`;
}

function behaviourOf(tile: Tile): string {
  const properties: Partial<Record<Property, unknown>> = tile;
  const values = BEHAVIOUR.map((property) => properties[property]);
  return JSON.stringify(values.map((value) => (Array.isArray(value) ? value.toSorted() : value)));
}
