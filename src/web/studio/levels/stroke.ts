// The cells that each tool covers.
import { type Box, EDGE_STEPS, type Point, type Size } from '../../../grid/geometry.js';
import { isInside, pointOf } from '../../../grid/grid.js';

/** The cells after `from`, up to `to`, along a straight line: a quick drag reports only a few of those that it crosses. */
export function cellsAfter(from: Point, to: Point): Point[] {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const steps = Math.max(Math.abs(across), Math.abs(down));
  return Array.from({ length: steps }, (_, index) => ({
    x: from.x + Math.round((across * (index + 1)) / steps),
    y: from.y + Math.round((down * (index + 1)) / steps),
  }));
}

export function boxBetween(a: Point, b: Point): Box {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return { x, y, width: Math.abs(a.x - b.x) + 1, height: Math.abs(a.y - b.y) + 1 };
}

/** In reading order. */
export function cellsIn({ x, y, width, height }: Box): Point[] {
  return Array.from({ length: width * height }, (_, at) => ({ x: x + (at % width), y: y + Math.floor(at / width) }));
}

export function outlineOf(box: Box): Point[] {
  const [right, bottom] = [box.x + box.width - 1, box.y + box.height - 1];
  return cellsIn(box).filter(({ x, y }) => x === box.x || x === right || y === box.y || y === bottom);
}

/** The cells that hold what `start` does, and are joined to it by their edges. */
export function patchAt(size: Size, names: readonly string[], start: Point): Point[] {
  const first = start.y * size.width + start.x;
  const patch = new Set([first]);
  for (const cell of patch) {
    const { x, y } = pointOf(size, cell);
    for (const step of EDGE_STEPS) {
      const next = cell + step.y * size.width + step.x;
      if (isInside(size, x + step.x, y + step.y) && names[next] === names[first]) patch.add(next);
    }
  }
  return Array.from(patch, (cell) => pointOf(size, cell));
}
