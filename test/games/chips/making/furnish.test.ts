import { expect, test } from 'vitest';
import { mapRows } from '../../../../src/games/chips/map-codes.js';
import { seeds } from '../../../language/helpers.js';
import { draftOf, mapOf, proofOf, verdictOf } from './helpers.js';

const levelOf = (text: string) => draftOf(text).level;
const ROW = mapOf('@ $HE');

test('a small root lies in the middle of a walled map, and its wires go along', () => {
  const level = levelOf(
    'start { size_y 3  map {\n|########|\n|#3U@3UE#|\n|########|\n} relations { far { x 5  y 1 } } wires { to far } }\nfar { flags OVERLAP  size_x 1  element TRAP }',
  );
  expect(mapRows(level).filter((row) => /[^#]/.test(row))).toEqual(['#############3U@3UE#############']);
  expect(level.traps.map(({ from, to }) => [from.x, to.x, to.y])).toEqual([
    [13, 17, 15],
    [16, 17, 15],
  ]);
});

test('buttons without wires go by reading order, and Chip is the first actor', () => {
  const { traps, cloners, creatures } = levelOf(mapOf('+U3U3a@2E', '"a" BLOCK+TRAP'));
  const columns = [traps, cloners].map((wires) => wires.map(({ from, to }) => `${from.x}>${to.x}`));
  expect(columns).toEqual([['13>14', '15>16'], ['18>11']]);
  expect(creatures.map(({ x }) => x)).toEqual([17, 16]);
});

test.each([
  ['@$$HE', '', 2],
  ['@$$E', '', 0],
  ['@$aHE', '', 1],
  ['@$$HE', 'Chips=1', 1],
])('%s with %j asks for %i chips', (row, line, chips) => {
  expect(levelOf(`@cave { ${line} }\n${mapOf(row, '"a" BLOCK+IC_CHIP')}`).chips).toBe(chips);
});

test.each([
  ['a maze', 'objects { Maze=1 1 100%-1 100%-1 1 1 50 -1 WALL FLOOR perfect }'],
  ['an open room', ''],
])('%s gets Chip, chips, and an exit that only a socket leads to', (_, body) => {
  for (const seed of seeds(4)) {
    const { cave } = proofOf(`@require { moves 1~ }\nstart { size_x 13\n${body} }`, seed);
    const map = mapRows(cave).join('');
    const exit = map.indexOf('E');
    expect([-32, -1, 1, 32].map((side) => map[exit + side]).sort()).toEqual(['#', '#', '#', 'H']);
    expect(map.replace(/[ #]/g, '').split('').sort().join('')).toBe('$$$$@EH');
    expect(cave).toMatchObject({ chips: 4, title: 'Test', password: expect.stringMatching(/^[A-Z]{4}$/) });
  }
});

test("a supplied exit lies behind the generator's own socket, even if that is near", () => {
  expect(mapRows(levelOf(mapOf(' H@$        '))).join('')).toContain('#EH@$        #');
});

test('what the generator sets stands', () => {
  const text = `@cave {\nName=Mine\nPassword=abcd\nTime=0\n}\n@require { moves 1~ }\n${ROW}`;
  expect(proofOf(text).cave).toMatchObject({ title: 'Mine', password: 'ABCD', seconds: 0 });
});

test.each([
  ['too-many-wires', mapOf(`@U${'3'.repeat(26)}E`)],
  ['too-many-actors', 'start { objects {\nFillRect=1 1 16 8 BLOCK\n} }'],
  ['no-room', 'start { element WATER }'],
])('%s', (reason, text) => expect(verdictOf(text)).toBe(reason));
