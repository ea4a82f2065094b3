import { expect, test } from 'vitest';
import { makeMoves } from '../../../../src/games/boulderdash/moves.js';
import { playMoves, recordReplay } from '../../../../src/games/boulderdash/replay.js';
import { solveLevel } from '../../../../src/games/boulderdash/solver/solve.js';
import { smallStart, walledIn } from '../small-caves.js';

const LEGEND = { 1: 'KEY1', 2: 'KEY2', A: 'DOOR1', Z: 'DOOR2', T: 'TELEPORTER', '*': 'BOMB', h: 'PNEUMATIC_HAMMER' };
const start = (rows, quota, more = []) =>
  smallStart(walledIn(rows), [`DiamondsRequired=${quota}`, 'HatchingDelay=2', 'CaveTime=120', ...more], LEGEND);

// biome-ignore format: a cave a row
test.each([
  ['digs', 2, ['P..d', 'ww.w', 'Xd..']],
  ['pushes', 1, ['P.r  ', 'WWWdW', 'WWWXW']],
  ['snaps', 1, ['WWrW', 'P.d.', 'W.W.', 'W.WW', 'WXWW']],
  ['takes keys before doors', 1, ['1..P.A.2', 'WWWZWWWW', 'WWWd..XW']],
  ['drops a boulder on a butterfly', 4, ['P....r....', '..........', '..........', '..........', '....  ....', '....c ...X', '..........']],
  ['feeds a magic wall', 3, ['P..rrr..', '........', '..MMMM..', '........', '........', '.......X']],
  ['plugs an amoeba', 6, ['wwwww.P..............', 'w a w................', 'w    ................', 'wwwww...............X'], ['AmoebaThreshold=0.2', 'AmoebaTime=1']],
  ['blasts a wall', 1, ['P..r.r.r.w..', '.......r.w..', '.....r..rw.d', '.........w..', '.q  .....w..', '.  ......w.X', '.........w..']],
  ['lets diamonds through slime', 2, ['WWddWWW', 'WWssWWW', 'P.....X', '.......']],
  ['uses a teleporter', 1, ['P.TW T dX']],
  ['lays a bomb', 1, ['P*....w.d', '......w.X', '......w..'], ['Effect=BOMBEXPLOSIONeffect SPACE']],
  ['hammers', 1, ['Ph...', 'wwwww', 'd...X']],
])('the solver %s', (_, quota, rows, more) => {
  const level = start(rows, quota, more);
  const result = solveLevel(level, { budget: 300_000 });
  expect(result.verdict).toBe('won');
  expect(recordReplay(level, result.moves)).toBeDefined();
});

test('a solution is tidied down to the direct route', () => {
  const level = start(['P.........d', '...........', '..........X'], 1);
  const { moves } = solveLevel(level, { budget: 50_000 });
  expect(makeMoves(moves)).toBe('.7 r10 d2');
  expect(playMoves(level, moves).diamonds).toBe(1);
});

test('a level that is neither won nor disproved is unknown, within the budget, and the same every time', () => {
  // The bounds do not cover a cave with a teleporter.
  const level = start(['P.rr.dT', 'WWWWWXW'], 1);
  const results = [1, 2].map(() => solveLevel(level, { budget: 20_000 }));
  expect(results[0].verdict).toBe('unknown');
  expect(results[0].simulated).toBeLessThanOrEqual(20_000);
  expect(results[1]).toEqual(results[0]);
});

test.each([0, 1, 5, 30])('a budget of %i frames is kept', (budget) => {
  expect(solveLevel(start(['P.r..d', '.r..r.', '.....X'], 1), { budget }).simulated).toBeLessThanOrEqual(budget);
});
