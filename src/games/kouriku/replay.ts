// Playing a stored solution.
import type { Point } from '../../grid/geometry.js';
import { pointOf } from '../../grid/grid.js';
import type { ReplayResult } from '../game.js';
import { settle, slide, startPlay } from './engine/engine.js';
import type { State, Witness } from './engine/state.js';
import type { Level } from './level.js';
import { isDirection } from './tile.js';

/** Why a game that has stopped was not won. */
export function lossOf({ status, casualty }: State): string {
  const tile = `the ${casualty?.name.toLowerCase().replaceAll('_', ' ')}`;
  if (status === 'killed') return `${tile} was killed`;
  if (status === 'fell') return `${tile} fell into a hole`;
  if (status === 'uncollectable') return `${tile} was destroyed before it could be collected`;
  return status === 'endless' ? 'the slide never ends' : 'the moves ran out';
}

/** Plays until the moves or the game end. */
export function playMoves(level: Level, moves: string, witness?: Witness): { state: State; played: number } {
  const state = startPlay(level);
  state.witness = witness;
  settle(state);
  let played = 0;
  for (const move of moves) {
    if (state.status !== 'playing' || !isDirection(move)) break;
    slide(state, move);
    played++;
  }
  return { state, played };
}

/** The result's frame counts moves. */
export function verifySolution(level: Level, solution: string): ReplayResult {
  const { state, played } = playMoves(level, solution);
  const won = state.status === 'won';
  return { level: 1, won, frame: played, ...(won ? {} : { cause: lossOf(state) }) };
}

/** The cells that the first collector to move passes, in order. Empty unless the solution wins. */
export function routeOf(level: Level, solution: string): Point[] {
  const cells: number[] = [];
  let followed: unknown;
  const note: Witness['moved'] = (piece, from) => {
    if (piece.kind.tile.collect === 'collector' && !followed) [followed, cells[0]] = [piece, from];
    if (piece === followed) cells.push(piece.cell);
  };
  const { state } = playMoves(level, solution, {
    moved: note,
    removed: (piece, cell) => {
      if (piece === followed && piece.cell !== cell) cells.push(cell);
    },
    stopped() {},
    switched() {},
  });
  return state.status === 'won' ? cells.map((cell) => pointOf(level, cell)) : [];
}
