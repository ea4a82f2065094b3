// The figures of a solution that one playing of it gives.
import { look, neighbour } from '../engine/cells.js';
import { anticlockwise, clockwise, opposite, STRAIGHT } from '../engine/directions.js';
import type { State } from '../engine/state.js';
import { Direction, type Input } from '../input.js';
import { isFly, Kind } from '../kinds.js';
import type { Level } from '../level.js';
import { isSafe } from '../pilot/pilot.js';

interface Figures {
  /** Frames of the replay, those before the player's birth included. */
  readonly moves: number;
  /** From hatching to the exit. */
  readonly seconds: number;
  readonly pushes: number;
  readonly kills: number;
  /** Shares of the frames after birth. */
  readonly waiting: number;
  readonly danger: number;
}

export interface Trace {
  readonly figures: Figures;
  /** The player's cell in each frame after his birth. */
  readonly cells: readonly number[];
  /** Frames in which he did not wait. */
  readonly actions: number;
  readonly end: State;
}

/** A fly is a danger within this many steps of the player. */
const FLY_RANGE = 3;

/** `moves` win the level. */
export function traceOf(level: Level, moves: readonly Input[]): Trace {
  const { kinds } = level;
  const birth = level.after([])?.trail.moves.length ?? 0;
  const cells: number[] = [];
  let [ms, waited, endangered] = [0, 0, 0];
  let last = { player: level.begin().player, gains: 0 };
  const end = level.play(moves, (state) => {
    const { frame, player } = state;
    const gains = state.diamonds + state.pushes;
    if (state.hatched) ms += state.frameMs;
    if (frame > birth) {
      cells.push(player);
      if (player === last.player && gains === last.gains && frame < moves.length && !isWorking(state, kinds)) waited++;
      if (isSafe(state) && (isUnderFall(state) || isNearFly(state, kinds, player, Direction.None, FLY_RANGE)))
        endangered++;
    }
    last = { player, gains };
  });
  const shareOf = (frames: number): number => rounded(frames / Math.max(1, cells.length), 2);
  const figures = {
    moves: end.frame,
    seconds: rounded(ms / end.rules.second, 1),
    pushes: end.pushes,
    kills: end.kills,
    waiting: shareOf(waited),
    danger: shareOf(endangered),
  };
  return { figures, cells, actions: cells.length - waited, end };
}

/** The most that the clock runs down, in seconds. */
export function clockUsed(level: Level, moves: readonly Input[]): number {
  const { timeMs, rules } = level;
  let least = timeMs;
  level.play(moves, (state) => {
    least = Math.min(least, state.timeMs);
  });
  return (timeMs - least) / rules.second;
}

function rounded(value: number, decimals: number): number {
  return Number(value.toFixed(decimals));
}

/** Snapping and straining at a boulder are not waiting, though the player stays where he is. */
function isWorking(state: State, kinds: Uint8Array): boolean {
  const { direction, fire, player } = state;
  return direction !== Direction.None && (fire || kinds[look(state, player, direction)] === Kind.Boulder);
}

/** Whether something is falling beside the player, or up to two cells above him. */
function isUnderFall(state: State): boolean {
  const up = opposite(state.gravity);
  const isFalling = (cell: number, direction: Direction): boolean => {
    const element = look(state, cell, direction);
    return state.rules.fallers[element]?.falling === element;
  };
  const isAround = (cell: number): boolean =>
    isFalling(cell, up) || isFalling(cell, clockwise(up)) || isFalling(cell, anticlockwise(up));
  return isAround(state.player) || isAround(neighbour(state, state.player, up));
}

function isNearFly(state: State, kinds: Uint8Array, from: number, back: Direction, steps: number): boolean {
  for (const direction of STRAIGHT) {
    if (direction === back) continue;
    const cell = neighbour(state, from, direction);
    const kind: Kind = kinds[state.cells[cell]];
    if (isFly(kind)) return true;
    if (steps > 1 && kind < Kind.Exit && isNearFly(state, kinds, cell, opposite(direction), steps - 1)) return true;
  }
  return false;
}
