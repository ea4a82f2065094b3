import type { Program } from '../program.js';
import type { Report } from '../report.js';
import { ruleOf } from '../schema.js';
import { asExpression } from '../syntax.js';
import { ExpressionCheck } from './expression.js';

/** Reports unknown elements and variables, and values of the wrong type, in settings and legends. */
export function checkValues(program: Program, report: Report): void {
  const { outline, variables } = program;
  for (const { entry, context, structure } of outline.all('setting')) {
    const values = new ExpressionCheck(program, report, variables.at(entry, structure));
    ruleOf(entry, context)?.takes.forEach((type, index) => {
      const value = asExpression(entry.args[index]);
      if (!value || typeof type === 'object' || type === 'name' || type === 'reference' || type === 'string') return;
      if (type === 'any') values.checkEither(value, 'number');
      else values.check(value, type);
    });
  }
  for (const { entry } of outline.all('legend')) {
    const value = asExpression(entry.value);
    if (value) new ExpressionCheck(program, report, variables.global).check(value, 'elements');
  }
}
