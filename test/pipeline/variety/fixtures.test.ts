import { expect, test } from 'vitest';
import { vocabulary } from '../../../src/games/boulderdash/vocabulary.js';
import { kouriku } from '../../../src/games/kouriku/game.js';
import { Fixtures } from '../../../src/pipeline/variety/fixtures.js';
import { spreadOf } from '../../../src/pipeline/variety/survey.js';

/** Each cave is one row, between two rows of steel. */
function figuresOf(...rows: string[]) {
  const fixtures = new Fixtures();
  for (const row of rows) {
    const ring = 'W'.repeat(row.length);
    const cells = Uint16Array.from(ring + row + ring, (code) => Number(vocabulary.defaultCharacter(code)));
    fixtures.add({ grid: { width: row.length, height: 3, cells }, vocabulary });
  }
  return fixtures.figures();
}

test.each([
  ['loose ground and creatures count for nothing', ['WPw.r XW', 'WPwdq.XW'], 0, 3],
  ['the border ring counts for nothing', ['WP.w...W', 'W...w.PW'], 1, 2],
  ['padding round a smaller level counts for nothing', ['WWWw.WWW', 'WWW.wWWW'], 1, 1],
  ['an exit in the ring counts', ['XP.W', 'WP.X'], 0.67, 2],
  ['another kind of wall is another fixture', ['WwwwW', 'WwwMW'], 0.5, 3],
  ['it is the mean over all pairs', ['Ww.W', 'Ww.W', 'W.wW'], 0.67, 1],
  ['caves without fixtures are alike', ['W.rW', 'Wr.W'], 0, 0],
])('fixtures: %s', (_, rows, variety, fixtures) => {
  expect(figuresOf(...rows)).toEqual({ variety, fixtures });
});

test('the outer ring counts in a game that draws no border', () => {
  const fixtures = new Fixtures();
  const [wall, snow] = ['WALL', 'SNOW'].map((name) => Number(kouriku.vocabulary.find(name)));
  for (const row of [
    [wall, snow],
    [snow, wall],
  ])
    fixtures.add({ grid: { width: 2, height: 1, cells: Uint16Array.from(row) }, vocabulary: kouriku.vocabulary });
  expect(fixtures.figures()).toEqual({ variety: 1, fixtures: 1 });
});

test('one cave has no variety to measure', () => {
  expect(figuresOf('WwW')).toBeUndefined();
});

test.each([
  [[7], [7, 7, 7, 7, 7]],
  [
    [100, 9, 30, 4, 2],
    [2, 4, 9, 30, 100],
  ],
])('the spread of %j', (values, spread) => {
  expect(Object.values(spreadOf(values))).toEqual(spread);
});
