import { afterAll, beforeAll, expect, test } from 'vitest';
import { type KeptCave, learn, mend, parseGenerator, readCave, readSet, writeSet } from '../../src/api/index.js';
import type { Game } from '../../src/games/game.js';
import { GAMES } from '../../src/games/registry.js';
import { VOCABULARIES } from '../../src/pipeline/generators/generator.js';
import { examine } from '../../src/pipeline/pages/exhibit.js';
import { colorAt } from '../../src/pixels/pixel-art.js';
import { all } from '../api/all.js';
import { faults } from '../language/helpers.js';
import { tiny } from './tiny-game.js';

const FIELD = `@game tiny
@cave { Author=Ann }
field {
  size_x 10  size_y 7
  element FLOOR:12, WALL:5, COIN
  objects {
    Point=1 1 START
    Point=8 5 EXIT
  }
}
`;

const keptOf = (source: string, count = 4): Promise<KeptCave[]> =>
  all(parseGenerator(source, { name: 'field.cave' }).generate({ count, seed: 1 }));

/** The cells that a walk from the start reaches, marked with `+`. */
function flooded(rows: string[]): string {
  let [map, before] = [rows.join('').replace('@', '+'), ''];
  const gap = `.{${rows[0].length - 1}}`;
  while (map !== before) {
    before = map;
    map = map.replace(new RegExp(`(?<=\\+(${gap})?)[^#]|[^#](?=(${gap})?\\+)`, 'g'), '+');
  }
  return map;
}

let kept: KeptCave[];

// As its line in the registry would.
beforeAll(async () => {
  (GAMES as Game[]).push(tiny);
  VOCABULARIES.set(tiny.name, tiny.vocabulary);
  kept = await keptOf(FIELD);
});

afterAll(() => {
  (GAMES as Game[]).pop();
  VOCABULARIES.delete(tiny.name);
});

test('a game of elements and a check keeps the levels that pass it, and no others', () => {
  const isOpen = (rows: string[]) => !/[E$]/.test(flooded(rows));
  const maps = kept.map(({ cave }) => cave.map());
  expect(maps.map(isOpen)).toEqual([true, true, true, true]);
  expect(new Set(maps.map(String)).size).toBe(4);
  expect([maps[0][0], maps[0][1][1], maps[0][5][8]]).toEqual(['##########', '@', 'E']);
  const generator = parseGenerator(FIELD);
  expect(generator.draw(kept[0].seed).map()).toEqual(maps[0]);
  expect([1, 2, 3, 4, 5, 6, 7, 8].map((seed) => isOpen(generator.draw(seed).map()))).toContain(false);
});

test('its measures can be required, and its rejections are counted', async () => {
  const long = await keptOf(`${FIELD}@require { steps 13~ }`, 2);
  expect(long.map(({ measures }) => measures.steps >= 13)).toEqual([true, true]);
  await expect(keptOf(FIELD.replace('FLOOR:12, ', ''))).rejects.toMatchObject({
    rejections: [{ reason: 'walled-off', count: 200, hint: 'use fewer walls' }],
  });
});

test('its levels are written, read again and pictured', () => {
  const caves = kept.map(({ cave }) => cave);
  const { bytes } = writeSet(caves);
  const saved = `\uFEFF${new TextDecoder().decode(bytes).replaceAll('\n', '\r\n')}`;
  for (const content of [bytes, saved]) expect(JSON.stringify(readSet(content).caves)).toBe(JSON.stringify(caves));
  const cave = readCave(JSON.parse(JSON.stringify(caves[0])));
  expect([cave.game, cave.author, cave.elements()[1][1]]).toEqual(['tiny', 'Ann', 'START']);
  expect(colorAt(cave.render(), 24, 24)).toBe(0x40c060);
});

const NO_ENGINE = 'tiny has no engine, so its levels cannot be played, solved or verified';

test.each(['play', 'solve', 'verify', 'replay'] as const)('%s says that there is no engine', (method) => {
  expect(() => kept[0].cave[method]()).toThrow(NO_ENGINE);
});

test('a gallery shows its levels as not played, and the tools name what they serve', () => {
  const [level] = tiny.formats[0].read(writeSet([kept[0].cave]).bytes, 'a.tiny').set.caves;
  expect(examine(tiny, null, level)).toMatchObject({ refusal: NO_ENGINE, levels: [{ won: false }] });
  expect(() => mend(kept[0].cave)).toThrow('only Boulder Dash caves can be mended, and this is a level of tiny');
  expect(() => learn(kept[0].cave)).toThrow('only Boulder Dash caves can be learnt from, and this is a level of tiny');
});

const OTHER_GAME = '(remove the block, or name another game with @game)';

test.each([
  ['a { } @require { needs COIN }', '2:18 «needs» tiny cannot check needs (expected one of steps)'],
  ['a { } @require { moves 1~ }', '2:18 «moves» unknown measure moves (expected one of steps)'],
  ['a { mission { stage { } } }', `2:5 «mission» tiny has no missions ${OTHER_GAME}`],
  ['a { puzzle { } }', `2:5 «puzzle» tiny cannot invent puzzles ${OTHER_GAME}`],
  ['a { element COIN+FLOOR }', '2:13 «COIN+FLOOR» in this game a cell holds one element'],
])('%s is refused', (text, fault) => {
  expect(faults(`@game tiny\n${text}`, { vocabularies: VOCABULARIES })).toEqual([fault]);
});

test.each([
  ['{"game":"tiny",', 'this line is not JSON'],
  ['{"game":"other"}', 'this line is no level of tiny'],
  ['{"game":"tiny","name":7,"map":["."]}', 'name must be text'],
  ['{"game":"tiny","map":[]}', 'map must be a list of rows'],
  ['{"game":"tiny","map":["..","."]}', 'row 2 has 1 cell, and row 1 has 2'],
  ['{"game":"tiny","map":["?"]}', 'row 1 has "?", which stands for no element'],
])('a file with the line %s is refused', (line, message) => {
  expect(() => readSet(`{"game":"tiny","map":["@E"]}\n${line}`, { name: 'a.tiny' })).toThrow(`a.tiny:2: ${message}`);
});
