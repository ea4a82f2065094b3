import type { Canvas } from '../canvas.js';
import { centreOf, type Instance } from '../instance.js';
import type { Scope } from '../value.js';
import { inkSource, type Paint } from './paint.js';

/** Whether a cell, counted from the corner of the box, belongs to the shape. */
type Shape = (x: number, y: number) => boolean;

export function drawShape(instance: Instance, paint: Paint, scope: Scope, canvas: Canvas): void {
  const { flags } = instance.structure;
  const solid = flags.has('CIRCLE') ? circle(instance) : rectangle(instance);
  const shape = flags.has('BORDER') ? border(solid) : solid;
  const nextInk = inkSource(instance, paint, scope, instance.groundStream('#cells'));
  for (let y = 0; y < instance.height; y++) {
    for (let x = 0; x < instance.width; x++) {
      if (shape(x, y)) canvas.set(x, y, nextInk());
    }
  }
}

/** Erases what lies in the box but outside the shape, taken as solid. */
export function cutToShape(instance: Instance, canvas: Canvas): void {
  if (!instance.structure.flags.has('CIRCLE')) return;
  const solid = circle(instance);
  instance.run.budget.spend('cells', instance.width * instance.height, instance.placedBy);
  for (let y = 0; y < instance.height; y++) {
    for (let x = 0; x < instance.width; x++) if (!solid(x, y)) canvas.set(x, y, undefined);
  }
}

function rectangle({ width, height }: Instance): Shape {
  return (x, y) => x >= 0 && y >= 0 && x < width && y < height;
}

function circle(instance: Instance): Shape {
  const { x: rx, y: ry } = centreOf(instance);
  return (x, y) => {
    const dx = Math.abs(x - rx);
    const dy = Math.abs(y - ry);
    return dx <= rx && dy <= ry && dx * dx * ry * ry + dy * dy * rx * rx <= rx * rx * ry * ry;
  };
}

function border(solid: Shape): Shape {
  // Both shapes are convex, so they hold all eight neighbours of a cell if they hold the diagonal ones.
  return (x, y) =>
    solid(x, y) && !(solid(x - 1, y - 1) && solid(x + 1, y - 1) && solid(x - 1, y + 1) && solid(x + 1, y + 1));
}
