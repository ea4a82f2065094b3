// Playing a stored solution.
import type { Point } from '../../grid/geometry.js';
import { pointOf } from '../../grid/grid.js';
import type { ReplayResult } from '../engine.js';
import { settle, slide, startPlay } from './engine/engine.js';
import { positionOf } from './engine/position.js';
import type { Piece, State } from './engine/state.js';
import type { Level } from './level.js';
import { type Direction, isDirection } from './tile.js';

/** Why a game that has stopped was not won. */
export function lossOf({ status, casualty }: State): string {
  const tile = `the ${casualty?.name.toLowerCase().replaceAll('_', ' ')}`;
  if (status === 'killed') return `${tile} was killed`;
  if (status === 'fell') return `${tile} fell into a hole`;
  if (status === 'uncollectable') return `${tile} was destroyed before it could be collected`;
  return status === 'endless' ? 'the slide never ends' : 'the moves ran out';
}

/** Plays until the moves or the game end. */
export function playMoves(level: Level, moves: string): { state: State; played: number } {
  const state = startPlay(level);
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

/**
 * The cells that the first collector to move passes, in order. Empty unless the solution wins.
 * @param afterMove Is told of each move that changes something, and how many cells the route has by then.
 */
export function routeOf(level: Level, solution: string, afterMove?: (move: Direction, cells: number) => void): Point[] {
  const cells: number[] = [];
  let followed: Piece | undefined;
  function stride(piece: Piece, from: number, to: number): void {
    if (from === to) return;
    if (!followed && piece.kind.tile.collect === 'collector') [followed, cells[0]] = [piece, from];
    if (piece === followed) cells.push(to);
  }
  const state = startPlay(level);
  state.witness = {
    moved: (piece, from) => stride(piece, from, piece.cell),
    // The last stride, into the exit, is told as a removal.
    removed: (piece, cell) => stride(piece, piece.cell, cell),
    stopped() {},
    switched() {},
  };
  settle(state);
  for (const move of solution) {
    if (state.status !== 'playing' || !isDirection(move)) break;
    const before = positionOf(state);
    slide(state, move);
    if (positionOf(state) !== before) afterMove?.(move, cells.length);
  }
  return state.status === 'won' ? cells.map((cell) => pointOf(level, cell)) : [];
}
