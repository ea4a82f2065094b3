import type { Report } from '../../diagnostics/report.js';
import type { Program } from '../program.js';
import { argumentIn, settingsIn } from '../syntax.js';
import { ReferenceResolver } from './references.js';

/** Reports paths whose ends can never be found, whatever is rolled. */
export function checkPaths(program: Program, report: Report): void {
  const { survey, reached } = program;
  for (const { entry, structure, stage } of survey.all('block', 'paths')) {
    if (!structure) continue;
    if (settingsIn(entry, 'to').length === 0 && entry.entries.every(({ range }) => !report.touches(range))) {
      report.error(entry.range, `the path ${entry.name.text} has no to`, 'say where it leads, as in: to tower');
    }
    const uses = survey.usesOf(structure);
    if (reached.has(structure) && structure !== program.root && uses.every(({ kind }) => kind === 'brush')) {
      report.warn(entry.range, `this path is never drawn, because ${structure.name.text} is only used as a brush`);
    }
    const [from, to] = [argumentIn(entry, 'from'), argumentIn(entry, 'to')];
    const resolver = new ReferenceResolver(program, report, structure, stage);
    if (from?.kind === 'word') resolver.mostMatches(from);
    if (to?.kind !== 'word') continue;
    if (resolver.mostMatches(to) === 1 && from?.kind === 'word' && from.text === to.text) {
      const message = `this path can never match: it needs two of ${to.text}, and there is only one`;
      report.error(to.range, message, 'raise its count, or lead the path elsewhere');
    }
  }
}
