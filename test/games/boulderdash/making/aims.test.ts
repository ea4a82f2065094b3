import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Cave, LEVELS } from '../../../../src/games/boulderdash/cave.js';
import { boulderdash } from '../../../../src/games/boulderdash/game.js';
import { fitTimes } from '../../../../src/games/boulderdash/making/fit.js';
import { atLevel } from '../../../../src/games/boulderdash/settings.js';
import { faults } from '../../../language/helpers.js';
import { outcomesOf } from './helpers.js';

const FIELD =
  '@require { moves 1~ }\nstart { size_x 20  size_y 12  objects { RandomFill=1 1 18 10 -1 DIRT DIAMOND 24 } }';

function keptOf(lines: string, head = '') {
  const kept = outcomesOf(`${head}\n@cave {\n${lines}\n}\n${FIELD}`, 3).filter((it) => it.kind === 'proven');
  expect(kept).not.toHaveLength(0);
  return kept.map(({ cave, measures }) => ({ cave: cave as Cave, measures }));
}

const lying = (cave: Cave, level: number) => boulderdash.caves.mapRows(cave, level).join('').split('d').length - 1;

test.each(['', '@vary levels'])('all asks for each diamond of each level: %s', (head) => {
  for (const { cave } of keptOf('DiamondsRequired=ALL', head)) {
    expect(cave.settings.diamondsRequired).toEqual(LEVELS.map((level) => lying(cave, level)));
    expect(boulderdash.engine.verify(cave).map(({ won }) => won)).toEqual(LEVELS.map(() => true));
  }
});

test('tight raises the quota, and race cuts the time', () => {
  const [[usual], [tight], [race]] = ['', 'DiamondsRequired=tight', 'CaveTime=race'].map((line) => keptOf(line));
  expect(usual.measures.diamonds).toBe(Math.round(lying(usual.cave, 1) * 0.5));
  expect(tight.measures.diamonds).toBe(Math.round(lying(tight.cave, 1) * 0.75));
  expect(usual.cave.settings.caveTime[0]).toBe(60);
  expect(race.cave.settings.caveTime[0]).toBeLessThanOrEqual(35);
});

test.each([
  '',
  'DiamondsRequired=all',
  'CaveTime=race',
  'CaveTime=60',
  'DiamondsRequired=5',
  'CaveTime=60\nDiamondsRequired=all',
])('each level is harder than the last in time, quota or speed, and easier in none: %s', (lines) => {
  for (const { settings } of keptOf(lines).map(({ cave }) => cave)) {
    for (const level of LEVELS.slice(1)) {
      const rise = (values: readonly number[]) => atLevel(values, level) - atLevel(values, level - 1);
      const steps = [rise(settings.diamondsRequired), -rise(settings.caveTime), -rise(settings.frameTime)];
      expect(Math.min(...steps)).toBeGreaterThanOrEqual(0);
      expect(Math.max(...steps)).toBeGreaterThan(0);
    }
  }
});

test('fitted times fall at every step, and leave room on every level', () => {
  const seconds = fc.array(fc.double({ min: 0.5, max: 300, noNaN: true }), { minLength: 5, maxLength: 5 });
  const holds = fc.property(seconds, fc.boolean(), (taken, isRace) => {
    const times = fitTimes(taken, isRace, 999);
    times.forEach((time, index) => {
      expect(time).toBeLessThan(times[index - 1] ?? Infinity);
      expect(time).toBeGreaterThanOrEqual(taken[index] * (isRace ? 1.3 : 1.5));
    });
    if (!isRace) expect(times[0] % 10).toBe(0);
  });
  fc.assert(holds, { seed: 1, numRuns: 300 });
});

test.each([
  [18, [100, 75, 55, 40, 27]],
  [45, [150, 130, 110, 85, 70]],
  [110, [250, 230, 210, 190, 170]],
])('a solution of %i seconds', (seconds, times) => expect(fitTimes(Array(5).fill(seconds), false, 999)).toEqual(times));

test('a word that is no aim is named, with those that are', () => {
  expect(faults('@cave { CaveTime=short }\nstart { }')).toEqual([expect.stringContaining('(give a number, or race)')]);
  expect(faults('@cave { DiamondsRequired=tihgt }\nstart { }')).toEqual([
    expect.stringContaining('did you mean tight?'),
  ]);
});
