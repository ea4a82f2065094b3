import type { Box, Size } from '../../grid/geometry.js';
import type { Corners } from './command.js';

/** The seed that stands for "ask the surface". */
export const HOST_SEED = -1;

/** What objects are painted on. `look` and `paint` are also called with places outside it. */
export interface Surface extends Size {
  /** The element that paints nothing. `paint` never gets it. */
  readonly none: number;
  /** Whether painting outside can land inside. If not, shapes are clipped before they are walked. */
  readonly wraps: boolean;
  look(x: number, y: number): number;
  paint(x: number, y: number, element: number): void;
  /** A 32-bit seed, for an object whose own is -1. */
  nextSeed(): number;
}

export function put(surface: Surface, x: number, y: number, element: number): void {
  if (element !== surface.none) surface.paint(x, y, element);
}

/** Paints only over `only`, if that is given and is not "none". */
export function putOver(surface: Surface, x: number, y: number, element: number, only = surface.none): void {
  if (only === surface.none || surface.look(x, y) === only) put(surface, x, y, element);
}

export function seedAt(surface: Surface, seeds: readonly number[], level: number): number {
  const seed = seeds[Math.min(level, seeds.length) - 1];
  return seed === HOST_SEED ? surface.nextSeed() : seed;
}

export function boxOf({ x1, y1, x2, y2 }: Corners): Box {
  return { x: Math.min(x1, x2), y: Math.min(y1, y2), width: Math.abs(x2 - x1) + 1, height: Math.abs(y2 - y1) + 1 };
}

/** Visits the cells of a box in reading order, counting from its top left corner. */
export function eachCell({ width, height }: Size, visit: (column: number, row: number) => void): void {
  for (let row = 0; row < height; row++) for (let column = 0; column < width; column++) visit(column, row);
}
