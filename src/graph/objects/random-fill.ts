import { C64Random } from '../../random/c64-random.js';
import { MersenneTwister } from '../../random/mersenne-twister.js';
import type { CommandOf } from './command.js';
import { boxOf, eachCell, putOver, type Surface, seedAt } from './surface.js';

export interface FillPair {
  readonly element: number;
  /** Of 256. */
  readonly limit: number;
}

/** The element for a random byte: that of the last pair whose limit is above it, or else the base. */
export function pickElement(byte: number, base: number, pairs: readonly FillPair[]): number {
  for (let i = pairs.length - 1; i >= 0; i--) if (pairs[i].limit > byte) return pairs[i].element;
  return base;
}

export function paintRandomFill(
  surface: Surface,
  fill: CommandOf<'RandomFill' | 'RandomFillC64'>,
  level: number,
): void {
  const seed = seedAt(surface, fill.seeds, level);
  const random = fill.kind === 'RandomFillC64' ? C64Random.fromSeed(seed) : new MersenneTwister(seed);
  const box = boxOf(fill);
  eachCell(box, (column, row) => {
    const byte = random instanceof C64Random ? random.next() : random.below(256);
    putOver(surface, box.x + column, box.y + row, pickElement(byte, fill.base, fill.pairs), fill.only);
  });
}
