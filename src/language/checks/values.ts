import type { Report } from '../../diagnostics/report.js';
import type { Program } from '../program.js';
import { ruleOf, type SettingRule } from '../schema.js';
import { asExpression, type Expression, keyOf, leavesOf, textOf } from '../syntax.js';
import { type Environment, numberOutside } from '../variables.js';
import { ExpressionCheck } from './expression.js';

/** Reports unknown elements and variables, and values of the wrong type, in settings and legends. */
export function checkValues(program: Program, report: Report): void {
  const { survey, variables } = program;
  for (const { entry, context, structure } of survey.all('setting')) {
    const environment = variables.at(entry, structure);
    const values = new ExpressionCheck(program, report, environment, structure);
    const rule = ruleOf(entry, context);
    rule?.takes.forEach((type, index) => {
      const value = asExpression(entry.args[index]);
      if (!value || typeof type === 'object' || type === 'reference' || type === 'string') return;
      if (type === 'name' || type === 'names') return;
      if (type === 'any') values.checkEither(value, 'number');
      else if (type !== 'good') values.check(value, type);
      else if (value.kind === 'variable') values.check(value, 'elements');
      if (rule.bounds && !report.touches(value.range))
        checkBounds(value, keyOf(entry), rule.bounds, environment, report);
    });
  }
  for (const { entry, structure } of survey.all('legend')) {
    const value = asExpression(entry.value);
    if (value) new ExpressionCheck(program, report, variables.at(entry, structure), structure).check(value, 'elements');
  }
}

function checkBounds(
  value: Expression,
  key: string,
  { least, most = Infinity }: NonNullable<SettingRule['bounds']>,
  environment: Environment,
  report: Report,
): void {
  for (const leaf of leavesOf(value)) {
    if (leaf.kind === 'word') continue;
    const number = leaf.kind === 'number' ? leaf.number : numberOutside(leaf, { least, most }, environment);
    if (number === undefined || (number >= least && number <= most)) continue;
    const rule = `${key} is never ${number < least ? `below ${least}` : `above ${most}`}`;
    if (leaf.kind === 'number') report.error(leaf.range, rule);
    // Only a warning, since the roll or the place that gives this number may never come about.
    else report.warn(leaf.range, `${rule}, but ${textOf(leaf)} can be ${number}`);
  }
}
