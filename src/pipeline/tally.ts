import { formatPlace } from '../grid/diagnostics.js';
import type { Rejected } from './trial.js';

type Cause = Pick<Rejected, 'reason' | 'advice' | 'range'>;

interface CountedCause extends Cause {
  count: number;
}

/** What became of a run's candidates. */
export class Tally {
  kept = 0;
  rejected = 0;
  private readonly counted = new Map<string, CountedCause>();

  get drawn(): number {
    return this.kept + this.rejected;
  }

  keep(): void {
    this.kept++;
  }

  reject({ reason, advice, range }: Cause): void {
    const key = range ? `${reason} ${formatPlace(range)}` : reason;
    const cause = this.counted.get(key) ?? { reason, advice, range, count: 0 };
    this.counted.set(key, cause);
    cause.count++;
    this.rejected++;
  }

  /** Rejections by reason and line, the commonest first. */
  causes(): Readonly<CountedCause>[] {
    return [...this.counted.values()].sort((a, b) => b.count - a.count);
  }

  /** Rejections by reason alone, the commonest first. */
  reasons(): { reason: string; count: number }[] {
    const counts = new Map<string, number>();
    for (const { reason, count } of this.counted.values()) counts.set(reason, (counts.get(reason) ?? 0) + count);
    return Array.from(counts, ([reason, count]) => ({ reason, count })).sort((a, b) => b.count - a.count);
  }
}
