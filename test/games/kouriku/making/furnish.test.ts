import { expect, test } from 'vitest';
import type { Level } from '../../../../src/games/kouriku/level.js';
import { mapRows } from '../../../../src/games/kouriku/map-codes.js';
import { seeds } from '../../../language/helpers.js';
import { drawn, generatorOf, mapped, strewn, tried } from './helpers.js';

function kept(text: string, count = 12) {
  const generator = generatorOf(text);
  return seeds(count).flatMap((seed) => {
    const { level, measures } = tried(generator, seed);
    return level && measures ? { level, measures } : [];
  });
}

test.each([
  ['@require { moves 1 }', '@..#/...#', '@..E/...#'],
  ['@require { moves 2 }', '@..#/...#', '@..#/...E'],
])('%s puts the exit of %s where it takes that long', (line, map, fitted) => {
  expect(drawn(`@cave { Crystals=0 }\n${line}\n${mapped(map)}`)).toBe(fitted);
});

test.each([
  ['', '@...#', 2],
  ['', '@..E', 0],
  ['', '@*.#', 1],
  ['Crystals=3', '@*...E', 3],
  ['Crystals=1', '@**..E', 2],
])('with "%s", %s has %i crystals', (setting, map, count) => {
  expect(drawn(`@cave { ${setting} }\n${mapped(map)}`).split('*')).toHaveLength(count + 1);
});

test.each([
  ['4', 4],
  ['~1', 1],
  ['1~5', 2],
  ['9~', 6],
])('@require { crystals %s } supplies %i', (range, count) => {
  expect(drawn(`@require { crystals ${range} }\n${mapped('@........#')}`).split('*')).toHaveLength(count + 1);
});

test.each([
  ['what is whole stays', '', '@.v./O.E$', '@.v./O.E$'],
  ['what plays no part goes', 'Tidy=true', '@.v./O.E$', '@.v./..E.'],
  ['what bars a shorter way stays', 'Tidy=true', '@O.E/....', '@O.E/....'],
  ['a shape stays', 'Tidy=true', '@..E/OO.O', '@..E/OO..'],
  ['a gate keeps a switch', 'Tidy=true', '@.R.r/#E#r.', '@.R../#E#r.'],
])('tidying: %s', (_, setting, map, tidy) => {
  expect(drawn(`@cave { ${setting} }\n${mapped(map)}`)).toBe(tidy);
});

test('a board with no room is rejected', () => {
  expect(tried(generatorOf(mapped('##/#.'))).reason).toBe('no-room');
});

test('@cave names the level and its inactive colours', () => {
  const { cave } = generatorOf(`@cave {\n Name=Thaw\n Author=Me\n Inactive=Red, blue\n}\n${mapped('@RE')}`).draft('1');
  expect(cave).toMatchObject({ name: 'Thaw', author: 'Me', inactive: ['red'] });
});

test.each([
  ['moves 9', { WALL: 12 }, 11],
  ['moves 8~12\n needs BLOCK\n needs ARROW', { WALL: 10, BLOCK: 2, 'ARROW_EAST, ARROW_NORTH': 3 }, 3],
  ['moves 8~12\n needs FLAME\n needs GATE', { WALL: 10, FLAME: 1, RED_GATE: 3, RED_SWITCH: 2 }, 4],
])('random boards are fitted to "%s"', (lines, counts, least) => {
  expect(kept(`@require {\n ${lines}\n}\n${strewn(counts)}`).length).toBeGreaterThanOrEqual(least);
});

test('a seed gives one level, whatever was drawn before it', () => {
  const text = strewn({ WALL: 10, 'BLOCK+STICKY': 1, 'ARROW_EAST+STICKY': 2 });
  const generator = generatorOf(text);
  const maps = seeds(4).map((seed) => mapRows(generator.draft(seed).cave as Level).join('/'));
  expect(new Set(maps).size).toBe(4);
  expect(drawn(text, undefined, '3')).toBe(maps[3]);
});

test('longer levels are harder', () => {
  const [short, long] = [6, 14].map((moves) =>
    kept(`@require { moves ${moves} }\n${strewn({ WALL: 12 })}`).map(({ measures }) => measures.difficulty),
  );
  expect(long.length).toBeGreaterThan(5);
  expect(Math.max(...short)).toBeLessThan(Math.min(...long));
});
