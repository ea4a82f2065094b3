// Quotas and times that get harder from level to level, set from what the solver could do.
import type { Settings } from '../settings.js';

/** By level: the share of the harvest that is required. */
const QUOTA_SHARES = [0.5, 0.6, 0.7, 0.8, 0.9];
/** By level: the time given, as a multiple of the time that the solution takes. */
const TIME_MARGINS = [3.2, 2.6, 2.1, 1.7, 1.35];
/** Times are rounded up to a multiple of this many seconds. */
const TIME_STEP = 5;

/**
 * A quota for each level, from the diamonds that the solver could get there and the fewest that the generator accepts.
 * Each is above the last wherever there are diamonds enough.
 */
export function fitQuotas(harvests: readonly number[], floors: readonly number[]): number[] {
  const quotas: number[] = [];
  harvests.forEach((harvest, index) => {
    const share = Math.round(harvest * QUOTA_SHARES[index]);
    quotas.push(Math.max(share, floors[index], (quotas.at(-1) ?? 0) + 1));
  });
  // Leave room for each later level to ask for more.
  for (let index = quotas.length - 1; index >= 0; index--) {
    const ceiling = Math.min(harvests[index], (quotas[index + 1] ?? Infinity) - 1);
    quotas[index] = Math.max(floors[index], Math.min(quotas[index], ceiling));
  }
  return quotas;
}

/** A time for each level, from the seconds that its solution takes. */
export function fitTimes(seconds: readonly number[], { maxTime }: Settings): number[] {
  const times: number[] = [];
  for (let index = seconds.length - 1; index >= 0; index--) {
    const wanted = seconds[index] * TIME_MARGINS[index];
    // The last level is not rounded up, which would slacken a short cave.
    const rounded =
      index === seconds.length - 1
        ? Math.ceil(wanted)
        : Math.ceil(Math.max(wanted, times[0] + 1) / TIME_STEP) * TIME_STEP;
    times.unshift(Math.min(maxTime, rounded));
  }
  return times;
}
