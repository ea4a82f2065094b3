// The figures of a level and its solution.
import { settle, slide, startPlay } from '../engine/engine.js';
import { positionOf, restore } from '../engine/position.js';
import type { Piece } from '../engine/state.js';
import type { Level } from '../level.js';
import { DIRECTIONS, isDirection } from '../tile.js';
import type { MeasureName } from './measure-table.js';
import { isHero, isPushable } from './roles.js';

export type Measures = Record<MeasureName, number>;

/** Points for each move, each bit of choice along the way, and each doubling of the positions to a move. */
const EFFORT = { move: 1.5, choice: 1, breadth: 2 };
/** The effort at which difficulty has come three quarters of its way to 100. */
const HARD = 90;

/** `positions` is how many the solver saw before it found the win. */
export function measuresOf(level: Level, solution: string, positions: number): Measures {
  const { passed, ...events } = follow(level, solution);
  const { bits, danger } = choicesAlong(level, passed);
  const moves = passed.length;
  const breadth = Math.log2(Math.max(1, positions / Math.max(1, moves)));
  const effort = moves * EFFORT.move + bits * EFFORT.choice + breadth * EFFORT.breadth;
  return { moves, ...events, positions, danger, difficulty: Math.round(100 * Math.tanh(effort / HARD)) };
}

/** `passed` has the position before each move. */
function follow(
  level: Level,
  solution: string,
): Pick<Measures, 'crystals' | 'pushes' | 'turns' | 'switches'> & { passed: string[] } {
  const state = startPlay(level);
  settle(state);
  const counts = { pushes: 0, turns: 0, switches: 0 };
  const passed: string[] = [];
  /** The last stride of each tile that has moved in this slide. */
  const strides = new Map<Piece, number>();
  state.witness = {
    moved(piece, from) {
      const [before, stride] = [strides.get(piece), piece.cell - from];
      if (before === undefined && isPushable(piece.kind.tile)) counts.pushes++;
      if (before !== undefined && before !== stride && isHero(piece.kind.tile)) counts.turns++;
      strides.set(piece, stride);
    },
    removed(piece, cell) {
      // The last stride, into the exit, is told as a removal.
      if (cell !== piece.cell && isHero(piece.kind.tile)) {
        counts.turns += Number((strides.get(piece) ?? cell - piece.cell) !== cell - piece.cell);
      } else if (cell !== piece.cell && isPushable(piece.kind.tile) && !strides.has(piece)) counts.pushes++;
    },
    stopped() {},
    switched: () => counts.switches++,
  };
  for (const move of solution) {
    if (state.status !== 'playing' || !isDirection(move)) break;
    passed.push(positionOf(state));
    strides.clear();
    slide(state, move);
  }
  return { crystals: state.crystals, ...counts, passed };
}

/** A move is a choice if it leads anywhere that the solution has not been yet. */
function choicesAlong(level: Level, passed: readonly string[]): { bits: number; danger: number } {
  const state = startPlay(level);
  const known = new Set<string>();
  let [bits, choices, losses] = [0, 0, 0];
  for (const position of passed) {
    known.add(position);
    let here = 0;
    for (const direction of DIRECTIONS) {
      restore(state, position);
      slide(state, direction);
      if (state.status === 'playing' && known.has(positionOf(state))) continue;
      here++;
      if (state.status !== 'playing' && state.status !== 'won') losses++;
    }
    bits += Math.log2(Math.max(1, here));
    choices += here;
  }
  return { bits, danger: Number((losses / Math.max(1, choices)).toFixed(2)) };
}
