import { didYouMean } from '../../diagnostics/diagnostics.js';
import type { Report } from '../../diagnostics/report.js';
import { optionName } from '../options.js';
import type { Program } from '../program.js';

/** Reports that no single structure is the root. */
export function checkRoot({ root, rootCandidates, main, options }: Program, report: Report): void {
  if (root) return;
  const option = optionName('structure', options);
  const names = main.structures.map(({ name }) => name.text);
  if (options.structure !== undefined) {
    const hint = main.visible.has(options.structure)
      ? `an imported one cannot be the root, so place it: start { relations { ${options.structure} { } } }`
      : (didYouMean(options.structure, names) ??
        (names.length > 0 ? `its structures are ${names.join(', ')}` : undefined));
    report.error(undefined, `${option}: ${main.source.name} has no structure ${options.structure}`, hint);
    return;
  }
  // A cycle or a misspelt name also hides the root, and that has been reported.
  if (report.errorCount > 0) return;
  if (rootCandidates.length === 0) {
    const start = { line: 1, column: 1 };
    const range = { source: main.source, start, end: start };
    report.error(range, 'this file has no structure to draw', 'add one, such as: start { element DIRT }');
  } else {
    const message = `the root could be any of ${rootCandidates.map(({ name }) => name.text).join(', ')}`;
    report.error(rootCandidates[0].range, message, `name one of them start, or choose one with ${option}`);
  }
}
