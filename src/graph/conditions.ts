import type { SourceRange } from '../grid/diagnostics.js';

/** A line of `@require`: something that level 1 of a kept cave must satisfy. */
export type Condition = MeasureCondition | NeedsCondition | VisitsCondition;

/** A measure of the solution lies in a range, ends included. An open end is infinite. */
export interface MeasureCondition {
  readonly kind: 'measure';
  readonly measure: string;
  readonly low: number;
  readonly high: number;
  /** Absent if the condition came from the command line. */
  readonly range?: SourceRange;
}

/** The cave cannot be won without this element, in any of its facings. */
export interface NeedsCondition {
  readonly kind: 'needs';
  readonly element: number;
  readonly range: SourceRange;
}

/** The solution enters an instance of one of these structures, and there is no win without that. */
export interface VisitsCondition {
  readonly kind: 'visits';
  readonly structures: readonly string[];
  readonly range: SourceRange;
}
