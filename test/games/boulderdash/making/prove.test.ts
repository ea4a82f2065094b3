import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildCave } from '../../../../src/games/boulderdash/build.js';
import { type Cave, LEVELS } from '../../../../src/games/boulderdash/cave.js';
import { Status } from '../../../../src/games/boulderdash/engine/state.js';
import { fitQuotas, risingFloors, roomsOf } from '../../../../src/games/boulderdash/making/fit.js';
import { playMoves } from '../../../../src/games/boulderdash/replay.js';
import { atLevel } from '../../../../src/games/boulderdash/settings.js';
import { keptOf, outcomesOf } from './helpers.js';

const FIELD = 'start { size_x 24  size_y 14  element DIRT:20, BOULDER:2, SPACE, DIAMOND:2 }\n';

function room(objects: string, ground = 'DIRT') {
  return `start { size_x 20  size_y 12  element ${ground}
    objects {\nPoint=1 1 INBOX\nPoint=18 1 OUTBOX\n${objects.replaceAll('; ', '\n')}\n} }\n`;
}

const MILL = room('FillRect=6 2 12 3 BOULDER; Line=5 5 13 5 MAGICWALL; FillRect=5 6 13 9 SPACE; Point=2 9 DIAMOND');

function timesLeft({ replays, ...rest }: Cave) {
  return replays.map(({ level, seed, moves }) => {
    const end = playMoves(buildCave({ ...rest, replays }, level, seed), moves);
    expect(end.status).toBe(Status.Exited);
    return end.timeMs / 1000 / atLevel(rest.settings.caveTime, level);
  });
}

function rises(values: readonly number[]) {
  return values.length === LEVELS.length && values.every((value, index) => index === 0 || value > values[index - 1]);
}

test.each([
  ['one map', FIELD],
  ['a map for each level', `@vary levels\n${FIELD}`],
  ['fewer diamonds on later levels', FIELD.replace('DIAMOND:2', 'DIAMOND:[4, 3, 2]')],
  ['levels that hatch at different times', `@cave { HatchingDelay=30 25 20 15 10 }\n${FIELD}`],
  ['a magic wall that runs for fewer frames on slow levels', `@cave { MagicWallTime=3 }\n${MILL}`],
  ['a low limit on the clock', `@cave { CaveMaxTime=30 }\n${FIELD}`],
])('with %s, quotas rise, times fall, and level 5 is tight but leaves 15%', (_, text) => {
  for (const { cave } of keptOf(text, 2)) {
    const left = timesLeft(cave);
    expect(cave.replays.map(({ level }) => level)).toEqual(LEVELS);
    expect(cave.settings.diamondsRequired).toSatisfy(rises);
    expect(cave.settings.caveTime.toReversed()).toSatisfy(rises);
    expect(Math.min(...left)).toBeGreaterThanOrEqual(0.15);
    expect(left[4]).toBeLessThan(0.45);
  }
});

test('a time that is set stays, and the quotas are fitted to it', () => {
  const [[short], [long]] = [9, 90].map((seconds) => keptOf(`@cave { CaveTime=${seconds} }\n${FIELD}`, 1));
  expect(short.cave.settings.caveTime).toEqual([9]);
  expect(Math.min(...timesLeft(short.cave))).toBeGreaterThanOrEqual(0.15);
  expect(short.cave.settings.diamondsRequired[4]).toBeLessThan(long.cave.settings.diamondsRequired[4]);
});

test('a quota that is set stays, and the times are fitted to it', () => {
  const [{ cave, measures }] = keptOf(`@cave { DiamondsRequired=8 }\n${FIELD}`);
  expect(cave.settings.diamondsRequired).toEqual([8]);
  expect(cave.settings.caveTime.toReversed()).toSatisfy(rises);
  expect(measures.diamonds).toBe(8);
  expect(measures.spare).toBeGreaterThan(3);
});

test('quotas rise strictly and stay in their rooms, whatever the floors and harvests', () => {
  const levels = fc.array(fc.tuple(fc.integer({ min: 1, max: 30 }), fc.nat(30)), { minLength: 5, maxLength: 5 });
  const property = fc.property(levels, fc.nat(60), (pairs, last) => {
    const floors = risingFloors(pairs.map(([floor]) => floor));
    const harvests = floors.map((floor, index) => floor + pairs[index][1]);
    const rooms = roomsOf(floors, harvests);
    const quotas = fitQuotas(rooms, rooms[0].high, last);
    expect(rises(quotas)).toBe(true);
    expect(quotas.filter((quota, index) => quota < pairs[index][0] || quota > harvests[index])).toEqual([]);
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  ['diamonds 14~15', 'diamonds', 14, 15],
  ['spare ~6', 'spare', 0, 6],
  ['moves 95~', 'moves', 95, Infinity],
  ['seconds ~7', 'seconds', 0, 7],
])('%s steers the quota', (line, measure, low, high) => {
  const meets = ({ measures }: { measures: Record<string, number> }) =>
    measures[measure] >= low && measures[measure] <= high;
  const steered = keptOf(`@require { ${line} }\n${FIELD}`, 6);
  expect(steered.every(meets)).toBe(true);
  expect(steered.length).toBeGreaterThan(keptOf(FIELD, 6).filter(meets).length);
});

test.each([
  ['kills 1~', 'kills-too-low'],
  ['moves ~5', 'moves-too-high'],
  ['diamonds 200~', 'too-few-diamonds'],
  ['needs BUTTERFLY', 'not-needed'],
  ['needs BOULDER', 'not-needed'],
])('%s rejects a field as %s, and names its line', (line, reason) => {
  const [outcome] = outcomesOf(`@require {\n${line}\n}\n${FIELD}`, 1);
  expect(outcome).toMatchObject({ reason, range: { start: { line: 2 } } });
});

test('a harvest stops in time to beat a wall that is growing towards the exit', () => {
  const race = `@cave { HatchingDelay=2 }
    start { map {
      |WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW|
      |Wx                                    XW|
      |WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW.WW|
      |WdddddddddddddddddddddddddddddddddddddPW|
      |WddddddddddddddddddddddddddddddddddddddW|
      |WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW|
    } }
    @require { moves 1~ }`;
  for (const { cave } of keptOf(race, 1)) expect(timesLeft(cave)).toHaveLength(LEVELS.length);
});

test.each([
  ['', 200, 300],
  ['@require { diamonds 400~ }', 400, 700],
])('a harvest of 900 diamonds stops 250 beyond those required by "%s"', (conditions, least, most) => {
  const text = `${conditions}\nstart { size_x 62  size_y 34  element DIRT  objects { Raster=1 3 60 15 1 2 DIAMOND } }`;
  const [{ measures }] = keptOf(text, 1);
  expect(measures.diamonds + measures.spare).toSatisfy((harvest: number) => harvest >= least && harvest <= most);
});
