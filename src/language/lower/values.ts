import { isOperator } from '../../graph/arithmetic.js';
import type { Definition, Value } from '../../graph/value.js';
import { EMPTY } from '../../graph/value.js';
import { readElement, type Vocabulary } from '../../graph/vocabulary.js';
import { type Block, type Expression, expressionIn, variablesIn } from '../syntax.js';
import { type DefinitionSyntax, definitionsIn } from '../variables.js';

export function lowerValue(expression: Expression, vocabulary: Vocabulary): Value {
  const { range } = expression;
  const lower = (part: Expression): Value => lowerValue(part, vocabulary);
  switch (expression.kind) {
    case 'number': {
      const { number, offset, isPercentage } = expression;
      return isPercentage
        ? { kind: 'percentage', percent: number, offset, range }
        : { kind: 'constant', number, range };
    }
    case 'word': {
      const element = readElement(expression.text, vocabulary);
      return { kind: 'constant', number: typeof element === 'number' ? element : EMPTY, range };
    }
    case 'variable':
      return { kind: 'variable', name: expression.name, offset: expression.offset, range };
    case 'span': {
      const [from, to] = expression.ends;
      return {
        kind: 'span',
        ends: [lower(from), lower(to)],
        scale: 10 ** Math.max(decimals(from), decimals(to)),
        range,
      };
    }
    case 'calculation': {
      const { text } = expression.operator;
      // An unknown operator has been reported already. Any will do in its place, since such a file is never drawn.
      const operator = isOperator(text) ? text : 'min';
      return { kind: 'calculation', operator, operands: expression.operands.map(lower), range };
    }
    case 'per-level':
      return { kind: 'per-level', entries: expression.entries.map(lower), range };
    case 'set': {
      const members = expression.members.map(({ value, weight }) => ({
        value: lower(value),
        weight: weight && lower(weight),
      }));
      return { kind: 'choice', members, range };
    }
  }
}

export function lowerDefinitions(definitions: readonly DefinitionSyntax[], vocabulary: Vocabulary): Definition[] {
  return definitions.flatMap(({ name, value, setting }) =>
    value ? [{ name: name.text, value: lowerValue(value, vocabulary), range: setting.range }] : [],
  );
}

/** A structure's own, with those marked that are needed before it has a size. */
export function lowerLets(structure: Block, vocabulary: Vocabulary): Definition[] {
  const lets = definitionsIn(structure, 'let');
  const needed = new Set(
    ['size_x', 'size_y', 'depth'].flatMap((key) => expressionIn(structure, key) ?? []).flatMap(variablesIn),
  );
  const forSize = new Set<string>();
  for (const { name, value } of lets.toReversed()) {
    if (!value || !needed.has(name.text)) continue;
    forSize.add(name.text);
    for (const used of variablesIn(value)) needed.add(used);
  }
  return lowerDefinitions(lets, vocabulary).map((definition) => ({
    ...definition,
    isForSize: forSize.has(definition.name),
  }));
}

function decimals(end: Expression): number {
  return end.kind === 'number' && !end.isPercentage ? end.decimals : 0;
}
