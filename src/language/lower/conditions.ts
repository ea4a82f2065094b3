// `@require`.
import type { Bound, Requirement } from '../../graph/nodes/requirement.js';
import type { Program } from '../program.js';
import { type ConditionLine, endsOf, keyOf, type Leaf, membersOf, textOf } from '../syntax.js';
import { traitsOf } from '../variables.js';
import { lowerValue } from './values.js';

/** Those of the main file, and of imports that have no structures. */
export function lowerConditions(program: Program): Requirement[] {
  return program.survey
    .all('condition')
    .filter(({ module }) => module === program.main || module.structures.length === 0)
    .flatMap(({ entry }) => lowerCondition(entry, program) ?? []);
}

function lowerCondition(line: ConditionLine, { vocabulary, variables }: Program): Requirement | undefined {
  const { value, range } = line;
  const key = keyOf(line);
  if (key === 'visits') return value && { kind: 'visits', structures: membersOf(value).map(textOf), range };
  if (key === 'needs') {
    if (value?.kind !== 'word' && value?.kind !== 'variable') return undefined;
    const number = vocabulary.families.get(textOf(value).toUpperCase());
    const element = number === undefined ? lowerValue(value, vocabulary) : { kind: 'constant' as const, number, range };
    return { kind: 'needs', element, range };
  }
  const boundOf = (end: Leaf | undefined): Bound | undefined =>
    end && { value: lowerValue(end, vocabulary), isPercentage: traitsOf(end, variables.global).has('percentage') };
  const [low, high] = endsOf(line)?.map(boundOf) ?? [];
  return { kind: 'measure', measure: key, low, high, range };
}
