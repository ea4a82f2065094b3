// Boxes of cells, and the search for the one whose cells weigh most.
import type { Axis, Box, Size } from '../../../grid/geometry.js';

export const AXES: readonly Axis[] = ['x', 'y'];
export const SIDE = { x: 'width', y: 'height' } as const;

export function boxBetween(left: number, top: number, right: number, bottom: number): Box {
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** The last column or row. */
export function endOf(box: Box, axis: Axis): number {
  return box[axis] + box[SIDE[axis]] - 1;
}

export function areaOf({ width, height }: Size): number {
  return width * height;
}

export function placeOf({ width }: Size, cell: number, axis: Axis): number {
  return axis === 'x' ? cell % width : Math.floor(cell / width);
}

/** The cell in the same row or column that lies at this place along the axis. */
export function movedTo(size: Size, cell: number, axis: Axis, place: number): number {
  return cell + (place - placeOf(size, cell, axis)) * (axis === 'x' ? 1 : size.width);
}

export function cellsIn({ width }: Size, box: Box): number[] {
  const cells: number[] = [];
  for (let y = box.y; y < box.y + box.height; y++) {
    for (let x = box.x; x < box.x + box.width; x++) cells.push(y * width + x);
  }
  return cells;
}

export function boxAround(size: Size, cells: readonly number[]): Box {
  const [xs, ys] = AXES.map((axis) => cells.map((cell) => placeOf(size, cell, axis)));
  return boxBetween(Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys));
}

export function overlap(a: Box, b: Box): boolean {
  return AXES.every((axis) => a[axis] <= endOf(b, axis) && b[axis] <= endOf(a, axis));
}

export function isOnRing(size: Size, cell: number): boolean {
  return AXES.some((axis) => [0, size[SIDE[axis]] - 1].includes(placeOf(size, cell, axis)));
}

/** The other cells within one column and `rows` rows. */
export function neighboursOf(size: Size, cell: number, rows = 1): number[] {
  const [x, y] = AXES.map((axis) => placeOf(size, cell, axis));
  const [right, bottom] = [Math.min(size.width - 1, x + 1), Math.min(size.height - 1, y + rows)];
  return cellsIn(size, boxBetween(Math.max(0, x - 1), Math.max(0, y - rows), right, bottom)).filter(
    (it) => it !== cell,
  );
}

/** The items by key, the largest group first. */
export function grouped<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): [Key, Item[]][] {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (groups.has(key)) groups.get(key)?.push(item);
    else groups.set(key, [item]);
  }
  return [...groups].sort(([, a], [, b]) => b.length - a.length);
}

export function commonest<Item>(items: Iterable<Item>): Item | undefined {
  return grouped(items, (item) => item)[0]?.[0];
}

/** Within the ring, the box whose cells, or whose outline's cells, weigh most. Kadane's scan, for each pair of rows. */
export function heaviestBox({ width, height }: Size, weights: Float64Array, isOutline = false): Box | undefined {
  let [best, most]: [Box | undefined, number] = [undefined, 0];
  const columns = new Float64Array(width);
  for (let top = 1; top < height - 1; top++) {
    columns.fill(0);
    for (let bottom = top; bottom < height - 1; bottom++) {
      let [left, open] = [0, -Infinity];
      for (let x = 1; x < width - 1; x++) {
        columns[x] += weights[bottom * width + x];
        const closed = isOutline ? open + columns[x] : Math.max(open, 0) + columns[x];
        open += isOutline ? weights[top * width + x] + weights[bottom * width + x] : columns[x];
        const start = left;
        if (columns[x] > open) [left, open] = [x, columns[x]];
        if (closed <= most || (isOutline && (bottom - top < 2 || x - start < 2))) continue;
        [best, most] = [boxBetween(isOutline ? start : left, top, x, bottom), closed];
      }
    }
  }
  return best;
}

/** The cells of the heaviest line at 45 degrees, from its top. */
export function heaviestDiagonal({ width, height }: Size, weights: Float64Array): number[] {
  let best = { weight: 0, last: 0, length: 0, stride: 0 };
  for (const stride of [width - 1, width + 1]) {
    const [sums, lengths] = [new Float64Array(weights.length), new Int32Array(weights.length)];
    for (let y = 1; y < height - 1; y++) {
      for (let cell = y * width + 1; cell < (y + 1) * width - 1; cell++) {
        const goesOn = sums[cell - stride] > 0;
        sums[cell] = weights[cell] + (goesOn ? sums[cell - stride] : 0);
        lengths[cell] = 1 + (goesOn ? lengths[cell - stride] : 0);
        if (sums[cell] > best.weight) best = { weight: sums[cell], last: cell, length: lengths[cell], stride };
      }
    }
  }
  const { last, length, stride } = best;
  return Array.from({ length }, (_, step) => last - (length - 1 - step) * stride);
}
