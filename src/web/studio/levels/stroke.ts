import type { Point } from '../../../grid/geometry.js';

/** The cells after `from`, up to `to`, along a straight line: a quick drag reports only a few of those that it crosses. */
export function cellsAfter(from: Point, to: Point): Point[] {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const steps = Math.max(Math.abs(across), Math.abs(down));
  return Array.from({ length: steps }, (_, index) => ({
    x: from.x + Math.round((across * (index + 1)) / steps),
    y: from.y + Math.round((down * (index + 1)) / steps),
  }));
}
