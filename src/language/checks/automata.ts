import type { Report } from '../../diagnostics/report.js';
import type { Program } from '../program.js';
import { keyOf, settingsIn } from '../syntax.js';

/** Reports an automaton that has nothing to paint with. */
export function checkAutomata({ survey }: Program, report: Report): void {
  for (const { entry } of survey.all('block', 'structure', 'finish')) {
    if (keyOf(entry) !== 'automaton' || entry.entries.some(({ range }) => report.touches(range))) continue;
    if (['alive', 'dead'].every((key) => settingsIn(entry, key).length === 0)) {
      report.error(entry.range, 'this automaton paints nothing', 'add for example: alive WALL  dead DIRT');
    }
  }
}
