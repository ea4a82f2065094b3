// What invented chambers mean for furnishing a cave, and for fitting its quota and time.
import type { SolvedChamber } from '../../../graph/drawing.js';
import type { Point } from '../../../grid/geometry.js';
import { copyGrid, type Grid } from '../../../grid/grid.js';
import type { Design } from '../../maker.js';
import { El } from '../element-ids.js';
import { Kind } from '../kinds.js';
import type { Level } from '../level.js';
import { besideOf } from '../puzzles/layout.js';
import { walkingDistances } from '../vocabulary.js';

/** A person needs this many seconds to see through a chamber, where a replay needs none. */
const THINKING = 8;

export function chambersOf({ start }: Level, { drawings }: Design): readonly SolvedChamber[] {
  return drawings[start.level - 1]?.chambers ?? [];
}

export function thinkingTime(level: Level, design: Design): number {
  return THINKING * chambersOf(level, design).length;
}

/** The diamonds that lie outside the chambers. Undefined if there are no chambers. */
export function looseDiamonds(level: Level, design: Design): number | undefined {
  const { grid } = level.start;
  const floors = chambersOf(level, design).flatMap(({ floor }) => cellsOf(floor, grid));
  const inside = floors.filter((cell) => level.kinds[grid.cells[cell]] === Kind.Diamond).length;
  return floors.length > 0 ? level.stock.lying - inside : undefined;
}

/** The map with only the ground on which a player may start: that from which he can walk to the first chamber. */
export function startingGround(grid: Grid, chambers: readonly SolvedChamber[]): Grid {
  if (chambers.length === 0) return grid;
  const closed = withFloors(grid, chambers, El.STEELWALL);
  const steps = walkingDistances(closed, cellsOf(chambers[0].route.slice(0, 1), grid));
  const doors = new Set(chambers.flatMap((chamber) => cellsOf(chamber.doors, grid)));
  const ground = [...closed.cells.keys()].filter((cell) => [El.SPACE, El.DIRT].includes(closed.cells[cell]));
  const hasHall = ground.some((cell) => steps[cell] >= 0 && !doors.has(cell));
  for (const cell of ground) if (steps[cell] < 0 || (hasHall && doors.has(cell))) closed.cells[cell] = El.STEELWALL;
  return closed;
}

/** Steps to each cell for a player who solves the chambers on his way. -1 where an outbox would spoil or shut one. */
export function stepsPastChambers(grid: Grid, chambers: readonly SolvedChamber[], from: number): Int32Array {
  const steps = walkingDistances(withFloors(grid, chambers, El.DIRT), [from]);
  const narrows = chambers.length > 0 ? [...steps.keys()].filter((cell) => isNarrow(steps, cell, grid.width)) : [];
  for (const cell of narrows) steps[cell] = -1;
  for (const { floor, doors } of chambers) {
    const approaches = cellsOf(doors, grid).flatMap((door) => [door, ...besideOf(door, grid.width)]);
    for (const cell of [...cellsOf(floor, grid), ...approaches]) steps[cell] = -1;
  }
  return steps;
}

/** Whether this cell may be a bottleneck: the reachable cells round it form several separate groups. */
function isNarrow(steps: Int32Array, cell: number, width: number): boolean {
  const ring = [-width - 1, -width, -width + 1, 1, width + 1, width, width - 1, -1].map(
    (step) => steps[cell + step] >= 0,
  );
  return ring.filter((isOpen, index) => isOpen && !ring.at(index - 1)).length > 1;
}

/** A cell of wall beside a door of the last chamber, for the outbox of a cave that is all chambers. */
export function doorpostOf(grid: Grid, chambers: readonly SolvedChamber[]): number | undefined {
  const doors = cellsOf(
    chambers.flatMap((chamber) => chamber.doors),
    grid,
  );
  const floors = new Set(chambers.flatMap(({ floor }) => cellsOf(floor, grid)));
  const isWall = (cell: number): boolean => grid.cells[cell] === El.WALL || grid.cells[cell] === El.STEELWALL;
  return doors.flatMap((door) => besideOf(door, grid.width)).findLast((cell) => isWall(cell) && !floors.has(cell));
}

function withFloors(grid: Grid, chambers: readonly SolvedChamber[], element: El): Grid {
  const copy = copyGrid(grid);
  for (const { floor } of chambers) for (const cell of cellsOf(floor, grid)) copy.cells[cell] = element;
  return copy;
}

function cellsOf(points: readonly Point[], { width }: Grid): number[] {
  return points.map(({ x, y }) => y * width + x);
}
