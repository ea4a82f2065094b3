import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';

/** Left alone, V8 lets garbage reach four times the live data, so that memory creeps up over thousands of caves. */
const HEAP_GROWTH_PERCENT = 20;

/** A long run, which Ctrl-C or a failure cuts short without losing what is done. A second Ctrl-C ends the program. */
export class Run {
  private readonly controller = new AbortController();
  readonly signal: AbortSignal = this.controller.signal;
  private failure: { error: unknown } | undefined;

  constructor() {
    setFlagsFromString(`--heap-growing-percent=${HEAP_GROWTH_PERCENT}`);
    process.once('SIGINT', () => this.controller.abort());
  }

  /** Puts an error off until `finish`. */
  readonly fail = (error: unknown): void => {
    this.failure ??= { error };
  };

  /** The items that come before a failure. */
  async *untilFailure<Item>(items: AsyncIterable<Item>): AsyncGenerator<Item> {
    try {
      yield* items;
    } catch (error) {
      this.fail(error);
    }
  }

  /** Throws the failure, if there was one. Call it once the results are safe. */
  finish(): void {
    if (this.failure) throw this.failure.error;
  }
}

/** How many threads to use: no more than the work can keep busy. */
export function jobsFor(most: number, wanted = availableParallelism()): number {
  return Math.max(1, Math.min(most, wanted));
}
