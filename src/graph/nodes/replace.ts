import { EMPTY, type StampRule } from '../canvas.js';
import type { Instance } from '../instance.js';
import { includes, type Node, outcomes, type Value } from '../value.js';

/** One line of a `replace` block. A cell matches if it holds anything that the value may come to. */
export interface Match extends Node {
  readonly field: 'element' | 'id1' | 'id2';
  readonly value: Value;
}

export function stampRule({ structure, scope }: Instance): StampRule {
  const writesOnEmpty = !structure.flags.has('IGNORE_EMPTY');
  if (!structure.replace) {
    const overlaps = structure.flags.has('OVERLAP');
    return (cell) => (cell ? overlaps : writesOnEmpty);
  }
  const lines = structure.replace.map(({ field, value }) => ({ field, choices: outcomes(value, scope) }));
  return (cell) => (cell ? lines.some(({ field, choices }) => includes(choices, cell[field] ?? EMPTY)) : writesOnEmpty);
}
