// The kind of cave that a generator asks for.
import { ENTERED } from '../../../graph/condition-table.js';
import { allDemandsOf } from '../../demands.js';
import type { Design } from '../../maker.js';
import { rangeOf } from './measure-table.js';

/** A `difficulty` range that starts here or higher asks for a hard cave. */
const HARD = 60;

export function asksForHard(design: Design): boolean {
  return rangeOf(design, 'difficulty').low >= HARD;
}

/** Whether the conditions call for more than walking from diamond to diamond. */
export function asksForMechanic(design: Design): boolean {
  return (
    allDemandsOf(design).some((wish) => wish.kind === 'needs' || wish.steps.some(({ kind }) => kind !== ENTERED)) ||
    rangeOf(design, 'kills').low > 0 ||
    rangeOf(design, 'pushes').low > 0
  );
}

export function hasMission({ drawings }: Design): boolean {
  return (drawings[0]?.stages?.length ?? 0) > 0;
}
