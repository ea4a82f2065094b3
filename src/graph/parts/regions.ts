// Irregular parts, which grow from scattered seeds until they meet.
import { Heap } from '../../search/heap.js';
import type { Cutting } from './cuts.js';
import { eachBeside, type Labels, patchesOf, WALL } from './part.js';

/** Each seed is the one of so many guesses that lies furthest from the others. */
const GUESSES = 6;
/** The most that a cell can hold growth up, in steps, when the split is as uneven as can be. */
const ROUGHEST = 14;

/** As many regions as the area has room for, of those wanted. */
export function regionCount({ box }: Labels, wanted: number, { least, gap }: Cutting): number {
  const room = ((box.width + gap) * (box.height + gap)) / ((least.width + gap) * (least.height + gap));
  return Math.max(1, Math.min(wanted, Math.floor(room)));
}

/** About what `growRegions` takes, in cells painted. */
export function growingCost({ cells }: Labels, count: number, { gap }: Cutting): number {
  return cells.length * (12 + (2 * gap + 1) ** 2 / 4) + (GUESSES * count * count) / 4;
}

export function growRegions(labels: Labels, count: number, cutting: Cutting): void {
  const { box, cells } = labels;
  const { uneven, gap } = cutting;
  const roughness = cutting.random.split('roughness');
  const times = new Float64Array(cells.length);
  const front = new Heap<number>();
  seedsOf(labels, count, cutting).forEach((seed, number) => {
    cells[seed] = number;
    front.push(seed, 0);
  });
  let here = 0;
  const claim = (next: number): void => {
    if (cells[next] !== WALL) return;
    cells[next] = cells[here];
    const fraction = roughness.fraction();
    times[next] = times[here] + 1 + ROUGHEST * uneven * fraction * fraction;
    front.push(next, times[next]);
  };
  for (let cell = front.pop(); cell !== undefined; cell = front.pop()) {
    here = cell;
    eachBeside(box, cell, claim);
  }
  if (gap > 0) raiseWalls(labels, gap);
  dropScraps(labels);
}

function seedsOf({ box: { width }, cells }: Labels, count: number, { random }: Cutting): number[] {
  const free = [...cells.keys()].filter((cell) => cells[cell] === WALL);
  const distance = (a: number, b: number): number =>
    ((a % width) - (b % width)) ** 2 + (Math.floor(a / width) - Math.floor(b / width)) ** 2;
  const seeds: number[] = [];
  while (seeds.length < Math.min(count, free.length)) {
    let [best, bestRoom] = [0, -1];
    for (let guess = 0; guess < GUESSES; guess++) {
      const cell = random.pick(free);
      const room = seeds.reduce((least, seed) => Math.min(least, distance(cell, seed)), Infinity);
      if (room > bestRoom) [best, bestRoom] = [cell, room];
    }
    seeds.push(best);
  }
  return seeds;
}

/** The later of two regions gives up the cells near the earlier. Corners count, so that a wall has no chinks. */
function raiseWalls({ box: { width, height }, cells }: Labels, gap: number): void {
  const grown = cells.slice();
  const isNearEarlier = (cell: number): boolean => {
    const [column, row] = [cell % width, Math.floor(cell / width)];
    for (let y = Math.max(0, row - gap); y <= Math.min(height - 1, row + gap); y++) {
      for (let x = Math.max(0, column - gap); x <= Math.min(width - 1, column + gap); x++) {
        const other = grown[y * width + x];
        if (other >= 0 && other < grown[cell]) return true;
      }
    }
    return false;
  };
  for (let cell = 0; cell < cells.length; cell++) if (isNearEarlier(cell)) cells[cell] = WALL;
}

/** A wall may have cut pieces off a region. They become wall too. */
function dropScraps(labels: Labels): void {
  const { cells } = labels;
  const kept = new Set<number>();
  for (const patch of patchesOf(labels).sort((a, b) => b.length - a.length)) {
    const number = cells[patch[0]];
    if (kept.has(number)) for (const cell of patch) cells[cell] = WALL;
    kept.add(number);
  }
}
