import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { Exit } from './exit.js';
import { catchSignals } from './signals.js';

/** Left alone, V8 lets garbage reach four times the live data, so that memory creeps up over thousands of caves. */
const HEAP_GROWTH_PERCENT = 20;

/** A long run, which a signal or a failure cuts short without losing what is done. */
export class InterruptibleRun {
  private readonly controller = new AbortController();
  readonly signal: AbortSignal = this.controller.signal;
  /** The exit status for a run that a signal cut short. */
  interruption = Exit.Interrupted;
  private failure: { error: unknown } | undefined;

  constructor() {
    setFlagsFromString(`--heap-growing-percent=${HEAP_GROWTH_PERCENT}`);
    catchSignals((status) => {
      this.interruption = status;
      this.controller.abort();
    });
  }

  get hasFailed(): boolean {
    return this.failure !== undefined;
  }

  /** Stops the work, and puts the error off until `finish`. */
  readonly fail = (error: unknown): void => {
    this.failure ??= { error };
    this.controller.abort();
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
