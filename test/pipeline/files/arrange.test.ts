import { describe, expect, test } from 'vitest';
import { bdcff } from '../../../src/games/boulderdash/formats/bdcff.js';
import { boulderdash } from '../../../src/games/boulderdash/game.js';
import {
  arrangeCaves,
  deleteCave,
  insertCave,
  moveCave,
  renameCave,
  replaceCave,
} from '../../../src/pipeline/files/arrange.js';

const cave = (name: string, row = 'P.d.X', more = '') =>
  `[cave]\nName=${name}\nSize=7 3\n${more}[map]\nWWWWWWW\nW${row}W\nWWWWWWW\n[/map]\n[/cave]\n`;
const set = (caves: string[], game = '', codes = '') =>
  `[BDCFF]\nVersion=0.5\n${codes}[game]\nAuthor=Zoë Müller\n${game}\n${caves.join('\n')}\n[/game]\n[/BDCFF]\n`;
const fileOf = (bytes: Uint8Array) => ({ name: 'a.bd', bytes, game: boulderdash, format: bdcff });
const typed = (text: string) => fileOf(Buffer.from(text));
const textOf = (bytes: Uint8Array) => Buffer.from(bytes).toString();
const cavesOf = (bytes: Uint8Array) => bdcff.read(bytes, 'a.bd').set.caves;

const [A, B, C] = [`; about the first\n${cave('Café')}`, cave('B', 'Pd..X', 'Odd = kept  \n'), cave('C', 'P..dX')];
const [FRESH] = cavesOf(Buffer.from(set([cave('Fresh', 'PrddX')])));

describe.each<[string, (text: string) => Buffer]>([
  ['UTF-8', (text) => Buffer.from(text)],
  ['CRLF', (text) => Buffer.from(text.replaceAll('\n', '\r\n'))],
  ['CR', (text) => Buffer.from(text.replaceAll('\n', '\r'))],
  ['a byte order mark', (text) => Buffer.from(`\uFEFF${text}`)],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['Windows-1252', (text) => Buffer.from(text, 'latin1')],
  ['no last line end', (text) => Buffer.from(text.trimEnd())],
  ["DOS's end mark", (text) => Buffer.from(`${text}\x1a`)],
])('a file saved with %s', (_, saved) => {
  const file = fileOf(saved(set([A, B, C])));
  const expectCaves = (bytes: Uint8Array, caves: string[]) => expect(Buffer.from(bytes)).toEqual(saved(set(caves)));

  test('keeps its bytes when caves are moved, renamed and deleted', () => {
    expectCaves(moveCave(file, 1, 3), [B, C, A]);
    expectCaves(renameCave(file, 1, 'Crème $& [x]'), [A.replace('Café', () => 'Crème $& [x]'), B, C]);
    expectCaves(deleteCave(file, 1), [B, C]);
  });

  test('takes a new cave in its own manner', () => {
    const plain = textOf(replaceCave(typed(set([A, B, C])), 2, FRESH));
    const [fresh] = /\[cave\]\nName=Fresh\n.*?\[\/cave\]\n/s.exec(plain) ?? [''];
    expect(fresh).toContain('WPrddXW');
    expectCaves(replaceCave(file, 2, FRESH), [A, fresh, C]);
    expectCaves(insertCave(file, 3, FRESH), [A, B, C, fresh]);
  });
});

test("a new cave is not changed by the file's own map codes, or by what [game] gives each cave", () => {
  const text = set([A, B], 'CaveTime=7\nDiamondValue=9\n', '[mapcodes]\nLength=1\nr=DIAMOND\n[/mapcodes]\n');
  const bytes = replaceCave(typed(text), 1, FRESH);
  expect(cavesOf(bytes)).toMatchObject([{ map: FRESH.map, settings: FRESH.settings }, cavesOf(Buffer.from(text))[1]]);
  expect(textOf(bytes)).toContain(B);
});

test('a file that ends within its last cave can have that cave moved', () => {
  const cut = set([A, C]).replace(/\n\[\/cave\]\s*\[\/game\].*/s, '');
  expect(cavesOf(moveCave(typed(cut), 2, 1))).toMatchObject(cavesOf(Buffer.from(set([C, A]))));
});

test('a name that Windows-1252 lacks garbles no other text', () => {
  const bytes = renameCave(fileOf(Buffer.from(set([A, B]), 'latin1')), 2, '洞窟');
  expect(cavesOf(bytes).map(({ name }) => name)).toEqual(['Café', '洞窟']);
});

test.each([
  [[], 'a set needs at least one cave'],
  [[{ number: 4 }], 'there is no cave 4: a.bd has 3'],
  [[{ number: 1 }, { number: 1 }], 'cave 1 is named twice'],
  [[{ number: 1, name: 'x\n[map]' }], 'the name of cave 1 must be one line'],
])('%j is refused', (order, message) => expect(() => arrangeCaves(typed(set([A, B, C])), order)).toThrow(message));
