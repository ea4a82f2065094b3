import { didYouMean } from '../../diagnostics/diagnostics.js';
import type { Report } from '../../diagnostics/report.js';
import { SEAL } from '../../graph/facts.js';
import { OuterNames } from '../outer-names.js';
import type { Program } from '../program.js';
import { variablesIn } from '../syntax.js';
import { definitionsIn } from '../variables.js';

/** Warns of a `let` in a relation or path that nothing reads, such as a misspelt parameter of a library's piece. */
export function checkLets({ survey }: Program, report: Report): void {
  // Any mistake may hide a use.
  if (report.errorCount > 0) return;
  let names: OuterNames | undefined;
  for (const { entry } of survey.all('block', 'relations', 'choose', 'paths', 'split', 'repeat', 'connect', 'stage')) {
    const lets = definitionsIn(entry, 'let');
    if (lets.length === 0) continue;
    names ??= new OuterNames(survey);
    const used = new Set([
      ...names.belowLets(entry),
      ...lets.flatMap(({ value }) => (value ? variablesIn(value) : [])),
    ]);
    const taken = [...used].filter((name) => !name.startsWith(SEAL));
    for (const { name } of lets.filter((definition) => !used.has(definition.name.text))) {
      const hint = didYouMean(name.text, taken) ?? (taken.length > 0 ? `it takes ${taken.join(', ')}` : undefined);
      report.warn(name.range, `${entry.name.text} does not take $${name.text}`, hint);
    }
  }
}
