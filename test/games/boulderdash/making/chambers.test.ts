import { expect, test } from 'vitest';
import { buildCave } from '../../../../src/games/boulderdash/build.js';
import { El } from '../../../../src/games/boulderdash/element-ids.js';
import { Level } from '../../../../src/games/boulderdash/level.js';
import { followByEye, timedRouteOf } from '../../../../src/games/boulderdash/making/follow.js';
import { hasWon } from '../../../../src/games/boulderdash/pilot/pilot.js';
import { Random } from '../../../../src/random/random.js';
import { keptOf } from './helpers.js';

const SHORT = '@require { moves 1~ }\n';
const room = (settings: string, flags = 'OVERLAP') =>
  `room { flags ${flags}  size_x 8  size_y 7  puzzle { hardness 1  ${settings} } }`;
const inDirt = (relation: string, more = '') =>
  `start { size_x 30  size_y 13  element DIRT  relations { room { ${relation} } }  ${more} }\n`;

// biome-ignore format: one row a line
test.each([
  ['a whole intermission', '@cave { Intermission=true }\nstart { puzzle { hardness 2  enter left  leave right } }'],
  ['a whole cave that is left where it is entered', 'start { size_x 10  size_y 8  puzzle { hardness 1 } }'],
  ['a dead end in open ground', inDirt('x 8  y 3') + room('wall WALL')],
  ['turned and flipped', inDirt('x 8  y 2') + room('enter left', 'OVERLAP|TURN|MAYBE_FLIP|MAYBE_MIRROR')],
  ['copied upside down', `start { size_x 14  size_y 19  element DIRT  relations { room { x 3  y 1 } }  symmetry y }\n${room('enter left')}`],
  ['passages in a row', `start { size_x 27  size_y 9  element DIRT  relations { room { count 2  x 4 + 10 * $index  y 1 } } }\n${room('enter left  leave right')}`],
  ['nothing but parts of a split', 'start { size_x 21  size_y 13  split { columns 3  rows 2  wall WALL  part { } }  connect { loops 30% } }\npart { puzzle { wall NONE  hardness 1 } }'],
  ['at the end of a corridor', `start { size_x 24  size_y 9  element WALL  objects {\nLine=1 4 22 4 DIRT\nLine=13 2 13 6 DIRT\nPoint=1 4 INBOX }  relations { room { x 14  y 1 } } }\n${room('enter left')}`],
  ['harder on later levels', 'start { size_x 10  size_y 8  puzzle { hardness [1, 1, 2] } }'],
])('%s needs every diamond, and forgives timing and luck without any repair', (_, text) => {
  const kept = keptOf(SHORT + text, 2);
  expect(kept).toHaveLength(2);
  for (const { cave } of kept) {
    expect(cave.replays).toHaveLength(5);
    for (const { level: number, seed, moves } of cave.replays) {
      const level = Level.of(buildCave(cave, number, seed));
      expect(level.quota).toBe(level.stock.lying);
      const route = timedRouteOf(level, level.after([]), Array.from(moves));
      const other = level.with({ seed: 77 });
      expect(hasWon(followByEye(other, other.after([]), route, new Random('slow')).state)).toBe(true);
    }
  }
});

test('with diamonds outside too, the quotas rise, and those are not enough', () => {
  const text = inDirt('count 3  x 2 + 9 * $index  y 2', 'objects { Line=3 11 10 11 DIAMOND }') + room('enter bottom');
  for (const { cave } of keptOf(SHORT + text, 2)) {
    const quotas = cave.settings.diamondsRequired;
    expect(quotas[0]).toBeGreaterThan(8);
    expect(new Set(quotas).size).toBe(5);
  }
});

test('a quota that the generator sets is kept to', () => {
  const text = `@cave { DiamondsRequired=1 }\n${inDirt('count 2  x 3 + 10 * $index  y 3')}${room('')}`;
  for (const { cave } of keptOf(SHORT + text, 2)) {
    const level = Level.of(buildCave(cave, 1, 1));
    expect(level.quota).toBe(1);
    expect(level.play(cave.replays[0].moves).cells).toContain(El.DIAMOND);
  }
});
