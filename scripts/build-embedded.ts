// Embeds the bundled files in modules, which are not committed, because a browser has no files to read.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { sep } from 'node:path';
import { decodeText } from '../src/text/decode.js';

function textOf(path: string): string {
  return decodeText(readFileSync(path));
}

function filesOf(folder: string, prefix: string): [string, string][] {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.includes('.'));
  return names.sort().map((name) => [prefix + name.replaceAll(sep, '/'), textOf(`${folder}/${name}`)]);
}

const name = 'structures/kouriku/standard.tiles';
const source = JSON.stringify({ name, text: textOf(name) });
writeFileSync('src/games/kouriku/formats/standard.embedded.ts', `export const STANDARD_SOURCE = ${source};\n`);

const files = [...filesOf('generators', 'generators/'), ...filesOf('structures', 'std/')];
writeFileSync(
  'src/api/bundle.embedded.ts',
  `export const VERSION: string = ${JSON.stringify(JSON.parse(textOf('package.json')).version)};
export const BUNDLED_FILES: ReadonlyMap<string, string> = new Map(${JSON.stringify(files)});\n`,
);
