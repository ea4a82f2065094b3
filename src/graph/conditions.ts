import type { SourceRange } from '../diagnostics/diagnostics.js';
import type { Box } from '../grid/geometry.js';

/** Something that a kept cave must satisfy: a line of `@require`, or what a block adds while it is drawn. */
export type Condition = MeasureCondition | Demand;

/** A measure of level 1's solution lies in a range, ends included. An open end is infinite. */
export interface MeasureCondition {
  readonly kind: 'measure';
  readonly measure: string;
  readonly low: number;
  readonly high: number;
  /** Absent if the condition came from the command line. */
  readonly range?: SourceRange;
}

/** A condition on what happens in a win. On every level, the solution must meet it and no win may get round it. */
export type Demand = NeedsCondition | EventsCondition;

/** How a demand is spoken of. */
export interface Wording {
  /** As an author would write it. */
  readonly text: string;
  readonly range: SourceRange;
  /** What a candidate that misses it is counted under. */
  readonly reason: string;
  /** What an author could change then. */
  readonly remedy: string;
}

/** An element is used, in any of its facings. Each game has a table of what that means. */
export interface NeedsCondition extends Wording {
  readonly kind: 'needs';
  readonly element: number;
}

/** Each of the steps happens, and for the first time in this order. */
export interface EventsCondition extends Wording {
  readonly kind: 'events';
  readonly steps: readonly Step[];
  /** The solver is told of the steps, but a win may leave them out. */
  readonly isOptional?: boolean;
}

/** Any event of one kind. With `structures` or `boxes`, it must happen in one of those. */
export interface Step {
  /** Follows "without" in a message. */
  readonly text: string;
  /** One of the vocabulary's `events`. */
  readonly kind: string;
  /** As `needs` takes it: a whole family counts. */
  readonly element?: number;
  /** The box of any instance of these. */
  readonly structures?: readonly string[];
  /** In the cave's coordinates. */
  readonly boxes?: readonly Box[];
}
