// Rewrite rules, and the patterns that they come to in one instance.
import type { Point, Size } from '../../grid/geometry.js';
import { type Orientation, orientedElement, orientedPoint, swapped } from '../facings.js';
import type { Node } from '../node.js';
import type { MapSymbol } from '../nodes/map.js';
import type { PossibleRange, Value } from '../value.js';
import { EMPTY } from '../value.js';
import type { Vocabulary } from '../vocabulary.js';

export const RULE_FLAGS = ['ALL', 'LATEST', 'MIRROR', 'FLIP', 'TURN'] as const;
export const ORDER_FLAGS = ['ALL', 'LATEST'] as const;
export type RuleFlag = (typeof RULE_FLAGS)[number];

/** A cell of a rule that is looked at, painted or both. */
interface RuleCell extends Point {
  readonly from: MapSymbol | undefined;
  readonly to: MapSymbol | undefined;
}

/** `"r| " -> "r|."` */
export interface Rule extends Node, Size {
  readonly cells: readonly RuleCell[];
  readonly weight?: Value;
}

export interface PatternCell extends Point {
  /** The elements that it matches. Undefined for any. */
  readonly from: readonly number[] | undefined;
  /** What it is painted with. Undefined to leave it. */
  readonly to: readonly PossibleRange[] | undefined;
}

/** A rule in one orientation, with its characters looked up. */
export interface Pattern extends Size {
  readonly rule: Rule;
  readonly weight: number;
  readonly cells: readonly PatternCell[];
}

const ALL_MIRRORS: readonly Orientation['mirrors'][] = [[], ['x'], ['y'], ['x', 'y']];

export function orientationsOf(flags: ReadonlySet<RuleFlag>): Orientation[] {
  const [mirrors, flips] = [flags.has('MIRROR'), flags.has('FLIP')];
  const all = [false, true].flatMap((transposes) => ALL_MIRRORS.map((axes) => ({ mirrors: axes, transposes })));
  if (flags.has('TURN')) {
    // A mirror or a swap of the axes gives a mirror image, so the turns are the orientations with an even number of them.
    return all.filter((one) => mirrors || flips || (one.mirrors.length + Number(one.transposes)) % 2 === 0);
  }
  return all.filter((one) => !one.transposes && one.mirrors.every((axis) => (axis === 'x' ? mirrors : flips)));
}

/** Orientations that look the same count once. */
export function patternsOf(
  rule: Rule,
  weight: number,
  orientations: readonly Orientation[],
  meaningOf: (symbol: MapSymbol) => readonly PossibleRange[],
  vocabulary: Vocabulary,
): Pattern[] {
  // Painting NONE leaves a cell as it is, so such a cell gives a rule nothing to change.
  const paints = (choices: readonly PossibleRange[] | undefined): readonly PossibleRange[] | undefined =>
    choices?.some(({ low }) => low !== vocabulary.none) ? choices : undefined;
  const plain = rule.cells.map(({ x, y, from, to }): PatternCell => {
    return { x, y, from: from && meaningOf(from).map(({ low }) => low), to: paints(to && meaningOf(to)) };
  });
  if (orientations.length === 1) return [{ rule, weight, width: rule.width, height: rule.height, cells: plain }];

  const patterns: Pattern[] = [];
  for (const orientation of orientations) {
    const image = (element: number): number =>
      element === EMPTY ? element : orientedElement(element, orientation, vocabulary);
    const turned = (outcome: PossibleRange): PossibleRange => {
      const element = image(outcome.low);
      return element === outcome.low ? outcome : { ...outcome, low: element, high: element };
    };
    const cells = plain.map((cell) => {
      const { x, y } = orientedPoint(cell, rule, orientation);
      return { x, y, from: cell.from?.map(image), to: cell.to?.map(turned) };
    });
    cells.sort((a, b) => a.y - b.y || a.x - b.x);
    const { width, height } = orientation.transposes ? swapped(rule) : rule;
    const pattern = { rule, weight, width, height, cells };
    if (!patterns.some((other) => isSame(other, pattern))) patterns.push(pattern);
  }
  return patterns;
}

function isSame(a: Pattern, b: Pattern): boolean {
  const isSameCell = ({ x, y, from, to }: PatternCell, other: PatternCell): boolean =>
    x === other.x &&
    y === other.y &&
    isSameList(from, other.from, (one, two) => one === two) &&
    isSameList(to, other.to, (one, two) => one.low === two.low && one.share === two.share);
  return a.width === b.width && isSameList(a.cells, b.cells, isSameCell);
}

function isSameList<Item>(
  a: readonly Item[] | undefined,
  b: readonly Item[] | undefined,
  isEqual: (one: Item, two: Item) => boolean,
): boolean {
  return a && b ? a.length === b.length && a.every((item, index) => isEqual(item, b[index])) : a === b;
}
