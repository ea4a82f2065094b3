// Embeds Kouriku Snow's standard tiles in a module, which is not committed, because a browser has no files to read.
import { readFileSync, writeFileSync } from 'node:fs';
import { decodeText } from '../src/grid/text.js';

const name = 'structures/kouriku/standard.tiles';
const source = JSON.stringify({ name, text: decodeText(readFileSync(name)) });
writeFileSync('src/games/kouriku/formats/standard.embedded.ts', `export const STANDARD_SOURCE = ${source};\n`);
