import type { Asking } from '../condition-table.js';
import type { Condition, Wording } from '../conditions.js';
import type { Node } from '../node.js';
import { roll, type Scope, type Value, WHOLE } from '../value.js';

/** One line of `@require`, before its parameters are known. */
export type Requirement =
  | (Node & { readonly kind: 'measure'; readonly measure: string; readonly low?: Bound; readonly high?: Bound })
  | (Asking & Wording);

export interface Bound {
  readonly value: Value;
  readonly isPercentage: boolean;
}

export function conditionOf(requirement: Requirement, scope: Scope): Condition {
  if (requirement.kind === 'events') return requirement;
  if (requirement.kind === 'needs') return { ...requirement, element: roll(requirement.element, scope, 0) };
  const numberOf = ({ value, isPercentage }: Bound): number =>
    roll(value, scope, 0, WHOLE) / (isPercentage ? WHOLE.cells : 1);
  const { low, high } = requirement;
  const ends = [low ? numberOf(low) : -Infinity, high ? numberOf(high) : Infinity];
  return { ...requirement, low: Math.min(...ends), high: Math.max(...ends) };
}
