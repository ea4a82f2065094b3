import type { Report } from '../../diagnostics/report.js';
import { ORDER_FLAGS, RULE_FLAGS } from '../../graph/rewriting/rule.js';
import { LEAVE_ALONE, symbolReader } from '../lower/maps.js';
import { ROW_BREAK, rowsOf, type StepSyntax, stepsOf } from '../lower/rewrites.js';
import { flagsIn } from '../lower/settings.js';
import type { Program } from '../program.js';
import { flagsOf, keyOf, type Name, type RuleSyntax, settingsIn } from '../syntax.js';
import { ExpressionCheck } from './expression.js';
import { checkCharacters } from './maps.js';

/** Reports rules whose two sides do not go together, and settings that a rule cannot use. */
export function checkRewrites(program: Program, report: Report): void {
  for (const { entry, structure, module } of program.survey.all('block', 'structure', 'finish')) {
    if (keyOf(entry) !== 'rewrite' || !structure) continue;
    const steps = stepsOf(entry);
    if (steps.length === 0 && !entry.entries.some(({ range }) => report.touches(range))) {
      report.error(entry.range, 'this rewrite has no rule', 'write for example: "r| " -> "r|."');
    }
    const symbolOf = symbolReader(program, structure, module);
    const known = new Set([LEAVE_ALONE, ROW_BREAK]);
    const values = new ExpressionCheck(program, report, program.variables.at(structure), structure);
    for (const step of steps) {
      for (const rule of step.line.rules) {
        checkShape(rule, report);
        if (!program.main.isIncomplete)
          for (const side of [rule.from, rule.to]) checkCharacters(side, symbolOf, known, report);
        if (rule.weight) values.check(rule.weight, 'weight');
      }
      checkSettings(step, report);
    }
  }
}

function checkShape({ from, to, range }: RuleSyntax, report: Report): void {
  const sizeOf = (side: Name): string => `${rowsOf(side)[0].length}x${rowsOf(side).length}`;
  const isRagged = (side: Name): boolean => new Set(rowsOf(side).map(({ length }) => length)).size > 1;
  const fill = `fill the shorter with ${LEAVE_ALONE}, which matches any cell and paints nothing`;
  const [empty, ragged] = [[from, to].find(({ text }) => /^\|*$/.test(text)), [from, to].find(isRagged)];
  if (empty) report.error(empty.range, 'this pattern has no cells', 'write a character for each, and | between rows');
  else if (ragged) report.error(ragged.range, 'the rows of this pattern differ in length', fill);
  else if (sizeOf(from) !== sizeOf(to)) {
    report.error(to.range, `this pattern is ${sizeOf(to)}, but the one that it replaces is ${sizeOf(from)}`, fill);
  } else if (from.text === to.text || /^[?|]*$/.test(to.text)) {
    report.error(range, 'this rule changes nothing', 'put another character in a cell of its right side');
  }
}

function checkSettings({ own, all }: StepSyntax, report: Report): void {
  for (const key of ['count', 'chance']) {
    const [first, second] = settingsIn(own, key);
    const notes = first && [{ message: 'the first is here', range: first.name.range }];
    if (second)
      report.warn(second.name.range, `${key} is given twice for one rule, and the last one counts`, undefined, notes);
  }
  const orders = settingsIn(all, 'flags')
    .flatMap(({ args }) => flagsOf(args[0]))
    .filter(({ text }) => ORDER_FLAGS.some((flag) => flag === text.toUpperCase()));
  const other = orders.find(({ text }) => text.toUpperCase() !== orders[0].text.toUpperCase());
  if (other)
    report.error(
      other.range,
      `${other.text.toUpperCase()} cannot go with ${orders[0].text.toUpperCase()}`,
      'keep one of them',
    );
  const [chance] = settingsIn(own, 'chance');
  const hasBadFlags = settingsIn(all, 'flags').some(({ range }) => report.touches(range));
  if (chance && !hasBadFlags && !flagsIn(all, 'flags', RULE_FLAGS).includes('ALL')) {
    const hint = 'add flags ALL, or limit the rule with count';
    report.error(chance.name.range, 'chance is for a rule that applies all its matches at once', hint);
  }
}
