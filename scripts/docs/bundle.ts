// What the pages about the bundled structure files share.
import type { Source } from '../../dist/diagnostics/diagnostics.js';
import type { Outline } from '../../dist/language/outline.js';
import { checkStructure } from '../../dist/node/reading/inputs.js';
import { type Generator, prepareGenerator } from '../../dist/pipeline/generators/generator.js';
import { codes, prose, table } from './markdown.js';

export function generatorFrom(source: Source): Generator {
  return prepareGenerator(checkStructure({ kind: 'structure', name: 'example', source }, {}).recipe);
}

export function paramTable({ params }: Outline): string {
  if (params.length === 0) return '';
  const rows = params.map((param) => [codes([param.name]), codes([param.default]), prose(param.description)]);
  return table(['parameter', 'default', 'meaning'], rows);
}
