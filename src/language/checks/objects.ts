import type { Report } from '../../diagnostics/report.js';
import { resolveObject } from '../../graph/objects/index.js';
import { readObjectLine, typeOfRole } from '../objects.js';
import type { Program } from '../program.js';
import { leavesOf } from '../syntax.js';
import { ExpressionCheck } from './expression.js';

/** Reports mistakes in the lines of `objects` blocks. */
export function checkObjects(program: Program, report: Report): void {
  for (const { entry, structure } of program.survey.all('object')) {
    const environment = program.variables.at(entry, structure);
    const values = new ExpressionCheck(program, report, environment, structure);
    // Which word is which argument depends on what the variables hold.
    const leaves = entry.command.words.flatMap((word) => (word.form === 'other' ? [] : leavesOf(word.value)));
    if (leaves.filter((leaf) => leaf.kind === 'variable' && !values.isDefined(leaf)).length > 0) continue;

    const { command, faults } = readObjectLine(entry, environment, program.vocabulary);
    // A `.bd` file is forgiven a word too many, because others wrote it. Here it is a slip that would go unseen.
    for (const fault of faults) report.add({ ...fault, severity: 'error' });
    if (!command) continue;
    resolveObject(
      command,
      (value, role) => values.check(value, typeOfRole(role)),
      (value) => values.check(value, 'elements'),
    );
  }
}
