// What a generator's `@require` asks of its caves.
import type { NeedsCondition, VisitsCondition } from '../graph/conditions.js';
import { type Box, contains, type Point } from '../grid/geometry.js';
import type { Brief } from './game.js';

/** A condition that is checked by doing without something. */
export type Demand = NeedsCondition | VisitsCondition;

/** What a brief says about the measures of one game. */
export interface RangeQueries<Name extends string> {
  /** What all conditions on a measure leave of its range. An open end is infinite. */
  rangeOf(brief: Brief, measure: Name): { low: number; high: number };
  allows(brief: Brief, measure: Name, value: number): boolean;
  mentions(brief: Brief, measure: Name): boolean;
}

export function demandsOf({ conditions }: Brief): Demand[] {
  return conditions.filter((condition) => condition.kind !== 'measure');
}

/** Where the structures that a `visits` names were drawn for a level. */
export function boxesOf({ structures }: VisitsCondition, { drawings }: Brief, level = 1): Box[] {
  const placements = drawings[level - 1]?.placements ?? [];
  return placements.filter(({ structure }) => structures.includes(structure)).map(({ box }) => box);
}

export function isInAny(boxes: readonly Box[], { x, y }: Point): boolean {
  return boxes.some((box) => contains(box, x, y));
}

/** `Name` is the union of a game's measures, so that a misspelt one does not compile. */
export function rangeQueries<Name extends string>(): RangeQueries<Name> {
  return { rangeOf, allows, mentions };
}

function rangeOf({ conditions }: Brief, measure: string): { low: number; high: number } {
  let [low, high] = [-Infinity, Infinity];
  for (const condition of conditions) {
    if (condition.kind !== 'measure' || condition.measure !== measure) continue;
    [low, high] = [Math.max(low, condition.low), Math.min(high, condition.high)];
  }
  return { low, high };
}

function allows(brief: Brief, measure: string, value: number): boolean {
  const { low, high } = rangeOf(brief, measure);
  return value >= low && value <= high;
}

function mentions({ conditions }: Brief, measure: string): boolean {
  return conditions.some((condition) => condition.kind === 'measure' && condition.measure === measure);
}
