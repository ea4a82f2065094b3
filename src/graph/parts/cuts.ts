// The ways to cut an area along straight lines. Each labels the cells of its parts, and leaves the rest as wall.
import type { Box, Size } from '../../grid/geometry.js';
import type { Random } from '../../random/random.js';
import { Heap } from '../../search/heap.js';
import { type Labels, OUTSIDE } from './part.js';

/** The settings of a split, rolled. */
export interface Cutting {
  readonly gap: number;
  /** Fewer parts are made rather than smaller ones. */
  readonly least: Size;
  /** From 0, for parts of one size, to 1. */
  readonly uneven: number;
  readonly random: Random;
}

interface Stretch {
  readonly start: number;
  readonly length: number;
}

/** Up to `wanted` stretches of at least `least` cells, which with the gaps between them fill the length. */
function divide(length: number, wanted: number, least: number, { gap, uneven }: Cutting, random: Random): Stretch[] {
  const count = Math.max(1, Math.min(wanted, Math.floor((length + gap) / (least + gap))));
  const spare = length - (count - 1) * gap - count * least;
  const weights = Array.from({ length: count }, () => 1 + uneven * (2 * random.fraction() - 1));
  const total = weights.reduce((sum, weight) => sum + weight);
  let [start, weighed, given] = [0, 0, 0];
  return weights.map((weight) => {
    weighed += weight;
    const extra = Math.round((spare * weighed) / total) - given;
    const stretch = { start, length: least + extra };
    given += extra;
    start += stretch.length + gap;
    return stretch;
  });
}

function label({ box, cells }: Labels, part: Box, number: number): void {
  for (let y = part.y; y < part.y + part.height; y++) {
    for (let cell = y * box.width + part.x, left = part.width; left > 0; cell++, left--) {
      if (cells[cell] !== OUTSIDE) cells[cell] = number;
    }
  }
}

export function cutGrid(labels: Labels, columns: number, rows: number, cutting: Cutting): void {
  const { least, random } = cutting;
  const across = divide(labels.box.width, columns, least.width, cutting, random.split('columns'));
  let number = 0;
  for (const row of divide(labels.box.height, rows, least.height, cutting, random.split('rows'))) {
    for (const { start, length } of across) {
      label(labels, { x: start, y: row.start, width: length, height: row.length }, number++);
    }
  }
}

/** Cuts the largest part in two, again and again, across the side that is longest against the least size. */
export function cutHalves(labels: Labels, wanted: number, cutting: Cutting): void {
  const { least, gap, uneven, random } = cutting;
  const boxes: Box[] = [{ ...labels.box, x: 0, y: 0 }];
  const largest = new Heap<number>();
  const stray = (): number => 1 + uneven * (random.fraction() - 0.5);
  for (let next: number | undefined = 0; next !== undefined && boxes.length < wanted; next = largest.pop()) {
    const box = boxes[next];
    const fitsTwice = (side: keyof Size): boolean => box[side] >= 2 * least[side] + gap;
    if (!fitsTwice('width') && !fitsTwice('height')) continue;
    const isWide = (box.width / least.width) * stray() >= (box.height / least.height) * stray();
    const [side, axis] =
      fitsTwice('width') && (isWide || !fitsTwice('height')) ? (['width', 'x'] as const) : (['height', 'y'] as const);
    divide(box[side], 2, least[side], cutting, random).forEach(({ start, length }, half) => {
      const index = half === 0 ? (next ?? 0) : boxes.length;
      boxes[index] = { ...box, [axis]: box[axis] + start, [side]: length };
      largest.push(index, -boxes[index].width * boxes[index].height * stray());
    });
  }
  boxes.forEach((box, number) => {
    label(labels, box, number);
  });
}

/** Bands that follow the edge of the area, whatever its shape, round a core. */
export function cutRings(labels: Labels, wanted: number, cutting: Cutting): void {
  const { cells } = labels;
  const depths = depthsOf(labels);
  const deepest = depths.reduce((most, depth) => Math.max(most, depth), 0);
  const least = Math.min(cutting.least.width, cutting.least.height);
  const ringAt = new Map<number, number>();
  divide(deepest, wanted, least, cutting, cutting.random).forEach(({ start, length }, ring) => {
    for (let step = 1; step <= length; step++) ringAt.set(start + step, ring);
  });
  depths.forEach((depth, cell) => {
    cells[cell] = ringAt.get(depth) ?? cells[cell];
  });
}

/** The steps from each cell to the outside, with diagonal ones, so that the cells of one depth are joined by edges. */
function depthsOf({ box: { width, height }, cells }: Labels): Int32Array {
  const depths = cells.map((number) => (number === OUTSIDE ? 0 : width));
  const at = (x: number, y: number): number =>
    x < 0 || y < 0 || x >= width || y >= height ? 0 : depths[y * width + x];
  for (const way of [1, -1]) {
    for (let step = 0; step < depths.length; step++) {
      const cell = way > 0 ? step : depths.length - 1 - step;
      const [x, y] = [cell % width, Math.floor(cell / width)];
      const nearest = Math.min(at(x - way, y), at(x - 1, y - way), at(x, y - way), at(x + 1, y - way));
      depths[cell] = Math.min(depths[cell], nearest + 1);
    }
  }
  return depths;
}
