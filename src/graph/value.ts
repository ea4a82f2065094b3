// Values, and how they are rolled. A roll takes exactly one random fraction, whatever the value is, so that editing
// a value or changing the level moves no other roll.
import type { SourceRange } from '../grid/diagnostics.js';
import type { Budget } from './budget.js';

/** Anything in the graph that came from a place in a file. */
export interface Node {
  readonly range: SourceRange;
}

export type Value = Constant | Percentage | Span | Choice | PerLevel | Variable;

/** A number, or an element. */
interface Constant extends Node {
  readonly kind: 'constant';
  readonly number: number;
}

interface Percentage extends Node {
  readonly kind: 'percentage';
  readonly percent: number;
  readonly offset: number;
}

interface Span extends Node {
  readonly kind: 'span';
  readonly ends: readonly [Value, Value];
  /** Steps per unit: 1 for whole numbers, 100 for `0.25~0.5`. */
  readonly scale: number;
}

interface Choice extends Node {
  readonly kind: 'choice';
  readonly members: readonly { readonly value: Value; readonly weight?: Value }[];
}

interface PerLevel extends Node {
  readonly kind: 'per-level';
  readonly entries: readonly Value[];
}

interface Variable extends Node {
  readonly kind: 'variable';
  readonly name: string;
  readonly offset: number;
}

/** A `let` or a `@param`. */
export interface Definition extends Node {
  readonly name: string;
  readonly value: Value;
}

/** What percentages refer to. */
export interface Extent {
  readonly cells: number;
  /** As a position, 100% is the last cell. */
  readonly isPosition: boolean;
}

const NO_EXTENT: Extent = { cells: 0, isPosition: false };

/** A run of numbers that a value may come to, all equally likely. */
export interface Outcome {
  readonly low: number;
  readonly high: number;
  readonly scale: number;
  /** The chance of this run. A value's shares add up to 1. */
  readonly share: number;
}

interface Binding {
  readonly definition: Definition;
  readonly fraction: number;
  readonly outer: Scope;
  /** By extent, since a percentage stays one until it is used. */
  readonly results: Map<number, number>;
}

/** Weighing a member of a set takes about as long as painting this many cells. */
const CELLS_PER_MEMBER = 2;

/** The level and the variables that a value can see, and the budget that its rolls count against. */
export class Scope {
  constructor(
    readonly level: number,
    readonly budget?: Budget,
    private readonly binding?: Binding,
  ) {}

  define(definition: Definition, fraction: number): Scope {
    return new Scope(this.level, this.budget, { definition, fraction, outer: this, results: new Map() });
  }

  lookUp(name: string, extent: Extent): number {
    let binding = this.binding;
    while (binding && binding.definition.name !== name) binding = binding.outer.binding;
    if (!binding) throw new Error(`$${name} is not in scope`);
    const key = extent.isPosition ? -extent.cells : extent.cells;
    const result = binding.results.get(key) ?? roll(binding.definition.value, binding.outer, binding.fraction, extent);
    binding.results.set(key, result);
    return result;
  }
}

/** Whether a roll of this value needs a random fraction at all. */
export function isRandom(value: Value): boolean {
  return value.kind === 'span' || value.kind === 'choice' || value.kind === 'per-level';
}

export function roll(value: Value, scope: Scope, fraction: number, extent = NO_EXTENT): number {
  return value.kind === 'constant' ? value.number : pick(outcomes(value, scope, extent), fraction);
}

/** A percentage is rolled in whole cells, so a share is counted in millionths. */
export const WHOLE: Extent = { cells: 1_000_000, isPosition: false };

/** Rolls a percentage as a share of 1. */
export function rollShare(value: Value, scope: Scope, fraction: number): number {
  return roll(value, scope, fraction, WHOLE) / WHOLE.cells;
}

/** All that a value may come to. A variable has been rolled already, and comes to one thing. */
export function outcomes(value: Value, scope: Scope, extent = NO_EXTENT): Outcome[] {
  switch (value.kind) {
    case 'constant':
      return exactly(value.number);
    case 'percentage': {
      const isLastCell = extent.isPosition && value.percent === 100;
      return exactly((isLastCell ? extent.cells - 1 : Math.trunc((value.percent * extent.cells) / 100)) + value.offset);
    }
    case 'variable':
      return exactly(scope.lookUp(value.name, extent) + value.offset);
    case 'per-level':
      return outcomes(value.entries[Math.min(scope.level, value.entries.length) - 1], scope, extent);
    case 'span': {
      const [from, to] = value.ends.map((end) => roll(end, scope, 0, extent));
      return [{ low: Math.min(from, to), high: Math.max(from, to), scale: value.scale, share: 1 }];
    }
    case 'choice':
      return choiceOutcomes(value, scope, extent);
  }
}

/** The number that a fraction from 0 up to 1 selects. */
export function pick(choices: readonly Outcome[], fraction: number): number {
  let rest = fraction;
  let index = 0;
  while (index < choices.length - 1 && rest >= choices[index].share) rest -= choices[index++].share;
  const { low, high, scale, share } = choices[index];
  if (low === high) return low;
  const steps = Math.round((high - low) * scale);
  return (Math.round(low * scale) + Math.min(steps, Math.floor((rest / share) * (steps + 1)))) / scale;
}

function includes(choices: readonly Outcome[], number: number): boolean {
  return choices.some(({ low, high }) => number >= low && number <= high);
}

/** Tells whether a value may come to a number. For a test of many cells, in which a long set counts against the budget. */
export function matcher(value: Value, scope: Scope): (number: number) => boolean {
  const choices = outcomes(value, scope);
  const cost = choices.length >> 3;
  return (number) => {
    if (cost > 0) scope.budget?.spend('cells', cost, value);
    return includes(choices, number);
  };
}

function exactly(number: number): Outcome[] {
  return [{ low: number, high: number, scale: 1, share: 1 }];
}

function choiceOutcomes(choice: Choice, scope: Scope, extent: Extent): Outcome[] {
  const { members } = choice;
  scope.budget?.spend('cells', CELLS_PER_MEMBER * members.length, choice);
  const weights = members.map(({ weight }) => (weight ? Math.max(0, roll(weight, scope, 0)) : 1));
  if (!weights.some((weight) => weight > 0)) weights.fill(1);
  const total = weights.reduce((sum, weight) => sum + weight);
  const result: Outcome[] = [];
  members.forEach(({ value }, index) => {
    if (weights[index] === 0) return;
    for (const { low, high, scale, share } of outcomes(value, scope, extent)) {
      result.push({ low, high, scale, share: (share * weights[index]) / total });
    }
  });
  return result;
}
