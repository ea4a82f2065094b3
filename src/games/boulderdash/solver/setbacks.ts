// What the search has learnt of a cave that its map does not show: which things are harder to get than they look.
import { Barrier } from './field.js';

/** After so many failed tries to reach a cell, the route to it is rated one point harder, on the scale of `Barrier`. */
const FAILURES_PER_BARRIER = 12;

export class Setbacks {
  /** Per cell, the failures to get what is there. Each success halves them. */
  readonly failures: Float32Array;
  private readonly extra: Uint8Array;

  constructor(area: number) {
    this.failures = new Float32Array(area);
    this.extra = new Uint8Array(area);
  }

  note(cell: number, isSuccess: boolean): void {
    this.failures[cell] = isSuccess ? this.failures[cell] / 2 : this.failures[cell] + 1;
  }

  /** Lets the failures so far count in `barrierAt`. Scores must not shift within a round, so this is done between two. */
  learn(): void {
    this.failures.forEach((failures, cell) => {
      this.extra[cell] = Math.min(Barrier.Wall, failures / FAILURES_PER_BARRIER);
    });
  }

  /** The surveyed barrier before a cell, raised by the failures to get there, though never up to that of a wall. */
  barrierAt(cell: number, surveyed: Barrier): number {
    if (surveyed === Barrier.None) return this.extra[cell] >> 3;
    return surveyed >= Barrier.Wall ? surveyed : Math.min(Barrier.Wall - 1, surveyed + this.extra[cell]);
  }
}
