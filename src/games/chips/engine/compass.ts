import { SIDE } from '../level.js';
import type { Direction } from '../tiles.js';

/** Stands among directions for "no move". */
export const STAY = -1;
export type Intention = Direction | typeof STAY;

/** Stands among cells for none, or for beyond the map's edge. */
export const NOWHERE = -1;

/** By direction. */
export const STEP_X: readonly number[] = [0, -1, 0, 1];
export const STEP_Y: readonly number[] = [-1, 0, 1, 0];

export function left(direction: Direction): Direction {
  return (direction + 1) & 3;
}

export function back(direction: Direction): Direction {
  return (direction + 2) & 3;
}

export function right(direction: Direction): Direction {
  return (direction + 3) & 3;
}

export function columnOf(cell: number): number {
  return cell % SIDE;
}

export function rowOf(cell: number): number {
  return (cell / SIDE) | 0;
}

const NEIGHBOURS = Int16Array.from({ length: SIDE * SIDE * 4 }, (_, index) => {
  const x = columnOf(index >> 2) + STEP_X[index & 3];
  const y = rowOf(index >> 2) + STEP_Y[index & 3];
  return x < 0 || y < 0 || x >= SIDE || y >= SIDE ? NOWHERE : y * SIDE + x;
});

export function neighbour(cell: number, direction: Direction): number {
  return NEIGHBOURS[cell * 4 + direction];
}
