import type { StampRule } from '../canvas.js';
import type { Instance } from '../instance.js';
import { EMPTY, matcher } from '../value.js';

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
