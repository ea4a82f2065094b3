// The cells that a `split`, a `repeat` or a `rewrite` works on.
import { type Box, contains } from '../grid/geometry.js';
import type { Instance } from './instance.js';
import { solidShape } from './nodes/shape.js';
import { roll, type Value } from './value.js';

/** Whether a cell belongs to something. */
export type Region = (x: number, y: number) => boolean;

/** In the coordinates of an instance. */
export interface Area {
  readonly box: Box;
  /** Which cells of the box belong to it. Undefined if all do. */
  readonly region: Region | undefined;
}

/** The instance's shape, less a margin. By default that is the ring which the cave's border will cover. */
export function areaOf(instance: Instance, margin: Value | undefined, key: string): Area {
  const { width, height, parent, shared, scope, random } = instance;
  const ring = !parent && shared.ground.border !== undefined ? 1 : 0;
  const inset = margin ? Math.max(0, roll(margin, scope, random.split(`${key}/margin`).fraction())) : ring;
  const box = { x: inset, y: inset, width: Math.max(0, width - 2 * inset), height: Math.max(0, height - 2 * inset) };
  const shape = solidShape(instance);
  if (!shape || inset === 0) return { box, region: shape };
  const steps = [-inset, 0, inset];
  return { box, region: (x, y) => steps.every((dy) => steps.every((dx) => shape(x + dx, y + dy))) };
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
