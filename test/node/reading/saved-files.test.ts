import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readSet, writeSet } from '../../../src/api/sets.js';
import { InputError } from '../../../src/diagnostics/diagnostics.js';
import { GAMES } from '../../../src/games/registry.js';
import { readPlayConfig } from '../../../src/node/reading/amiga-config.js';
import { checkStructure, openCaveFile, openFile } from '../../../src/node/reading/inputs.js';
import { readBytes } from '../../../src/node/reading/read-file.js';
import { planOfSet } from '../../../src/node/reading/sets.js';
import { formatOfInput } from '../../../src/pipeline/files/formats.js';
import { folderWith } from '../folder.js';

const ACCENTED = 'ma pièce';
const PIECE = '// Une pièce.\nrock {\n  size_x 1\n  element BOULDER\n}\n';
const TILES = 'kouriku 1\nWallTile PLATE like STICKY {\n  Description: Glacé\n  Character: p\n}\n';
const C4 = 'ruleset lynx\n%%%\ntitle Café\npassword ABCD\nmap\n@ $ H E\nend\n';
const START = 'start {\n  size_x 9\n  size_y 9\n  relations { rock { } }\n}\n';

interface Sample {
  name: string;
  text: string;
  /** The words whose letter case is free. */
  keywords?: RegExp;
  /** Lines in which blanks count. */
  rows?: RegExp;
  /** The file that is opened, if this one is reached through it. */
  opened?: string;
}

const SAMPLES: Sample[] = [
  { name: 'a.cave', text: `@import "./${ACCENTED}/lib"\n@cave {\n  Name=Café\n}\n${START}` },
  { name: `${ACCENTED}/lib.cave`, text: PIECE, opened: 'a.cave' },
  { name: 'set.cave', text: `// Été\n@set {\n  "./${ACCENTED}/own.cave" count 2\n  maze\n}\n` },
  { name: `${ACCENTED}/own.cave`, text: START + PIECE, opened: 'set.cave' },
  { name: 'snow.cave', text: `@game kouriku\n@tiles "./${ACCENTED}/mine.tiles"\nstart { size_x 8  element PLATE }\n` },
  { name: `${ACCENTED}/mine.tiles`, text: TILES, keywords: /kouriku|WallTile|Character|like/g, opened: 'snow.cave' },
  {
    name: 'a.kouriku',
    text: `${TILES}World: Été\nLevel {\n  Name: Café\n  Map {\n    @p*E\n    ....\n  }\n  Solution: EE\n}\n`,
    keywords: /kouriku|World|Level|Name|Map|Solution/g,
  },
  {
    name: 'a.bd',
    text: '[BDCFF]\nVersion=0.5\n[game]\n[cave]\nName=Café\nSize=4 2\nCaveTime=30\n[map]\nP.dX\nW  W\n[/map]\n[objects]\nPoint=1 1 BOULDER\n[/objects]\n[replay]\nMovements=r3\n[/replay]\n[/cave]\n[/game]\n[/BDCFF]\n',
    keywords: /\[\/?\w+\]|^\w+=|BOULDER/gm,
    rows: /^(P.dX|W {2}W)$/,
  },
  {
    name: 'a.bdash',
    text: '# Été #\nBoulderGame(\n  GameName("Café"),\n  Cave(\n    Maps("SSSS"\n      "S  X"),\n    Level(DiaReq(1), Time(9))\n  )\n)\n',
    keywords: /\w+\(/g,
  },
  { name: 'a.txt', text: C4, keywords: /ruleset|lynx|title|password|map|end/g, rows: /^(map|@.*)$/ },
  { name: 'a.dac', text: `# Été\nfile=${ACCENTED}/set.dat\nruleset=ms\n`, keywords: /file|ruleset|ms|set.dat/g },
  { name: 'BDASH.config', text: '; Été\nSPEED FAST\n  NUMPLAYERS=2\n', keywords: /[A-Z]{4,}/g },
];

const CLEAN: Record<string, string | Uint8Array> = {
  ...Object.fromEntries(SAMPLES.map(({ name, text }) => [name, text])),
  [`${ACCENTED}/set.dat`]: writeSet(readSet(C4).caves, { format: 'dat' }).bytes,
};

const wide = (text: string) => Buffer.from(text, 'utf16le');
const swapCase = (word: string) => (word === word.toUpperCase() ? word.toLowerCase() : word.toUpperCase());
const lines = (change: (line: string) => string) => (sample: Sample) =>
  sample.text.replace(/.+/g, (line) => (sample.rows?.test(line) ? line : change(line)));

const WAYS: Record<string, (sample: Sample) => string | Uint8Array> = {
  CRLF: ({ text }) => text.replaceAll('\n', '\r\n'),
  CR: ({ text }) => text.replaceAll('\n', '\r'),
  'mixed line ends': ({ text }) =>
    text.split('\n').reduce((all, line, at) => all + ['\n', '\r\n', '\r'][at % 3] + line),
  'a byte order mark': ({ text }) => `\ufeff${text}`,
  'UTF-16LE': ({ text }) => wide(text),
  'UTF-16BE': ({ text }) => wide(text).swap16(),
  'UTF-16LE with a mark': ({ text }) => wide(`\ufeff${text}`),
  'UTF-16BE with a mark': ({ text }) => wide(`\ufeff${text}`).swap16(),
  'Latin-1': ({ text }) => Buffer.from(text, 'latin1'),
  tabs: lines((line) => line.replace(/^ */, '\t')),
  'trailing spaces': lines((line) => `${line}  `),
  'blank lines': (sample) => `\n\n${lines((line) => `${line}\n`)(sample)}\n`,
  'no final newline': ({ text }) => text.trimEnd(),
  'Ctrl-Z': ({ text }) => `${text}\x1a`,
  'Ctrl-Z on the last line': ({ text }) => `${text.trimEnd()}\x1a`,
  'UTF-16 and a byte of Ctrl-Z': ({ text }) => Buffer.concat([wide(text), Buffer.from('\x1a')]),
  'NUL padding': ({ text }) => `${text}\0\0\0`,
  'another letter case': ({ text, keywords }) => (keywords ? text.replace(keywords, swapCase) : text),
  'decomposed accents in paths': ({ text }) => text.replace(ACCENTED, ACCENTED.normalize('NFD')),
  'another letter case in paths': ({ text }) => text.replace(ACCENTED, ACCENTED.toUpperCase()),
  'Windows separators': ({ text }) => text.replace(/(\.\/)?ma pièce\//, (path) => path.replaceAll('/', '\\')),
};

/** What a file means, without the places of its parts. */
function meaningOf(folder: string, name: string): unknown {
  const path = join(folder, name);
  if (/config$/i.test(name)) return readPlayConfig(readBytes(path), name);
  const input = openFile(path);
  if (input.kind === 'caves') return [input.format.name, input.set, input.warnings];
  const checked = input.kind === 'set' ? planOfSet(input) : checkStructure(input, {});
  const said = 'plan' in checked ? checked.warnings : checked.diagnostics;
  if (said.length > 0) throw new InputError(said);
  const recipes = 'plan' in checked ? checked.plan.batches.map(({ recipe }) => recipe) : [checked.recipe];
  const texts: string[][] = [];
  JSON.stringify(recipes, (key, value) => {
    if (key === 'text') texts.push(value.normalize().toLowerCase().replaceAll('\\', '/').trim().split(/\s+/));
    return value;
  });
  expect(texts.length).toBeGreaterThan(0);
  return texts;
}

const withoutText = (meaning: unknown) => JSON.stringify(meaning, (key, it) => (key === 'manuscript' ? undefined : it));

describe.each(SAMPLES)('$name', (sample) => {
  const { name, opened = name } = sample;
  const saved = (content: string | Uint8Array) => meaningOf(folderWith({ ...CLEAN, [name]: content }), opened);
  let clean: string | undefined;

  test.each(Object.keys(WAYS))('saved with %s means the same', (way) => {
    clean ??= withoutText(saved(sample.text));
    const content = WAYS[way](sample);
    expect(withoutText(saved(content))).toBe(clean);
    const formatOf = (it: string | Uint8Array) => formatOfInput('stdin', Buffer.from(it), GAMES)?.format.name;
    expect(formatOf(content)).toBe(formatOf(sample.text));
    expect(formatOf(content) === undefined).toBe(/\.(cave|config)$/.test(name));
  });

  test('may have its name in upper case', () => {
    const { [name]: content, ...others } = CLEAN;
    const folder = folderWith({ ...others, [name.replace(/[^/]+$/, (it) => it.toUpperCase())]: content });
    const meaning = meaningOf(folder, opened === name ? name.toUpperCase() : opened);
    expect(withoutText(meaning)).toBe(withoutText(saved(content)));
  });

  test.each([
    ['is rich text', `{\\rtf1\\ansi ${sample.text}}`],
    ['is a zip archive', 'PK\x03\x04\x14\0\0\0'],
    ['is a web page', `\n<!DOCTYPE html>\n<pre>\n${sample.text}</pre>`],
    ['is a binary file', Buffer.from(Uint32Array.from(`\ufeff${sample.text}`, (it) => it.charCodeAt(0)).buffer)],
    ['is a binary file', Buffer.from(Uint32Array.from(sample.text, (it) => it.charCodeAt(0)).buffer).swap32()],
  ])('is refused if it %s', (message, content) => {
    expect(() => saved(content)).toThrow(`${name} ${message}`);
  });
});

test.each(['a.bd', 'a.bdash', 'a.txt', 'a.dac', 'a.kouriku', 'a'])('%s is called empty if it is', async (name) => {
  await expect(openCaveFile(join(folderWith({ [name]: '' }), name))).rejects.toThrow(`${name} is empty`);
});

test.each([
  ['a.bd', () => ' '.repeat(2 ** 24 + 1), /a.bd: byte 16777216: over the limit/],
  ['a.txt', () => '\n'.repeat(500_001), /a.txt:500001: over the limit of 500,000 lines/],
  ['a.bd', () => `[BDCFF]\n[game]\n${'[cave]\n[/cave]\n'.repeat(20_001)}`, /a.bd:40003:1: .* 20,000 caves/],
  ['a.bd', () => `[BDCFF]\n[game]\n[cave]\n${'x\n'.repeat(10_001)}`, /a.bd:\d+:1: .* 10,000 warnings/],
  [
    'a.bd',
    () => `[BDCFF]\n[game]\n[cave]\nSize=512 512\n[objects]\n${'FloodFill=1 1 DIRT SPACE\n'.repeat(99)}`,
    /a.bd:\d+:1: .* cells painted/,
  ],
  ['a.kouriku', () => `kouriku 1\n${'a '.repeat(250_000)}`, /a.kouriku:2:\d+: .* 250,000 words/],
])('%s is refused past a limit: %#', (name, text, message) => {
  expect(() => readSet(text(), { name })).toThrow(message);
});
