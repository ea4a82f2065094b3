import type { Report } from '../../diagnostics/report.js';
import type { Program } from '../program.js';
import { RESERVED_WORDS } from '../schema.js';
import { definitionsIn } from '../variables.js';

/** Reports structures, variables and parameters that are named with a reserved word. */
export function checkNames({ survey, modules }: Program, report: Report): void {
  const named = [
    ...survey.structures,
    ...survey.all('block').flatMap(({ entry }) => definitionsIn(entry, 'let')),
    ...modules.flatMap((module) => definitionsIn(module, '@param')),
  ];
  for (const { name } of named) {
    if (RESERVED_WORDS.includes(name.text.toLowerCase())) {
      report.error(name.range, `${name.text} is a reserved word`, 'choose another name');
    }
  }
}
