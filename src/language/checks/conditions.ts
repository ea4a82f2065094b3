import { didYouMean, type SourceRange } from '../../diagnostics/diagnostics.js';
import type { Report } from '../../diagnostics/report.js';
import { CONDITION_KINDS, ENTERED, NARROWING_SIGN, type Operands } from '../../graph/condition-table.js';
import type { Step } from '../../graph/conditions.js';
import { type Measure, STACK_SIGN } from '../../graph/vocabulary.js';
import type { Module } from '../modules.js';
import type { Program } from '../program.js';
import { familyNamed, readStep } from '../steps.js';
import { type ConditionLine, endsOf, keyOf, type Leaf, membersOf, textOf } from '../syntax.js';
import { ExpressionCheck } from './expression.js';

type OperandCheck = (line: ConditionLine, program: Program, report: Report, module: Module) => void;

const OPERAND_CHECKS: Readonly<Record<keyof Operands, OperandCheck>> = {
  element: checkElement,
  structures: checkStructures,
  events: checkEvents,
};

/** Reports lines of `@require` that name nothing known, or that no cave could meet. */
export function checkConditions(program: Program, report: Report): void {
  const { measures, mechanics } = program.vocabulary;
  for (const { entry, module } of program.survey.all('condition')) {
    const key = keyOf(entry);
    const measure = measures.find(({ name }) => name === key);
    const kind = CONDITION_KINDS.get(key);
    if (measure) checkMeasure(entry, measure, program, report);
    else if (kind && mechanics) OPERAND_CHECKS[kind.takes](entry, program, report, module);
    else {
      const known = [...measures.map(({ name }) => name), ...(mechanics ? CONDITION_KINDS.keys() : [])];
      const { text, range } = entry.name;
      const hint = known.length > 0 ? `expected one of ${known.join(', ')}` : `${program.game} has no measures`;
      if (kind) report.error(range, `${program.game} cannot check ${key}`, hint);
      else report.error(range, `unknown measure ${text}`, didYouMean(text, known) ?? hint);
    }
  }
}

function refuse(line: ConditionLine, noun: string, example: string, report: Report): void {
  const { value, range } = line;
  const hint = `write for example: ${keyOf(line)} ${example}`;
  if (value) report.error(value.range, `expected ${noun}, found ${textOf(value)}`, hint);
  else report.error(range, `${keyOf(line)} lacks ${noun}`, hint);
}

function checkMeasure(line: ConditionLine, measure: Measure, program: Program, report: Report): void {
  const ends = endsOf(line);
  if (!ends) refuse(line, 'a range', measure.isShare ? '10~30%' : '10~30', report);
  const values = new ExpressionCheck(program, report, program.variables.global);
  for (const end of ends ?? []) {
    if (end && !report.touches(end.range)) values.check(end, measure.isShare ? 'number' : 'decimal');
    if (end && !report.touches(end.range)) checkEnd(end, measure, report);
  }
}

function checkEnd(end: Leaf, { name, isShare, most = Infinity }: Measure, report: Report): void {
  if (end.kind !== 'number') return;
  const number = end.isPercentage ? end.number / 100 : end.number;
  if (end.offset !== 0) report.error(end.range, 'a share takes no offset');
  else if (number < 0) report.error(end.range, `${name} is never below 0`);
  else if (number > most) {
    const hint = isShare && !end.isPercentage ? `did you mean ${textOf(end)}%?` : undefined;
    report.error(end.range, `${name} is never above ${isShare ? '1, or 100%' : most}`, hint);
  }
}

function checkElement(line: ConditionLine, program: Program, report: Report): void {
  const { value } = line;
  const { vocabulary, variables } = program;
  if (value?.kind === 'variable') new ExpressionCheck(program, report, variables.global).check(value, 'elements');
  else if (value?.kind !== 'word' || value.text.includes(STACK_SIGN)) {
    refuse(line, 'one element', vocabulary.mechanics?.typicalNeed ?? vocabulary.names[0], report);
  } else if (familyNamed(value.text, vocabulary) === undefined) {
    const hint = didYouMean(
      value.text,
      [...vocabulary.traits.families.keys(), ...vocabulary.names],
      vocabulary.misnomers,
    );
    report.error(value.range, `unknown element ${value.text}`, hint);
  }
}

function checkStructures(line: ConditionLine, program: Program, report: Report, module: Module): void {
  const names = line.value ? membersOf(line.value) : [];
  if (names.length === 0 || names.some(({ kind }) => kind !== 'word')) {
    refuse(line, 'the name of a structure', 'den', report);
  } else if (knowsPlaces(module, program)) {
    for (const name of names) checkPlaced(textOf(name), name.range, program, report);
  }
}

/** The conditions of an imported generator do not apply, and a library has no root to place anything. */
function knowsPlaces(module: Module, { root, main }: Program): boolean {
  return root !== undefined && !main.isIncomplete && (module === main || module.structures.length === 0);
}

function checkEvents(line: ConditionLine, program: Program, report: Report, module: Module): void {
  const { value } = line;
  const words = value ? membersOf(value) : [];
  const hasWeights = value?.kind === 'set' && value.members.some(({ weight }) => weight);
  if (words.length === 0 || hasWeights || words.some(({ kind }) => kind !== 'word')) {
    refuse(line, 'a list of events', `${ENTERED}${NARROWING_SIGN}den, collected`, report);
    return;
  }
  const steps = words.map((word) => readStep(textOf(word), program));
  steps.forEach((step, index) => {
    const { range } = words[index];
    const twin = steps.slice(0, index).find((other) => includes(other, step) || includes(step, other));
    if (twin) {
      const hint = 'only the first of each event counts, so narrow the two to different elements or structures';
      report.error(range, `one event can be both ${twin.text} and ${step.text}`, hint);
    } else checkStep(step, range, knowsPlaces(module, program), program, report);
  });
}

/** Whether every event of the narrow step is one of the wide step too. */
function includes(wide: Step, narrow: Step): boolean {
  return (
    wide.kind === narrow.kind &&
    (wide.element === undefined || wide.element === narrow.element) &&
    (!wide.structures || (narrow.structures?.every((name) => wide.structures?.includes(name)) ?? false))
  );
}

export function checkStep(step: Step, range: SourceRange, hasPlaces: boolean, program: Program, report: Report): void {
  const { vocabulary, survey, main } = program;
  const kinds = vocabulary.mechanics?.events.map(({ name }) => name) ?? [];
  const [kind, ...names] = step.text.split(NARROWING_SIGN);
  const structures = step.structures ?? [];
  if (!kinds.includes(step.kind)) {
    const hint = didYouMean(kind, kinds) ?? `expected one of ${kinds.join(', ')}`;
    report.error(range, `unknown event ${kind || step.text}`, hint);
  } else if (names.length - structures.length > 1) {
    report.error(range, `${step.text} names several elements`, 'an event happens to one');
  } else if (hasPlaces) {
    for (const name of structures) {
      if (survey.structures.some((structure) => structure.name.text === name)) {
        checkPlaced(name, range, program, report);
        continue;
      }
      const known = [...main.visible.keys(), ...vocabulary.traits.families.keys(), ...vocabulary.names];
      report.error(range, `unknown element or structure ${name}`, didYouMean(name, known, vocabulary.misnomers));
    }
  }
}

function checkPlaced(text: string, range: SourceRange, { survey, reached, main }: Program, report: Report): void {
  const named = survey.structures.filter(({ name }) => name.text === text);
  const uses = named.flatMap((structure) => survey.usesOf(structure));
  if (named.length === 0) {
    report.error(range, `unknown structure ${text}`, didYouMean(text, main.visible.keys()));
  } else if (!uses.some(({ owner, kind }) => reached.has(owner) && kind !== 'brush')) {
    report.error(range, `${text} can never be visited: no relation places it`, `add ${text} { } to a relations block`);
  }
}
