import type { Point } from '../../src/grid/geometry.js';
import { makeGrid } from '../../src/grid/grid.js';
import type { Picture, Scene } from '../../src/pixels/picture.js';
import { colorAt, plot } from '../../src/pixels/pixel-art.js';

export const COLORS = [0x000000, 0x204060, 0x806040];
/** The element that is a chequer of the last two colours. */
export const CHEQUER = COLORS.length;

/** A level of one element, drawn with plain sprites. */
export function plainScene(width: number, height: number, element = 0, route: Point[] = []): Scene {
  const sprite = (id: number) => plot({ width: 16, height: 16 }, (x, y) => COLORS[id] ?? COLORS[1 + ((x + y) % 2)]);
  return { grid: makeGrid({ width, height }, element), tiles: { size: 16, sprite }, route };
}

export function countPixels(picture: Picture, color: number): number {
  let count = 0;
  for (let y = 0; y < picture.height; y++) {
    for (let x = 0; x < picture.width; x++) if (colorAt(picture, x, y) === color) count++;
  }
  return count;
}
