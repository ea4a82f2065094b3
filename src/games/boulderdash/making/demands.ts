// What a generator asks of its caves.
import type { Brief } from '../../game.js';
import type { MeasureName } from './measure-table.js';

/** A `difficulty` range that starts here or higher asks for a hard cave. */
const HARD = 60;

/** What all conditions on a measure leave of its range. */
export function rangeOf({ conditions }: Brief, measure: MeasureName): { low: number; high: number } {
  let [low, high] = [-Infinity, Infinity];
  for (const condition of conditions) {
    if (condition.kind !== 'measure' || condition.measure !== measure) continue;
    [low, high] = [Math.max(low, condition.low), Math.min(high, condition.high)];
  }
  return { low, high };
}

export function allows(brief: Brief, measure: MeasureName, value: number): boolean {
  const { low, high } = rangeOf(brief, measure);
  return value >= low && value <= high;
}

export function mentions({ conditions }: Brief, measure: MeasureName): boolean {
  return conditions.some((condition) => condition.kind === 'measure' && condition.measure === measure);
}

export function asksForHard(brief: Brief): boolean {
  return rangeOf(brief, 'difficulty').low >= HARD;
}

/** Whether the conditions call for more than walking from diamond to diamond. */
export function asksForMechanic(brief: Brief): boolean {
  return (
    brief.conditions.some(({ kind }) => kind === 'needs') ||
    rangeOf(brief, 'kills').low > 0 ||
    rangeOf(brief, 'pushes').low > 0
  );
}
