import { readdirSync } from 'node:fs';
import { parse } from 'node:path';
import type { Game } from '../../dist/games/game.js';
import { outlineOf } from '../../dist/language/outline.js';
import { bundledLibraries, bundledPath } from '../../dist/node/package.js';
import { bundledSource } from '../../dist/node/reading/bundle.js';
import { paramTable } from './bundle.js';
import { byGame } from './by-game.js';
import { codes, prose, table } from './markdown.js';
import { sheetPath, sizeText } from './specimens.js';

export function libraryPage(): string {
  const groups = byGame('structures', bundledLibraries());
  const link = (file: string): string => `[${file}](#std${file.replaceAll('/', '')})`;
  const index = groups.map(({ game, names }) => [codes([game.name]), names.map(link).join(', ')]);
  return `# The standard library

Ready-made pieces for [structure files](language.md). Import a file, then place its pieces by name. A \`let\` in the relation
sets a [parameter](language.md#pieces-with-parameters) for that use, and a \`@param\` for the whole cave.

\`\`\`cave
@import "std/grounds"
@import "std/dens"
@import "std/colors/frost"
@param ground_rocks 20

start {
  relations {
    stony_ground { }
    urn { flags OVERLAP|APART  count 3  x 2~75%  y 2~55%  let den_wall STEELWALL }
  }
}
\`\`\`

A size is width by height, with the default parameters. _Fills_ means that it follows the parent's, so give the relation a
\`size_x\` or \`size_y\` for less. The sheets show each piece in a parent of its game's default size, with
the default ground where it paints nothing.
\`npm run docs\` makes this page from the comments in [structures/](../structures).

${table(['game', 'files'], index)}

There are also [colour schemes](#colour-schemes).

${groups.flatMap(({ game, names }) => [`## Game: ${game.name}`, ...names.map((file) => section(game, file))]).join('\n\n')}

## Colour schemes

Without one, or a \`Colors\` line in \`@cave\`, colours are picked for each cave.

${table(['import', 'colours'], schemeRows())}
`;
}

function section(game: Game, file: string): string {
  const outline = outlineOf(bundledSource('structures', file));
  const rows = outline.structures.map(({ name, description, params }) => [
    codes([name]),
    sizeText({ game, file, name }),
    prose(description),
    codes(params),
  ]);
  return [
    `### std/${file}`,
    prose(outline.description),
    rows.length > 0 && `![The pieces of std/${file}](${sheetPath(file)})`,
    rows.length > 0 && table(['piece', 'size', 'description', 'parameters'], rows),
    paramTable(outline),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function schemeRows(): string[][] {
  const names = readdirSync(bundledPath('structures', 'colors')).map((file) => `colors/${parse(file).name}`);
  return names.sort().map((name) => [codes([`std/${name}`]), outlineOf(bundledSource('structures', name)).description]);
}
