import { El } from '../element-ids.js';
import { Flag } from '../flags.js';
import { Direction } from '../input.js';
import { has, isOpen, look, neighbour, write } from './cells.js';
import type { BehaviourRow, State } from './state.js';

/** What hammering leaves of the walls that hold something. */
const WALLED: ReadonlyMap<El, El> = new Map([
  [El.WALLED_DIAMOND, El.DIAMOND],
  [El.WALLED_KEY1, El.KEY1],
  [El.WALLED_KEY2, El.KEY2],
  [El.WALLED_KEY3, El.KEY3],
]);

/** A player who stands on something sets the hammer down beside him, on a wall. */
export function startHammering(state: State, at: number): boolean {
  const { direction } = state;
  if (direction !== Direction.Left && direction !== Direction.Right) return false;
  const target = neighbour(state, at, direction);
  if (!isOpen(state.cells[target]) || isOpen(look(state, at, Direction.Down))) return false;
  if (!has(look(state, target, Direction.Down), Flag.Hammerable)) return false;
  state.hammerFrames = state.rules.settings.hammerFrames;
  write(state, target, direction === Direction.Left ? El.HAMMERACTIVEl : El.HAMMERACTIVEr);
  write(state, at, direction === Direction.Left ? El.GUYHAMMERl : El.GUYHAMMERr);
  return true;
}

function hammer(state: State, at: number): void {
  if (state.hammerFrames !== 0) return;
  write(state, at, El.SPACE);
  const below = neighbour(state, at, Direction.Down);
  if (!has(state.cells[below], Flag.Hammerable)) return;
  write(state, below, WALLED.get(state.cells[below]) ?? El.SPACE);
  const { wallsReappear, wallsReappearFrames } = state.rules.settings;
  if (wallsReappear) state.lastWallDue = state.wallDue[below] = (state.frame + wallsReappearFrames) | 0;
}

export function restoreHammeredWalls(state: State): void {
  const { wallDue, frame } = state;
  for (let at = wallDue.indexOf(frame); at >= 0; at = wallDue.indexOf(frame, at + 1)) write(state, at, El.WALL);
}

export const HAMMER_BEHAVIOURS: readonly BehaviourRow[] = [[[El.HAMMERACTIVEl, El.HAMMERACTIVEr], hammer]];
