import { expect, test } from 'vitest';
import { vocabulary } from '../../../src/games/boulderdash/vocabulary.js';
import { vocabulary as chips } from '../../../src/games/chips/vocabulary.js';
import { kouriku } from '../../../src/games/kouriku/game.js';
import type { Vocabulary } from '../../../src/graph/vocabulary.js';
import { Layouts } from '../../../src/pipeline/variety/layout.js';
import { layoutOf, likeness } from '../../../src/pipeline/variety/likeness.js';
import { Random } from '../../../src/random/random.js';

type Paint = (x: number, y: number) => string;

function mapOf(paint: Paint, words: Vocabulary = vocabulary, width = 40, height = 22) {
  const cells = Uint16Array.from({ length: width * height }, (_, at) =>
    Number(words.find(paint(at % width, Math.floor(at / width)))),
  );
  return { grid: { width, height, cells }, vocabulary: words };
}

/** A cave with these walls, and other gravel for each seed. */
function cave(isWall: (x: number, y: number) => boolean, seed: string, wall = 'WALL') {
  const random = new Random(seed);
  return mapOf((x, y) => {
    if (x % 39 === 0 || y % 21 === 0) return 'STEELWALL';
    return isWall(x, y) ? wall : random.chance(0.1) ? 'BOULDER' : 'DIRT';
  });
}

const hook = (x: number, y: number) => (x > 6 && x < 10 && y < 16) || (y > 4 && y < 7 && x < 30);
const bar = (x: number) => x > 17 && x < 22;

function figuresOf(...maps: ReturnType<typeof mapOf>[]) {
  const layouts = new Layouts();
  for (const [index, map] of maps.entries()) layouts.add(map, String(index));
  return layouts.figures();
}

test.each([
  ['other gravel', cave(hook, 'b'), 1],
  ['steel for brick', cave(hook, 'b', 'STEELWALL'), 1],
  ['a shift by one cell', cave((x, y) => hook(x - 1, y), 'b'), 1],
  ['a mirror across', cave((x, y) => hook(39 - x, y), 'b'), 1],
  ['a mirror down', cave((x, y) => hook(x, 21 - y), 'b'), 1],
  ['both mirrors', cave((x, y) => hook(39 - x, 21 - y), 'b'), 1],
  ['other walls', cave(bar, 'b'), 2],
  ['other walls in the same gravel', cave(bar, 'a'), 2],
  ['amoeba for brick', cave(hook, 'b', 'AMOEBA'), 2],
])('a cave and one with %s have so many layouts', (_, other, different) => {
  expect(figuresOf(cave(hook, 'a'), other)?.different).toBe(different);
});

test('the largest groups come first, with their first seeds, and a single cave is no group', () => {
  const shapes = [hook, bar, bar, () => false, bar, hook, bar];
  expect(figuresOf(...shapes.map((shape, seed) => cave(shape, String(seed))))).toMatchObject({
    different: 3,
    groups: [
      { count: 4, seeds: ['1', '2', '4'] },
      { count: 2, seeds: ['0', '5'] },
    ],
  });
});

test('the padding round a small level is no part of its layout', () => {
  const level = (isWater: (x: number, y: number) => boolean) =>
    mapOf(
      (x, y) => (Math.max(Math.abs(x - 15), Math.abs(y - 15)) > 5 ? 'WALL' : isWater(x, y) ? 'WATER' : 'FLOOR'),
      chips,
      32,
      32,
    );
  expect(
    figuresOf(
      level((x) => x === 12),
      level((_, y) => y === 12),
      level((x) => x === 18),
    )?.different,
  ).toBe(2);
});

test('in a game that draws no border, the outer ring counts unless it is all of one kind', () => {
  const level = (isWall: (x: number, y: number) => boolean) =>
    mapOf((x, y) => (isWall(x, y) ? 'WALL' : 'SNOW'), kouriku.vocabulary, 8, 8);
  expect(
    figuresOf(
      level((x) => x === 0),
      level((_, y) => y === 0),
    )?.different,
  ).toBe(2);
  const ringed = (cell: number) => level((x, y) => x % 7 === 0 || y % 7 === 0 || (x === cell && y === 3));
  expect(figuresOf(ringed(1), ringed(3))?.different).toBe(2);
});

test.each(['DIRT', 'SPACE'])('maps that are all %s are alike, and like no other', (element) => {
  const [bare, walled] = [mapOf(() => element), cave(hook, 'a')].map(layoutOf);
  expect([likeness(bare, bare), likeness(bare, walled)]).toEqual([1, 0]);
});
