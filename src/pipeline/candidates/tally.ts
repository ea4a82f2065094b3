import { formatPlace } from '../../diagnostics/diagnostics.js';
import type { Miss } from '../../graph/rejection.js';
import type { Rejected } from './trial.js';

const SEEDS_PER_CAUSE = 3;

/** A reason for rejection, with the line that gave it if there is one. */
export interface Cause extends Pick<Rejected, 'reason' | 'advice' | 'range'> {
  /** In a choice, the place of the generator whose candidates these are. */
  readonly offer: number;
  count: number;
  /** Of the first few candidates. */
  readonly seeds: string[];
  nearest?: Miss;
}

/** What became of a run's candidates. */
export class Tally {
  kept = 0;
  rejected = 0;
  /** The difficulty of each cave that was kept as the nearest to a range that none met. */
  readonly compromises: number[] = [];
  private readonly counted = new Map<string, Cause>();

  get drawn(): number {
    return this.kept + this.rejected;
  }

  keep(): void {
    this.kept++;
  }

  reject({ seed, reason, advice, range, miss, level }: Omit<Rejected, 'kind'>, offer = 0): void {
    const key = `${offer} ${reason} ${range ? `${formatPlace(range)} ${level}` : ''}`;
    const cause: Cause = this.counted.get(key) ?? { reason, advice, range, offer, count: 0, seeds: [] };
    this.counted.set(key, cause);
    if (++cause.count <= SEEDS_PER_CAUSE) cause.seeds.push(seed);
    if (miss && miss.gap < (cause.nearest?.gap ?? Infinity)) cause.nearest = miss;
    this.rejected++;
  }

  /** Rejections by reason and line, the commonest first. The advice on a range tells how near the candidates came. */
  causes(): Readonly<Cause>[] {
    return Array.from(this.counted.values(), withNearest).sort((a, b) => b.count - a.count);
  }
}

function withNearest(cause: Cause): Cause {
  const { nearest, advice } = cause;
  return nearest ? { ...cause, advice: `the nearest value reached was ${nearest.value}; ${advice}` } : cause;
}

/** The rejections of several tallies by reason alone, the commonest first. */
export function reasonsOf(tallies: readonly Tally[]): { reason: string; count: number }[] {
  const counts = new Map<string, number>();
  for (const { reason, count } of tallies.flatMap((tally) => tally.causes())) {
    counts.set(reason, (counts.get(reason) ?? 0) + count);
  }
  return Array.from(counts, ([reason, count]) => ({ reason, count })).sort((a, b) => b.count - a.count);
}
