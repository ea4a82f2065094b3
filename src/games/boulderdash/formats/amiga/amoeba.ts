// The Amiga's amoeba speeds up at a size, and GDash's after a time. Expected growth in open ground links the two.
import { clamp } from '../../../../grid/geometry.js';
import { atLevel, CERTAIN, type Settings, SLOTS } from '../../settings.js';
import { AMOEBA_LIMIT } from './model.js';

/** A blob of n cells gains about `chance * RIM * sqrt(n)` in a frame, so the root of its size rises evenly. */
const RIM = 1.35;
const NEVER = atLevel(SLOTS.amoebaTime.initial, 1);

function rootPerSecond({ amoebaSlowChance, frameTime }: Settings, level: number): number {
  const frames = 1000 / Math.max(1, atLevel(frameTime, level));
  return (frames * (amoebaSlowChance / CERTAIN) * RIM) / 2;
}

/** The `AmoebaTime` in which so many cells grow to this size. */
export function secondsToGrow(cells: number, size: number, settings: Settings, level: number): number {
  if (size >= AMOEBA_LIMIT) return NEVER;
  const gain = Math.sqrt(size) - Math.sqrt(Math.max(1, cells));
  return clamp(Math.round(gain / rootPerSecond(settings, level)), 0, NEVER);
}

/** The size to which so many cells grow within the level's `AmoebaTime`. */
export function sizeAtBreak(cells: number, settings: Settings, level: number): number {
  const gain = Math.max(0, atLevel(settings.amoebaTime, level)) * rootPerSecond(settings, level);
  return Math.min(AMOEBA_LIMIT, Math.round((Math.sqrt(Math.max(1, cells)) + gain) ** 2));
}
