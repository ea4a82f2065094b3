import { expect, test } from 'vitest';
import { buildCave } from '../../../../src/games/boulderdash/build.js';
import { boulderdash } from '../../../../src/games/boulderdash/game.js';
import { Level } from '../../../../src/games/boulderdash/level.js';
import { followByEye, timedRouteOf } from '../../../../src/games/boulderdash/making/follow.js';
import { underSeed } from '../../../../src/games/boulderdash/making/repair.js';
import { Random } from '../../../../src/random/random.js';
import { smallCave, walledIn } from '../small-caves.js';
import { designWith, fateOf, within } from './helpers.js';

function caveOf(rows: string[], ...attributes: string[]) {
  return smallCave(walledIn(rows), ['DiamondsRequired=1', ...attributes]);
}

const WALK = ['P...........', 'WWWWWWWWWWW.', 'X.........d.'];
const PUSH = ['Pr   W......', 'WWW.WW.WWWW.', 'WWW....WXd..'];
const WAIT = ['WWdW', 'WWsW', 'WW W', 'P..X'];
/** A firefly runs close behind the player, all the way. */
const CHASE = [`Q${' '.repeat(14)}P${'d'.repeat(120)}X`];

test.each([
  ['kept', caveOf(WALK)],
  ['kept', caveOf(PUSH)],
  ['trivial', caveOf(['Pd.X', '....', '....', '....'])],
  ['ambush', caveOf(['Q        P..', ...WALK.slice(1)], 'HatchingDelay=1')],
  ['too-few-diamonds', caveOf(WALK, 'DiamondsRequired=1 1 1 1 2')],
  ['too-little-time', caveOf(WALK, 'CaveTime=50 50 50 50 1')],
  ['unsolved', caveOf(WALK, 'CaveTime=3', 'FrameTime=110')],
])('%s', (fate, cave) => {
  expect(fateOf(cave)).toBe(fate);
});

test('a map that the play seed draws is refused', () => {
  const cave = caveOf(WALK, 'RandSeed=0 0 -1');
  expect(fateOf({ ...cave, map: undefined })).toBe('random-map');
});

test('a range of its own lets a generator keep a short cave', () => {
  expect(fateOf(caveOf(['Pd.X', '....', '....', '....']), within('moves', 0))).toBe('kept');
});

test('waiting for slime is dull, unless the generator allows it', () => {
  const cave = caveOf(WAIT, 'SlimePermeabilityC64=63');
  expect(fateOf(cave, within('moves', 0))).toBe('mostly-waiting');
  expect(fateOf(cave, within('moves', 0), within('waiting', 0, 1))).toBe('kept');
});

test('a chase that allows no pause is kept only as a hard cave', () => {
  const cave = caveOf(CHASE, 'HatchingDelay=1');
  expect(fateOf(cave)).toBe('frame-exact');
  expect(fateOf(cave, within('difficulty', 60))).toBe('kept');
});

test('pushes are repaired under other seeds, and a walk needs no repair', () => {
  const resultsOf = (rows: string[]) => {
    const { cave } = boulderdash.maker.prove(caveOf(rows), designWith());
    const level = Level.of(buildCave(cave, 1, 1));
    return new Set([5, 6, 7, 8, 9].map((seed) => underSeed(level, [...cave.replays[0].moves], seed)));
  };
  expect(resultsOf(WALK)).toEqual(new Set(['same']));
  expect(resultsOf(PUSH)).toContain('repaired');
  expect(resultsOf(PUSH)).not.toContain('lost');
});

test('a clock that leaves no time for unlucky pushes needs luck', () => {
  const rows = [`Pr${' '.repeat(13)}`, `${'W'.repeat(13)}dW`, `${'W'.repeat(13)}XW`];
  const proven = boulderdash.maker.prove(caveOf(rows), designWith()).cave;
  const frames = proven.replays[4].moves.length - 20;
  const settings = { ...proven.settings, frameTime: [1000], caveTime: [999, 999, 999, 999, frames] };
  expect(boulderdash.engine.verify({ ...proven, settings }).map(({ won }) => won)).toEqual(Array(5).fill(true));
  expect(() => boulderdash.maker.judge({ ...proven, settings }, designWith())).toThrow(/^needs-luck/);
  expect(() => boulderdash.maker.judge(proven, designWith())).not.toThrow();
});

test('measures count what the solution does', () => {
  const measuresOf = (rows: string[], ...more: string[]) =>
    boulderdash.maker.prove(caveOf(rows, ...more), designWith()).measures;
  const walk = measuresOf(WALK);
  expect(walk).toMatchObject({ diamonds: 1, spare: 0, pushes: 0, kills: 0, waiting: 0, danger: 0 });
  expect(walk.seconds).toBeCloseTo((walk.moves - 21) * 0.18, 0);
  expect(measuresOf(PUSH)).toMatchObject({ pushes: 3, waiting: 0 });
  expect(measuresOf(['P.d.d.d.....', ...WALK.slice(1)]).spare).toBe(3);
  expect(measuresOf(WALK, 'CaveTime=7').difficulty).toBeGreaterThan(walk.difficulty);
});

test('turns that must not be overshot are harder on a faster level', () => {
  const rows = ['P...QWWWWW', 'WW.WWWWWWW', 'WW....QWWW', 'WWWW.WWWWW', 'WWWW....QW', 'WWWWWWdWWW', 'WWWWWWXWWW'];
  const [slow, fast] = [200, 60].map((ms) => {
    const cave = caveOf(rows, `FrameTime=${ms}`);
    return boulderdash.maker.prove(cave, designWith()).measures.difficulty;
  });
  expect(fast).toBeGreaterThan(slow);
});

test('a player who hesitates on the way still times his drop on a butterfly', () => {
  const rows = [
    'P.W...W...W...W...WWWWWWWW',
    'W...W...W...W...W.WWrWWWWW',
    'WWWWWWWWWWWWWWWWW....WWWWW',
    'WWWWWWWWWWWWWWWWW.WW WWWWW',
    'WWWWWWWWWWWWWWWWWXW c    W',
    'WWWWWWWWWWWWWWWWWWW      W',
  ];
  const { cave } = boulderdash.maker.prove(caveOf(rows), designWith());
  const level = Level.of(buildCave(cave, 1, 1));
  const born = level.after([]);
  if (!born) throw new Error('the player was not born');
  const plan = timedRouteOf(level, born, [...cave.replays[0].moves]);
  const ends = ['a', 'b', 'c', 'd', 'e'].map((seed) => followByEye(level, born, plan, new Random(seed)).state);
  expect(ends.map(({ kills }) => kills)).toEqual([1, 1, 1, 1, 1]);
  expect(Math.max(...ends.map(({ frame }) => frame))).toBeGreaterThan(cave.replays[0].moves.length);
});
