import type { Point, Size } from './geometry.js';

/** Element ids in reading order. Plain data, so that it can be sent to a worker. */
export interface Grid extends Size {
  readonly cells: Uint16Array;
}

export function makeGrid({ width, height }: Size, fill: number): Grid {
  return { width, height, cells: new Uint16Array(width * height).fill(fill) };
}

export function copyGrid(grid: Grid): Grid {
  return { width: grid.width, height: grid.height, cells: grid.cells.slice() };
}

export function isInside(size: Size, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < size.width && y < size.height;
}

/** The place of the cell with this index in reading order. */
export function pointOf(size: Size, index: number): Point {
  return { x: index % size.width, y: Math.floor(index / size.width) };
}

/** One string per row. */
export function gridRows(grid: Grid, codeOf: (cell: number) => string): string[] {
  return Array.from({ length: grid.height }, (_, y) =>
    Array.from(grid.cells.subarray(y * grid.width, (y + 1) * grid.width), codeOf).join(''),
  );
}

/** The Manhattan distance between two cells, given by index, of a grid of this width. */
export function cellDistance(width: number, a: number, b: number): number {
  return Math.abs((a % width) - (b % width)) + Math.abs(Math.floor(a / width) - Math.floor(b / width));
}
