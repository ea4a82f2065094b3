import { EMPTY } from '../../graph/canvas.js';
import type { Definition, Value } from '../../graph/value.js';
import { readElement, type Vocabulary } from '../../grid/vocabulary.js';
import type { Expression, Leaf } from '../syntax.js';
import type { DefinitionSyntax } from '../variables.js';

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

function decimals(end: Leaf): number {
  return end.kind === 'number' && !end.isPercentage ? end.decimals : 0;
}
