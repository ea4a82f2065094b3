// Reads the bundled structure files.
import { readFileSync } from 'node:fs';
import type { Source } from '../../dist/grid/diagnostics.js';
import type { Outline } from '../../dist/language/outline.js';
import { checkStructure } from '../../dist/node/inputs.js';
import { bundledPath, STRUCTURE_EXTENSION } from '../../dist/node/package.js';
import { type Generator, prepareGenerator } from '../../dist/pipeline/generator.js';
import { codes, prose, table } from './markdown.js';

export function bundledSource(folder: Parameters<typeof bundledPath>[0], name: string): Source {
  const path = bundledPath(folder, name + STRUCTURE_EXTENSION);
  return { name: path, text: readFileSync(path, 'utf8') };
}

export function generatorFrom(source: Source): Generator {
  return prepareGenerator(checkStructure({ kind: 'structure', name: 'example', source }, {}).recipe);
}

export function paramTable({ params }: Outline): string {
  if (params.length === 0) return '';
  const rows = params.map((param) => [codes([param.name]), codes([param.default]), prose(param.description)]);
  return table(['parameter', 'default', 'meaning'], rows);
}
