// What a generator's `@require` asks of its caves.
import type { Demand, EventsCondition, Step } from '../graph/conditions.js';
import { Rejection } from '../graph/rejection.js';
import { type Box, contains, type Point } from '../grid/geometry.js';
import type { Design } from './maker.js';

/** A way round a demand: a win in which a step never happens, or not before another has. */
export interface Bypass {
  readonly skipped: Step;
  readonly until?: Step;
}

/** What a design says about the measures of one game. */
export interface RangeQueries<Name extends string> {
  /** What all conditions on a measure leave of its range. An open end is infinite. */
  rangeOf(design: Design, measure: Name): { low: number; high: number };
  allows(design: Design, measure: Name, value: number): boolean;
  mentions(design: Design, measure: Name): boolean;
}

/** All that a level's solution is meant to do, optional things included. */
export function allDemandsOf({ conditions, drawings }: Design, level = 1): Demand[] {
  return [...conditions.filter((condition) => condition.kind !== 'measure'), ...(drawings[level - 1]?.demands ?? [])];
}

/** All that every win of a level must do. */
export function demandsOf(design: Design, level = 1): Demand[] {
  return allDemandsOf(design, level).filter((demand) => demand.kind === 'needs' || !demand.isOptional);
}

/** If none of these wins, every win has all the steps in their order. */
export function bypassesOf({ steps }: EventsCondition): Bypass[] {
  return steps.map((skipped, index) => ({ skipped, until: steps.at(index + 1) }));
}

/** What a bypass does without, to follow that word in a message. */
export function lackOf({ skipped, until }: Bypass): string {
  return until ? `${skipped.text} before ${until.text}` : skipped.text;
}

/** Whether a game takes the bypass. `firstOf` gives the place of a step's first event in that game, or -1. */
export function isBypassed({ skipped, until }: Bypass, firstOf: (step: Step) => number): boolean {
  const [first, next] = [firstOf(skipped), until ? firstOf(until) : -1];
  return first < 0 || (next >= 0 && next <= first);
}

/** @param level Absent in a game whose caves have one level. */
export function unmet(demand: Demand, lack: string, level?: number): Rejection {
  return rejectionFor(demand, `${level ? `level ${level}` : 'the level'} can be won without ${lack}`, level);
}

export function rejectionFor({ reason, remedy, range }: Demand, fault: string, level?: number): Rejection {
  return new Rejection(reason, `${fault}; ${remedy}`, range, undefined, level);
}

/** Where a step must happen on a level. Undefined if anywhere will do. */
export function boxesOf({ structures, boxes }: Step, { drawings }: Design, level = 1): Box[] | undefined {
  if (!structures && !boxes) return undefined;
  const placed = drawings[level - 1]?.placements.filter(({ structure }) => structures?.includes(structure)) ?? [];
  return [...placed.map(({ box }) => box), ...(boxes ?? [])];
}

export function isInAny(boxes: readonly Box[], { x, y }: Point): boolean {
  return boxes.some((box) => contains(box, x, y));
}

/** `Name` is the union of a game's measures, so that a misspelt one does not compile. */
export function rangeQueries<Name extends string>(): RangeQueries<Name> {
  return { rangeOf, allows, mentions };
}

function rangeOf({ conditions }: Design, measure: string): { low: number; high: number } {
  let [low, high] = [-Infinity, Infinity];
  for (const condition of conditions) {
    if (condition.kind !== 'measure' || condition.measure !== measure) continue;
    [low, high] = [Math.max(low, condition.low), Math.min(high, condition.high)];
  }
  return { low, high };
}

function allows(design: Design, measure: string, value: number): boolean {
  const { low, high } = rangeOf(design, measure);
  return value >= low && value <= high;
}

function mentions({ conditions }: Design, measure: string): boolean {
  return conditions.some((condition) => condition.kind === 'measure' && condition.measure === measure);
}
