import { EDGE_STEPS } from './geometry.js';
import { type Grid, isInside, pointOf } from './grid.js';

/** Steps from the nearest of the cells `from` to each cell, over elements that are open; -1 where there is no way. */
export function floodDistances(grid: Grid, from: readonly number[], isOpen: (element: number) => boolean): Int32Array {
  const steps = new Int32Array(grid.cells.length).fill(-1);
  const queue = [...from];
  for (const cell of from) steps[cell] = 0;
  for (const cell of queue) {
    const { x, y } = pointOf(grid, cell);
    for (const step of EDGE_STEPS) {
      const next = cell + step.x + step.y * grid.width;
      if (!isInside(grid, x + step.x, y + step.y) || steps[next] >= 0 || !isOpen(grid.cells[next])) continue;
      steps[next] = steps[cell] + 1;
      queue.push(next);
    }
  }
  return steps;
}

/** 1 for each cell that has a distance, and 0 for the others. */
export function reachedCells(distances: Int32Array): Uint8Array {
  return Uint8Array.from(distances, (steps) => Number(steps >= 0));
}
