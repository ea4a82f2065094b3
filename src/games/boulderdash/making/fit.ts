// Quotas and times that get harder from level to level, set from what the solver could do.
import { clamp } from '../../../grid/geometry.js';

/** The share of its time that a solution must leave on the clock. */
export const TIME_LEFT = 0.15;

/** The quotas of the first and the last level, as shares of the diamonds that the solver could collect. */
export const SHARES = { usual: [0.5, 0.9], tight: [0.75, 0.95] } as const;

/** By level: the least time that is given, as a multiple of the time that the solution takes. */
const MARGINS = { usual: [2.2, 2, 1.8, 1.65, 1.5], race: [1.7, 1.6, 1.5, 1.4, 1.3] };
/**
 * Level 1 gets at least this times the square root of its solution's seconds. A person needs time to look round even a
 * short cave, and that matters less in a long one.
 */
const LEISURE = 22;
/** The times that level 1 is rounded up to, as authors round theirs. Beyond them it goes by `LONG_STEP`. */
const ROUND_TIMES = [60, 80, 100, 120, 150, 180, 200];
const LONG_STEP = 50;
/** A time below this on the last level is not rounded to 5 seconds, which would make it much easier. */
const UNROUNDED_BELOW = 30;
/** Other times are multiples of 5 seconds up to here, and of 10 above. */
const FIVES_UP_TO = 100;

/** The quotas that a level may have. */
export interface Room {
  readonly low: number;
  readonly high: number;
}

/** Raises each level's lowest quota, where needed, to one more than that of the level before. */
export function risingFloors(floors: readonly number[]): number[] {
  let last = 0;
  return floors.map((floor) => {
    last = Math.max(floor, last + 1);
    return last;
  });
}

/** The range of each level's quota, capped so that every later level can still ask for one more. */
export function roomsOf(floors: readonly number[], harvests: readonly number[]): Room[] {
  return floors.map((low, index) => ({
    low,
    high: Math.min(...harvests.slice(index).map((harvest, later) => harvest - later)),
  }));
}

/** A quota that takes this share of the diamonds which the harvest has beyond level 1's lowest quota. */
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
export function fitTimes(seconds: readonly number[], isRace: boolean, maxTime: number): number[] {
  const least = seconds.map((taken, index) => Math.max(1, taken * MARGINS[isRace ? 'race' : 'usual'][index]));
  const floors = falling(least);
  const times = isRace ? floors : leisurely(floors, LEISURE * Math.sqrt(seconds[0]));
  return times.map((time, index) => Math.min(maxTime - index, time));
}

function falling(least: readonly number[]): number[] {
  const times: number[] = [];
  for (const wanted of least.toReversed()) {
    if (times.length > 0) times.unshift(roundedUp(Math.max(wanted, times[0] + 1)));
    else times.push(wanted < UNROUNDED_BELOW ? Math.ceil(wanted) : roundedUp(wanted));
  }
  return times;
}

/** Times that fall by an even ratio, from a round one on level 1 to the least that the last level allows. */
function leisurely(floors: readonly number[], leisure: number): number[] {
  const wanted = Math.max(floors[0], leisure);
  const first = ROUND_TIMES.find((time) => time >= wanted) ?? Math.ceil(wanted / LONG_STEP) * LONG_STEP;
  const last = floors.length - 1;
  const times = [first];
  for (let index = 1; index < last; index++) {
    const even = first * (floors[last] / first) ** (index / last);
    const stepBelow = times[index - 1] - stepAt(times[index - 1]);
    times.push(Math.max(floors[index], Math.min(roundedUp(even), stepBelow)));
  }
  return [...times, floors[last]];
}

function roundedUp(seconds: number): number {
  return Math.ceil(seconds / stepAt(seconds)) * stepAt(seconds);
}

function stepAt(seconds: number): number {
  return seconds > FIVES_UP_TO ? 10 : 5;
}
