import type { Report } from '../../diagnostics/report.js';
import type { Program } from '../program.js';
import { Stage } from '../survey.js';
import { blocksIn, keyOf } from '../syntax.js';
import { ReferenceResolver } from './references.js';

/** Reports a `@choose` without alternatives, and an `away` or `reachable` that cannot work. */
export function checkRelations(program: Program, report: Report): void {
  const { survey } = program;
  for (const { entry } of survey.all('block', 'relations')) {
    if (keyOf(entry) === '@choose' && blocksIn(entry).length === 0 && !report.touches(entry.range)) {
      report.error(
        entry.range,
        '@choose has nothing to choose from',
        'list structures, as in: den { weight 3 } vault { }',
      );
    }
  }
  for (const { entry, structure, stage } of survey.all(
    'setting',
    'relation',
    'choose',
    'alternative',
    'part',
    'motif',
  )) {
    const key = keyOf(entry);
    const [reference] = entry.args;
    if (key === 'reachable' && stage !== Stage.Finish) {
      const hint = 'move this relation into finish { relations { … } }';
      report.error(entry.name.range, 'reachable needs the whole cave, so it works only in finish', hint);
    } else if ((key === 'away' || key === 'reachable') && structure && reference?.kind === 'word') {
      new ReferenceResolver(program, report, structure, stage).mostMatches(reference);
    }
  }
}
