// Turns the Peggy grammars into parsers, which are written beside the code that uses them and are not committed.
import { readFileSync, writeFileSync } from 'node:fs';
import peggy from 'peggy';

interface Parser {
  /** Files under `grammar/`. The first has the start rule; the others add rules to it. */
  readonly grammars: readonly string[];
  readonly output: string;
}

const PARSERS: readonly Parser[] = [
  { grammars: ['structure.peggy', 'objects.peggy'], output: 'src/language/structure.parser.ts' },
  { grammars: ['bdcff-object.peggy', 'objects.peggy'], output: 'src/games/boulderdash/formats/object.parser.ts' },
  { grammars: ['c4.peggy'], output: 'src/games/chips/formats/text/c4.parser.ts' },
  { grammars: ['amiga.peggy'], output: 'src/games/boulderdash/formats/amiga/amiga.parser.ts' },
  { grammars: ['kouriku.peggy'], output: 'src/games/kouriku/formats/kouriku.parser.ts' },
];

for (const { grammars, output } of PARSERS) {
  const sources = grammars.map((name) => ({ source: name, text: readFileSync(`grammar/${name}`, 'utf8') }));
  try {
    const code = peggy.generate(sources, { output: 'source', format: 'es' });
    writeFileSync(output, `// @ts-nocheck\n${code}`);
  } catch (error) {
    if (!(error instanceof peggy.GrammarError || error instanceof peggy.parser.SyntaxError)) throw error;
    console.error(error.format(sources));
    process.exitCode = 1;
  }
}
