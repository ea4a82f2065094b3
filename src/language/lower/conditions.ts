// `@require`.
import { CONDITION_KINDS, type ConditionRow, type Operands } from '../../graph/condition-table.js';
import type { Bound, Requirement } from '../../graph/nodes/requirement.js';
import type { Program } from '../program.js';
import { readStep } from '../steps.js';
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

type Written = NonNullable<ConditionLine['value']>;

const OPERAND_READERS: { [Form in keyof Operands]: (value: Written, program: Program) => Operands[Form] | undefined } =
  {
    element(value, { vocabulary }) {
      if (value.kind !== 'word' && value.kind !== 'variable') return undefined;
      const number = vocabulary.traits.families.get(textOf(value).toUpperCase());
      return number === undefined ? lowerValue(value, vocabulary) : { kind: 'constant', number, range: value.range };
    },
    structures: (value) => membersOf(value).map(textOf),
    events: (value, program) => membersOf(value).map((word) => readStep(textOf(word), program)),
  };

function lowerDemand<Form extends keyof Operands>(
  line: ConditionLine,
  { takes, asks, reason, remedy }: ConditionRow<Form>,
  program: Program,
): Requirement | undefined {
  const { value, range } = line;
  const operand = value && OPERAND_READERS[takes](value, program);
  if (!value || !operand) return undefined;
  const text = `${keyOf(line)} ${membersOf(value).map(textOf).join(', ')}`;
  return { ...asks(operand), text, range, reason, remedy };
}

function lowerCondition(line: ConditionLine, program: Program): Requirement | undefined {
  const { vocabulary, variables } = program;
  const { range } = line;
  const key = keyOf(line);
  const kind = CONDITION_KINDS.get(key);
  if (kind) return lowerDemand<keyof Operands>(line, kind, program);
  const boundOf = (end: Leaf | undefined): Bound | undefined =>
    end && { value: lowerValue(end, vocabulary), isPercentage: traitsOf(end, variables.global).has('percentage') };
  const [low, high] = endsOf(line)?.map(boundOf) ?? [];
  return { kind: 'measure', measure: key, low, high, range };
}
