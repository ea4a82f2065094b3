// What routes are drawn with.
import type { Point } from '../grid/geometry.js';
import type { Picture } from '../pixels/picture.js';
import { type Color, mix } from '../pixels/pixel-art.js';
import { fillBox } from './canvas.js';

export function line(from: Point, to: Point): Point[] {
  const length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const between = (start: number, end: number, done: number): number =>
    start + Math.round(((end - start) * done) / Math.max(1, length));
  return Array.from({ length: length + 1 }, (_, done) => ({
    x: between(from.x, to.x, done),
    y: between(from.y, to.y, done),
  }));
}

/** `progress` runs from 0, at the first colour, to 1 at the last. */
export function colorAlong(colors: readonly Color[], progress: number): Color {
  const place = progress * (colors.length - 1);
  const index = Math.min(Math.floor(place), colors.length - 2);
  return mix(colors[index], colors[index + 1], place - index);
}

/** A touch of a square pen. One of radius 1 is three pixels wide. */
export function press(canvas: Picture, { x, y }: Point, radius: number, color: Color): void {
  fillBox(canvas, { x: x - radius, y: y - radius, width: 2 * radius + 1, height: 2 * radius + 1 }, color);
}

export function offset(point: Point, by: Point, times = 1): Point {
  return { x: point.x + by.x * times, y: point.y + by.y * times };
}

export function rightOf(heading: Point): Point {
  return { x: -heading.y, y: heading.x };
}
