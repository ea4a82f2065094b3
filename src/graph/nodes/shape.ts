import type { Region } from '../area.js';
import type { Canvas } from '../canvas.js';
import { centreOf, type Instance } from '../instance.js';
import type { Scope } from '../value.js';
import { inkSource, type Paint } from './paint.js';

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
  if (!instance.structure.flags.has('CIRCLE')) return mask;
  const round = circle(instance);
  return mask ? (x, y) => round(x, y) && mask(x, y) : round;
}

/** Erases what lies in the box but outside the shape, taken as solid, or outside the part that it was given. */
export function cutToShape(instance: Instance, canvas: Canvas): void {
  const solid = instance.structure.flags.has('CLIP') ? solidShape(instance) : instance.mask;
  if (solid) canvas.keepOnly(solid, instance.placedBy);
}

function rectangle({ width, height }: Instance): Region {
  return (x, y) => x >= 0 && y >= 0 && x < width && y < height;
}

function circle(instance: Instance): Region {
  const { x: rx, y: ry } = centreOf(instance);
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
