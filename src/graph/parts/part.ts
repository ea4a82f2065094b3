// The parts that a split makes, and how they are read from a map of labels.

import { type Box, contains } from '../../grid/geometry.js';
import type { Area } from '../area.js';

/** The label of a cell between parts. */
export const WALL = -1;
/** The label of a cell that is not in the area. */
export const OUTSIDE = -2;

/** For each cell of a box in reading order, the number of its part, `WALL` or `OUTSIDE`. */
export interface Labels {
  readonly box: Box;
  readonly cells: Int32Array;
}

/** In the coordinates of the instance that was split. */
export interface Part extends Area {
  /** The indexes of the parts that lie straight across a wall from it. */
  readonly neighbours: ReadonlySet<number>;
  /** How thick the walls are. */
  readonly gap: number;
}

/** All cells of the area are `WALL`. */
export function blankLabels({ box, region }: Area): Labels {
  const cells = new Int32Array(box.width * box.height).fill(WALL);
  for (let cell = 0; region && cell < cells.length; cell++) {
    if (!region(box.x + (cell % box.width), box.y + Math.floor(cell / box.width))) cells[cell] = OUTSIDE;
  }
  return { box, cells };
}

/** Calls `visit` with each cell that shares an edge with this one. */
export function eachBeside({ width, height }: Box, cell: number, visit: (next: number) => void): void {
  const x = cell % width;
  if (cell >= width) visit(cell - width);
  if (x < width - 1) visit(cell + 1);
  if (cell < width * (height - 1)) visit(cell + width);
  if (x > 0) visit(cell - 1);
}

/** The groups of cells that have one label, pass the test and are joined by edges. */
export function patchesOf({ box, cells }: Labels, counts: (cell: number) => boolean = () => true): number[][] {
  const isSeen = new Uint8Array(cells.length);
  const patches: number[][] = [];
  for (let first = 0; first < cells.length; first++) {
    if (isSeen[first] || cells[first] < 0 || !counts(first)) continue;
    const patch = [first];
    isSeen[first] = 1;
    const join = (next: number): void => {
      if (isSeen[next] || cells[next] !== cells[first] || !counts(next)) return;
      isSeen[next] = 1;
      patch.push(next);
    };
    for (const cell of patch) eachBeside(box, cell, join);
    patches.push(patch);
  }
  return patches;
}

/** Each patch becomes a part, in reading order, and is labelled so. One that is not `isLargeEnough` becomes wall. */
export function partsOf(labels: Labels, gap: number, isLargeEnough: (box: Box) => boolean): Part[] {
  const { box: outer, cells } = labels;
  const parts: (Part & { neighbours: Set<number> })[] = [];
  for (const patch of patchesOf(labels)) {
    const box = boundsOf(patch, outer);
    const label = isLargeEnough(box) ? parts.length : WALL;
    for (const cell of patch) cells[cell] = label;
    if (label === WALL) continue;
    const isLabelled = (x: number, y: number): boolean => labelAt(labels, x, y) === label;
    parts.push({
      box,
      region: patch.length === box.width * box.height ? undefined : isLabelled,
      neighbours: new Set(),
      gap,
    });
  }
  const meet = (first: number, step: number, length: number): void => {
    let [last, walls] = [OUTSIDE, 0];
    for (let at = 0; at < length; at++) {
      const label = cells[first + at * step];
      if (label === WALL) walls++;
      else {
        if (label >= 0 && last >= 0 && label !== last && walls <= gap) {
          parts[label].neighbours.add(last);
          parts[last].neighbours.add(label);
        }
        [last, walls] = [label, 0];
      }
    }
  };
  for (let y = 0; y < outer.height; y++) meet(y * outer.width, 1, outer.width);
  for (let x = 0; x < outer.width; x++) meet(x, outer.width, outer.height);
  return parts;
}

function labelAt({ box, cells }: Labels, x: number, y: number): number {
  return contains(box, x, y) ? cells[(y - box.y) * box.width + x - box.x] : OUTSIDE;
}

export function boundsOf(patch: readonly number[], { x, y, width }: Box): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (const cell of patch) {
    left = Math.min(left, cell % width);
    right = Math.max(right, cell % width);
    top = Math.min(top, Math.floor(cell / width));
    bottom = Math.max(bottom, Math.floor(cell / width));
  }
  return { x: x + left, y: y + top, width: right - left + 1, height: bottom - top + 1 };
}
