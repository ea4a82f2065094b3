import { outlineOf } from '../../dist/language/outline.js';
import { readSetFile, type SetEntry, type SetOffer } from '../../dist/language/set.js';
import { bundledGenerators } from '../../dist/node/package.js';
import { bundledSource } from '../../dist/node/reading/bundle.js';
import { paramTable } from './bundle.js';
import { byGame } from './by-game.js';
import { codes, prose, table } from './markdown.js';

export function generatorsPage(): string {
  const isSet = (name: string): boolean => readSetFile(bundledSource('generators', name)) !== undefined;
  const names = bundledGenerators();
  const groups = byGame('generators', [...names.filter((name) => !isSet(name)), ...names.filter(isSet)]);
  const index = groups.map(({ game, names }) => [
    codes([game.name]),
    names.map((name) => `[${name}](#${name})`).join(', '),
  ]);
  return `# The bundled generators

Each is a [structure file](language.md) built round one idea. Give its name to any command, and change a parameter with \`--set\`:

\`\`\`sh
cavewright generate classic -n 1 --seed 1 --set rocks=24 -o easy.bd
\`\`\`

A default such as \`3~5\` is rolled for each cave, and one such as \`[1, 1, 2]\` goes by level. [Conditions](conditions.md)
are what a cave must meet to be kept. To go further than the parameters allow, copy the file, or open it in the [studio](studio.md).
\`npm run docs\` makes this page from the comments in [generators/](../generators).

${table(['game', 'generators'], index)}

${groups.flatMap(({ game, names }) => [`## Game: ${game.name}`, ...names.map(section)]).join('\n\n')}
`;
}

function section(name: string): string {
  const source = bundledSource('generators', name);
  const outline = outlineOf(source);
  const set = readSetFile(source);
  const links = `[Sheet](../gallery/${name}.png), [source](../generators/${name}.cave).`;
  return [
    `### ${name}`,
    `${prose(outline.description)} ${links}`,
    ...(set ? setParts(set.entries) : [conditionsIn(source.text), paramTable(outline)]),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function conditionsIn(text: string): string {
  const block = /^@require\s*\{(.*?)\}/ms.exec(text.replace(/\/\/.*/g, ''))?.[1] ?? '';
  const conditions = block.match(/\S+\s+(?:\S+,\s*)*\S+/g);
  return conditions ? `Conditions: ${codes(conditions)}.` : '';
}

function setParts(entries: readonly SetEntry[]): string[] {
  let made = 0;
  const rows = entries.map(({ offers, count, difficulty }) => {
    const first = made + 1;
    made += count;
    return [
      count === 1 ? `${made}` : `${first} to ${made}`,
      offers.map(offerText).join(', '),
      difficulty ? `${Math.max(difficulty.low, 0)} to ${Math.min(difficulty.high, 100)}` : 'any',
    ];
  });
  const isRising = entries
    .slice(1)
    .every(({ difficulty }, index) => (difficulty?.low ?? 0) >= (entries[index].difficulty?.high ?? Infinity));
  const order = isRising
    ? 'Each range starts where the last ends,\nso no cave is easier than the one before it.'
    : 'The ranges rise but overlap,\nso a cave may be easier than the one before it.';
  return [
    `It is a [\`@set\`](language.md#sets), and draws nothing of its own. Each line names a generator or a choice of them,
with parameters and a range of difficulty. ${order}`,
    table(['cave', 'one of', 'difficulty'], rows),
  ];
}

function offerText({ generator, set }: SetOffer): string {
  return [`[${generator}](#${generator})`, ...Object.entries(set).map((pair) => codes([pair.join('=')]))].join(' ');
}
