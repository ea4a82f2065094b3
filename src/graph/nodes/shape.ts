import type { Size } from '../../grid/geometry.js';
import type { Area, Region } from '../area.js';
import type { Canvas } from '../canvas.js';
import { centreOf, type Instance } from '../instance.js';
import { OUTLINE_FLAGS, type Paint } from '../structure.js';
import type { Scope } from '../value.js';
import { roll, type Value } from '../value.js';
import { inkSource } from './paint.js';

const OUTLINES: Record<(typeof OUTLINE_FLAGS)[number], (box: Size) => Region> = {
  CIRCLE: circle,
  TRIANGLE: (box) => tapered(box, box.height, (y) => y),
  FUNNEL: (box) => tapered(box, box.height, (y) => box.height - 1 - y),
  RHOMBUS: (box) => tapered(box, Math.ceil(box.height / 2), (y) => Math.min(y, box.height - 1 - y)),
  WEDGE: wedge,
};

export function drawShape(instance: Instance, paint: Paint, scope: Scope, canvas: Canvas): void {
  const solid = solidShape(instance) ?? rectangle(instance);
  const shape = instance.structure.flags.has('BORDER') ? border(solid) : solid;
  const nextInk = inkSource(instance, paint, scope, instance.groundStream('#cells'));
  for (let y = 0; y < instance.height; y++) {
    for (let x = 0; x < instance.width; x++) {
      if (shape(x, y)) canvas.set(x, y, nextInk());
    }
  }
}

/** The cells of the shape, taken without `BORDER` and counted from the corner. Undefined if that is the whole box. */
export function solidShape(instance: Instance): Region | undefined {
  const { mask } = instance;
  const name = OUTLINE_FLAGS.find((flag) => instance.structure.flags.has(flag));
  if (!name) return mask;
  const outline = OUTLINES[name](instance);
  return mask ? (x, y) => outline(x, y) && mask(x, y) : outline;
}

/** Erases what lies in the box but outside the shape, taken as solid, or outside the part that it was given. */
export function cutToShape(instance: Instance, canvas: Canvas): void {
  const solid = instance.structure.flags.has('CLIP') ? solidShape(instance) : instance.mask;
  if (solid) canvas.keepOnly(solid, instance.placedBy);
}

function rectangle({ width, height }: Size): Region {
  return (x, y) => x >= 0 && y >= 0 && x < width && y < height;
}

/** Widens from a tip in the middle to the whole box, over so many rows. */
function tapered(box: Size, rows: number, fromTip: (y: number) => number): Region {
  const inBox = rectangle(box);
  return (x, y) => inBox(x, y) && Math.abs(2 * x + 1 - box.width) * rows < (fromTip(y) + 1) * box.width;
}

function wedge(box: Size): Region {
  const inBox = rectangle(box);
  return (x, y) => inBox(x, y) && x * box.height < (y + 1) * box.width;
}

function circle(box: Size): Region {
  const { x: rx, y: ry } = centreOf(box);
  return (x, y) => {
    const dx = Math.abs(x - rx);
    const dy = Math.abs(y - ry);
    return dx <= rx && dy <= ry && dx * dx * ry * ry + dy * dy * rx * rx <= rx * rx * ry * ry;
  };
}

function border(solid: Region): Region {
  const holdsRow = (x: number, y: number): boolean => solid(x - 1, y) && solid(x, y) && solid(x + 1, y);
  return (x, y) => solid(x, y) && !(holdsRow(x, y - 1) && holdsRow(x, y) && holdsRow(x, y + 1));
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
