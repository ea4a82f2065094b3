// The cells that a `split`, a `repeat` or a `rewrite` works on.
import { type Box, contains } from '../grid/geometry.js';

/** Whether a cell belongs to something. */
export type Region = (x: number, y: number) => boolean;

/** In the coordinates of an instance. */
export interface Area {
  readonly box: Box;
  /** Which cells of the box belong to it. Undefined if all do. */
  readonly region: Region | undefined;
}

export function holds({ box, region }: Area, x: number, y: number): boolean {
  return contains(box, x, y) && (!region || region(x, y));
}

export function enclosesBox(area: Area, box: Box): boolean {
  if (!contains(area.box, box.x, box.y) || !contains(area.box, box.x + box.width - 1, box.y + box.height - 1))
    return false;
  for (let y = box.y; area.region && y < box.y + box.height; y++) {
    for (let x = box.x; x < box.x + box.width; x++) if (!area.region(x, y)) return false;
  }
  return true;
}
