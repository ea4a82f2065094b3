import { EMPTY, type StampRule } from '../canvas.js';
import type { Instance } from '../instance.js';
import { matcher, type Node, type Value } from '../value.js';

/** One line of a `replace` block. A cell matches if it holds anything that the value may come to. */
export interface Match extends Node {
  readonly field: 'element' | 'id1' | 'id2';
  readonly value: Value;
}

export function stampRule({ structure, scope, shared }: Instance): StampRule {
  const writesOnEmpty = !structure.flags.has('IGNORE_EMPTY');
  if (!structure.replace) {
    const overlaps = structure.flags.has('OVERLAP');
    return (cell) => (cell ? overlaps : writesOnEmpty);
  }
  const lines = structure.replace.map(({ field, value }) => ({ field, matches: matcher(value, scope) }));
  shared.budget.spend('cells', lines.length, structure);
  const cost = lines.length >> 2;
  return (cell) => {
    if (!cell) return writesOnEmpty;
    if (cost > 0) shared.budget.spend('cells', cost, structure);
    return lines.some(({ field, matches }) => matches(cell[field] ?? EMPTY));
  };
}
