import { didYouMean, type SourceRange } from '../../grid/diagnostics.js';
import type { Report } from '../../grid/report.js';
import { type Measure, STACK_SIGN } from '../../grid/vocabulary.js';
import type { Module } from '../modules.js';
import type { Program } from '../program.js';
import { type ConditionLine, endsOf, keyOf, type Leaf, membersOf, textOf } from '../syntax.js';
import { ExpressionCheck } from './expression.js';

/** Reports lines of `@require` that name nothing known, or that no cave could meet. */
export function checkConditions(program: Program, report: Report): void {
  const { measures } = program.vocabulary;
  for (const { entry, module } of program.survey.all('condition')) {
    const key = keyOf(entry);
    const measure = measures.find(({ name }) => name === key);
    if (measure) checkMeasure(entry, measure, program, report);
    else if (key === 'needs') checkNeeds(entry, program, report);
    else if (key === 'visits') checkVisits(entry, module, program, report);
    else {
      const known = [...measures.map(({ name }) => name), 'needs', 'visits'];
      const { text, range } = entry.name;
      report.error(range, `unknown measure ${text}`, didYouMean(text, known) ?? `expected one of ${known.join(', ')}`);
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

function checkNeeds(line: ConditionLine, program: Program, report: Report): void {
  const { value } = line;
  const { vocabulary, variables } = program;
  if (value?.kind === 'variable') new ExpressionCheck(program, report, variables.global).check(value, 'elements');
  else if (value?.kind !== 'word' || value.text.includes(STACK_SIGN)) {
    refuse(line, 'one element', vocabulary.typicalNeed, report);
  } else if (!vocabulary.families.has(value.text.toUpperCase()) && vocabulary.find(value.text) === undefined) {
    const hint = didYouMean(value.text, [...vocabulary.families.keys(), ...vocabulary.names], vocabulary.misnomers);
    report.error(value.range, `unknown element ${value.text}`, hint);
  }
}

function checkVisits(line: ConditionLine, module: Module, program: Program, report: Report): void {
  const names = line.value ? membersOf(line.value) : [];
  if (names.length === 0 || names.some(({ kind }) => kind !== 'word')) {
    refuse(line, 'the name of a structure', 'den', report);
    return;
  }
  const { root, main } = program;
  // The conditions of an imported generator do not apply, and a library has no root to place anything.
  if (!root || main.isIncomplete || (module !== main && module.structures.length > 0)) return;
  for (const name of names) checkPlaced(textOf(name), name.range, program, report);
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
