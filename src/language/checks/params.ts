import type { Report } from '../../diagnostics/report.js';
import type { Program } from '../program.js';
import { ExpressionCheck } from './expression.js';

/** Reports a `--set` whose value is not of the parameter's kind. */
export function checkParams(program: Program, report: Report): void {
  for (const { setting, value, initial } of program.params) {
    if (!value || !initial || value === initial) continue;
    const values = new ExpressionCheck(program, report, program.variables.at(setting));
    values.check(value, values.isElement(initial) ? 'elements' : 'number');
  }
}
