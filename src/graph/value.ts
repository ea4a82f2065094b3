import { calculate, type Operator } from './arithmetic.js';
import type { Budget } from './budget.js';
import { builtInOf, type Facts, NO_FACTS } from './facts.js';
import type { Node } from './node.js';

/** Stands among elements for a cell that nothing has painted. */
export const EMPTY = 0xffff;

export type Value = Constant | Percentage | Span | Choice | PerLevel | Variable | Calculation;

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

interface Calculation extends Node {
  readonly kind: 'calculation';
  readonly operator: Operator;
  readonly operands: readonly Value[];
}

/** A `let` or a `@param`. */
export interface Definition extends Node {
  readonly name: string;
  readonly value: Value;
  /** Whether its structure's size depends on it, so that it cannot know that size. */
  readonly isForSize?: boolean;
}

/** What percentages refer to. */
export interface Extent {
  readonly cells: number;
  /** As a position, 100% is the last cell. */
  readonly isPosition: boolean;
}

const NO_EXTENT: Extent = { cells: 0, isPosition: false };

/** A run of numbers that a value may come to, all equally likely. */
export interface PossibleRange {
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
/** What an operand of a calculation costs, and each pair of numbers that two random operands make, in cells painted. */
const CELLS_PER_OPERAND = 10;
const CELLS_PER_PAIR = 40;

/** The level and the variables that a value can see, and the budget that its rolls count against. */
export class Scope {
  constructor(
    readonly level: number,
    readonly budget?: Budget,
    private readonly binding?: Binding,
    readonly facts: Facts = NO_FACTS,
  ) {}

  /** The same variables, for another box. */
  seeing(facts: Facts): Scope {
    return facts === this.facts ? this : new Scope(this.level, this.budget, this.binding, facts);
  }

  define(definition: Definition, fraction: number): Scope {
    return new Scope(this.level, this.budget, { definition, fraction, outer: this, results: new Map() }, this.facts);
  }

  lookUp(name: string, extent: Extent): number {
    let binding = this.binding;
    while (binding && binding.definition.name !== name) binding = binding.outer.binding;
    if (!binding) return this.builtIn(name);
    const key = extent.isPosition ? -extent.cells : extent.cells;
    const result = binding.results.get(key) ?? roll(binding.definition.value, binding.outer, binding.fraction, extent);
    binding.results.set(key, result);
    return result;
  }

  private builtIn(name: string): number {
    const builtIn = builtInOf(name);
    if (!builtIn) throw new Error(`$${name} is not in scope`);
    return builtIn === 'level' ? this.level : this.facts[builtIn];
  }
}

/** Whether a roll of this value needs a random fraction at all. */
export function isRandom(value: Value): boolean {
  if (value.kind === 'calculation') return value.operands.some(isRandom);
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
export function outcomes(value: Value, scope: Scope, extent = NO_EXTENT): PossibleRange[] {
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
      const [froms, tos] = value.ends.map((end) => outcomes(end, scope, extent));
      return pairsOf(froms, tos, value, scope).map(([from, to, share]) => ({
        low: Math.min(from, to),
        high: Math.max(from, to),
        scale: value.scale,
        share,
      }));
    }
    case 'calculation':
      return calculatedOutcomes(value, scope, extent);
    case 'choice':
      return choiceOutcomes(value, scope, extent);
  }
}

/** The number that a fraction from 0 up to 1 selects. */
export function pick(choices: readonly PossibleRange[], fraction: number): number {
  let rest = fraction;
  let index = 0;
  while (index < choices.length - 1 && rest >= choices[index].share) rest -= choices[index++].share;
  const { low, high, scale, share } = choices[index];
  if (low === high) return low;
  const steps = Math.round((high - low) * scale);
  return (Math.round(low * scale) + Math.min(steps, Math.floor((rest / share) * (steps + 1)))) / scale;
}

function includes(choices: readonly PossibleRange[], number: number): boolean {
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

function exactly(number: number): PossibleRange[] {
  return [{ low: number, high: number, scale: 1, share: 1 }];
}

/** Each number of one value with each of another, and the chance of the two together. */
function pairsOf(
  firsts: readonly PossibleRange[],
  seconds: readonly PossibleRange[],
  node: Node,
  { budget }: Scope,
): [first: number, second: number, share: number][] {
  const length = ({ low, high, scale }: PossibleRange): number => Math.round((high - low) * scale) + 1;
  const total = (runs: readonly PossibleRange[]): number => runs.reduce((sum, run) => sum + length(run), 0);
  const pairs = total(firsts) * total(seconds);
  if (pairs === 1) return [[firsts[0].low, seconds[0].low, 1]];
  budget?.spend('cells', CELLS_PER_PAIR * pairs, node);
  const numbers = (runs: readonly PossibleRange[]): [number: number, share: number][] =>
    runs.flatMap((run) =>
      Array.from({ length: length(run) }, (_, step): [number, number] => [
        step === 0 ? run.low : (Math.round(run.low * run.scale) + step) / run.scale,
        run.share / length(run),
      ]),
    );
  const others = numbers(seconds);
  return numbers(firsts).flatMap(([first, share]) =>
    others.map(([second, otherShare]): [number, number, number] => [first, second, share * otherShare]),
  );
}

/** All results are listed, so that a calculation too takes one fraction, and can be matched against. */
function calculatedOutcomes(value: Calculation, scope: Scope, extent: Extent): PossibleRange[] {
  const { operator, range } = value;
  scope.budget?.spend('cells', CELLS_PER_OPERAND * value.operands.length, value);
  const [first, ...rest] = value.operands.map((operand) => outcomes(operand, scope, extent));
  return (rest.length > 0 ? rest : [exactly(0)]).reduce((sofar, next) => {
    const shares = new Map<number, number>();
    for (const [a, b, share] of pairsOf(sofar, next, value, scope)) {
      const result = calculate(operator, a, b, range);
      shares.set(result, (shares.get(result) ?? 0) + share);
    }
    return [...shares].map(([result, share]) => ({ low: result, high: result, scale: 1, share }));
  }, first);
}

function choiceOutcomes(choice: Choice, scope: Scope, extent: Extent): PossibleRange[] {
  const { members } = choice;
  scope.budget?.spend('cells', CELLS_PER_MEMBER * members.length, choice);
  const weights = members.map(({ weight }) => (weight ? Math.max(0, roll(weight, scope, 0)) : 1));
  if (!weights.some((weight) => weight > 0)) weights.fill(1);
  const total = weights.reduce((sum, weight) => sum + weight);
  const result: PossibleRange[] = [];
  members.forEach(({ value }, index) => {
    if (weights[index] === 0) return;
    for (const { low, high, scale, share } of outcomes(value, scope, extent)) {
      result.push({ low, high, scale, share: (share * weights[index]) / total });
    }
  });
  return result;
}
