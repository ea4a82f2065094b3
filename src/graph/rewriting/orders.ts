// The orders in which matches are applied. Each tells whether it applied any.
import type { Random } from '../../random/random.js';
import type { Matches } from './matches.js';

export interface Rewriting {
  readonly matches: Matches;
  readonly random: Random;
  /** The most matches to apply, or with `ALL` the most passes to make. */
  readonly count: number;
  /** That of each match, in each pass of `ALL`. */
  readonly chance: number;
  readonly apply: (match: number) => void;
  readonly spend: (cells: number) => void;
}

/** Putting a match in its turn takes about as long as painting this many cells. */
const CELLS_PER_SORTED = 10;

/** Each time any match, by the weight of its rule. One that has stopped fitting is dropped only when it comes up. */
export function atRandom({ matches, random, count, apply, spend }: Rewriting): boolean {
  const byWeight = new Map<number, number[]>();
  let applied = 0;
  while (applied < count) {
    for (const match of matches.found) {
      const { weight } = matches.layoutOf(match).pattern;
      const pool = byWeight.get(weight) ?? [];
      if (pool.push(match) === 1) byWeight.set(weight, pool);
    }
    spend(matches.found.length + byWeight.size);
    matches.found.length = 0;
    if (byWeight.size === 0) break;
    const [weight, pool] = pickPool(byWeight, random);
    const index = random.below(pool.length);
    const match = pool[index];
    pool[index] = pool[pool.length - 1];
    pool.pop();
    if (pool.length === 0) byWeight.delete(weight);
    matches.forget(match);
    if (!matches.fits(match)) continue;
    apply(match);
    applied++;
  }
  return applied > 0;
}

function pickPool(byWeight: ReadonlyMap<number, number[]>, random: Random): [weight: number, pool: number[]] {
  const pools = [...byWeight];
  if (pools.length === 1) return pools[0];
  let rest = random.fraction() * pools.reduce((sum, [weight, pool]) => sum + weight * pool.length, 0);
  let index = 0;
  for (; index < pools.length - 1; index++) {
    rest -= pools[index][0] * pools[index][1].length;
    if (rest < 0) break;
  }
  return pools[index];
}

/** Each time one of those that came to fit last, so that what grows goes on from its tip, and backs up when stuck. */
export function latestFirst(rewriting: Rewriting): boolean {
  const { matches, count, apply } = rewriting;
  const stack: number[] = [];
  let applied = 0;
  while (applied < count) {
    for (const match of takeShuffled(rewriting).reverse()) {
      stack.push(match);
      matches.forget(match);
    }
    const match = stack.pop();
    if (match === undefined) break;
    if (!matches.fits(match)) continue;
    apply(match);
    applied++;
  }
  return applied > 0;
}

/** In passes. Each takes the matches that fit at its start, but for those that would paint a cell a second time. */
export function allAtOnce(rewriting: Rewriting): boolean {
  const { matches, random, count, chance, apply } = rewriting;
  let hasApplied = false;
  for (let pass = 0; pass < count && matches.found.length > 0 && chance > 0; pass++) {
    const painted = new Set<number>();
    const chosen = takeShuffled(rewriting).filter((match) => {
      if (!matches.fits(match)) {
        matches.forget(match);
        return false;
      }
      matches.found.push(match);
      if (chance < 1 && !random.chance(chance)) return false;
      const [{ writes }, corner] = [matches.layoutOf(match), matches.cornerOf(match)];
      if (writes.some(({ offset }) => painted.has(corner + offset))) return false;
      for (const { offset } of writes) painted.add(corner + offset);
      return true;
    });
    for (const match of chosen) apply(match);
    hasApplied ||= chosen.length > 0;
  }
  return hasApplied;
}

/** Empties the list of what was found. The heavier a rule, the likelier its matches are to come early. */
function takeShuffled({ matches, random, spend }: Rewriting): number[] {
  const taken = matches.found.splice(0);
  spend(CELLS_PER_SORTED * (taken.length + 1));
  const weightOf = (match: number): number => matches.layoutOf(match).pattern.weight;
  if (taken.some((match) => weightOf(match) !== weightOf(taken[0]))) {
    spend(2 * CELLS_PER_SORTED * taken.length);
    const timed = taken.map((match) => ({ match, wait: -Math.log(1 - random.fraction()) / weightOf(match) }));
    return timed.sort((a, b) => a.wait - b.wait).map(({ match }) => match);
  }
  for (let last = taken.length - 1; last > 0; last--) {
    const other = random.below(last + 1);
    [taken[last], taken[other]] = [taken[other], taken[last]];
  }
  return taken;
}
