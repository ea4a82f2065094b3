// What users' programs and files can reach, pinned so that no change to it goes unseen.
// A program that follows the released manual keeps working. So a line that the manual shows is changed or removed only where
// users gain, with the upgrade step in CHANGELOG.md. Any other line may change.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as core from '../../dist/api/index.js';
import { makeProgram } from '../../dist/cli/program.js';
import { GAMES } from '../../dist/games/registry.js';
import { CONTEXTS } from '../../dist/language/schema.js';
import * as node from '../../dist/node/index.js';
import { jsonLines, OBJECT_CAVE, SMALL, workspace } from '../cli/cavewright.js';

const read = (path: string) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const pinned = (name: string, lines: string[]) => expect(`${lines.join('\n')}\n`).toMatchFileSnapshot(`${name}.txt`);

test('exports and their types', async () => {
  const declarations = ['api/index', 'api/types', 'api/errors', 'api/parse', 'node/index'].flatMap((module) =>
    read(`dist/${module}.d.ts`)
      .replace(/\/\*[\s\S]*?\*\//g, '')
      .replace(/ from '.*'/g, '')
      .split('\n')
      .filter((line) => line.trim() !== '' && !line.startsWith('import ')),
  );
  await pinned('exports', [
    `entries: ${Object.keys(JSON.parse(read('package.json')).exports).join(' ')}`,
    `cavewright: ${Object.keys(core).sort().join(' ')}`,
    `cavewright/node: ${Object.keys(node).sort().join(' ')}`,
    ...declarations,
  ]);
});

test('commands and flags', async () => {
  const lines = makeProgram().commands.flatMap((command) => [
    [command.name(), ...command.registeredArguments.map((it) => it.name() + (it.variadic ? '...' : ''))].join(' '),
    ...command.options.map(({ flags, argChoices = [] }) => [`${command.name()} ${flags}`, ...argChoices].join(' ')),
  ]);
  await pinned('commands', lines);
});

/** The path of each field, with the kind of its value. */
function fieldsOf(value: unknown, path: string): string[] {
  if (value === null) return [];
  if (Array.isArray(value)) return value.flatMap((item) => fieldsOf(item, `${path}[]`));
  if (typeof value !== 'object') return [`${path}: ${typeof value}`];
  return Object.entries(value).flatMap(([key, field]) => fieldsOf(field, `${path}.${key}`));
}

test('JSON fields', async () => {
  const { run } = workspace({
    'small.cave': SMALL,
    'never.cave': `${SMALL}@require { moves 9000~ }`,
    'asks.cave': `${SMALL}@require { needs DIAMOND }`,
    'field.bd': OBJECT_CAVE,
    'shut.bd': OBJECT_CAVE.replace('Point=12 7 OUTBOX', ''),
  });
  const lines = [
    'generate small.cave -n 1 --seed 1 -o small.bd',
    'generate asks.cave -n 1 --seed 1',
    'stats small.cave -n 6 --seed 1 --jobs 1',
    'stats never.cave -n 3 --seed 1 --jobs 1',
    'solve field.bd --level 1',
    'solve shut.bd --level 1',
    'verify small.bd',
    'verify field.bd',
    'list',
  ].flatMap((line) => jsonLines(run(`${line} --json`).stdout).flatMap((it) => fieldsOf(it, line.split(' ')[0])));
  await pinned('json', [...new Set(lines)].sort());
});

test('keywords of the language', async () => {
  const lines = Object.entries(CONTEXTS).flatMap(([context, { settings = {}, blocks = {} }]) => [
    ...Object.entries(settings).flatMap(([name, { takes, words = [] }]) => {
      const flags = takes.flatMap((type) => (typeof type === 'string' ? [] : type.flags));
      return ['', ...flags, ...words].map((word) => `${context}: ${name} ${word}`.trimEnd());
    }),
    ...Object.keys(blocks).map((name) => `${context}: ${name} { }`),
  ]);
  await pinned('language', lines.sort());
});

test("each game's formats, measures, settings and elements", async () => {
  const lines = GAMES.flatMap(({ name, formats, vocabulary }) => [
    ...formats.map((format) => `${name} format ${format.name} ${format.extensions.join(' ')}`),
    ...vocabulary.measures.map((measure) => `${name} measure ${measure.name}`),
    ...(vocabulary.mechanics?.events ?? []).map((event) => `${name} event ${event.name}`),
    ...vocabulary.settings.names.map((setting) => `${name} setting ${setting}`),
    ...vocabulary.names.map((element) => `${name} element ${element}`),
  ]);
  await pinned('games', [...new Set(lines)].sort());
});

test('bundled generators and pieces, with their parameters', async () => {
  const lines = jsonLines(workspace().run('list --json').stdout).map((item) =>
    [item.import ?? 'generator', item.name, ...item.params.map(({ name }: { name: string }) => name)].join(' '),
  );
  await pinned('bundle', lines.sort());
});
