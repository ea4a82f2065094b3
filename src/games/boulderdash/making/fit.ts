// Quotas and times that get harder from level to level, set from what the solver could do.
import { clamp } from '../../../grid/geometry.js';

/** The share of its time that a solution must leave on the clock. */
export const TIME_LEFT = 0.15;

interface Severity {
  /** The shares of the harvest that the first and the last level require. */
  readonly shares: readonly [first: number, last: number];
  /** By level: the time given, as a multiple of the time that the solution takes. */
  readonly margins: readonly number[];
}

export const USUAL: Severity = { shares: [0.5, 0.9], margins: [3.6, 2.9, 2.3, 1.85, 1.5] };
export const HARD: Severity = { shares: [0.75, 0.95], margins: [1.7, 1.6, 1.5, 1.4, 1.3] };

/** Times are rounded up to a multiple of this many seconds. */
const TIME_STEP = 5;

/** The quotas that a level may have. */
export interface Room {
  readonly low: number;
  readonly high: number;
}

/** Each floor raised, where it must be, to one above the last. */
export function risingFloors(floors: readonly number[]): number[] {
  let last = 0;
  return floors.map((floor) => {
    last = Math.max(floor, last + 1);
    return last;
  });
}

/** Narrows each level's room, so that every later level can ask for more. */
export function roomsOf(floors: readonly number[], harvests: readonly number[]): Room[] {
  return floors.map((low, index) => ({
    low,
    high: Math.min(...harvests.slice(index).map((harvest, later) => harvest - later)),
  }));
}

/** A share of what there is to be had above the first level's floor. */
export function shareOf(rooms: readonly Room[], harvest: number, share: number): number {
  const free = rooms[0].low - 1;
  return free + Math.round((harvest - free) * share);
}

/** Quotas that rise evenly from `first`, which lies in its room, towards `last`. */
export function fitQuotas(rooms: readonly Room[], first: number, last: number): number[] {
  let quota = first - 1;
  return rooms.map(({ low, high }, index) => {
    const even = Math.round(first + ((last - first) * index) / (rooms.length - 1));
    quota = clamp(even, Math.max(low, quota + 1), high);
    return quota;
  });
}

/** A time for each level, each shorter than the last, from the seconds that its solution takes. */
export function fitTimes(seconds: readonly number[], { margins }: Severity, maxTime: number): number[] {
  const times: number[] = [];
  for (let index = seconds.length - 1; index >= 0; index--) {
    const wanted = Math.max(1, seconds[index] * margins[index]);
    // The last level is not rounded to a step, which would slacken a short cave.
    const rounded =
      times.length === 0 ? Math.ceil(wanted) : Math.ceil(Math.max(wanted, times[0] + 1) / TIME_STEP) * TIME_STEP;
    times.unshift(Math.min(maxTime - index, rounded));
  }
  return times;
}
