// A cave for each kind of step. The budgets are small, so that only a plan wins in them, and not luck.
import { expect, test } from 'vitest';
import { Level } from '../../../../src/games/boulderdash/level.js';
import { hasWon } from '../../../../src/games/boulderdash/pilot/pilot.js';
import { solve } from '../../../../src/games/boulderdash/solver/solve.js';
import { Random } from '../../../../src/random/random.js';
import { smallStart, walledIn } from '../small-caves.js';

const LEGEND = { 1: 'KEY1', 2: 'KEY2', A: 'DOOR1', Z: 'DOOR2' };
const BUDGET = 40_000;
const SEEDS = ['a', 'b', 'c'];

function levelOf(rows, quota, more = []) {
  const settings = [`DiamondsRequired=${quota}`, 'HatchingDelay=2', 'CaveTime=150', ...more];
  return Level.of(smallStart(walledIn(rows), settings, LEGEND));
}

// biome-ignore format: a cave a block
test.each([
  ['ferries boulders to a mill far off', 'milled', 4, [
    'P.........................',
    '..r..r....r...r..r........',
    '..........................',
    '..........................',
    '....................WMMMW.',
    '....................W...W.',
    '....................W...W.',
    'X.........................',
  ], ['MagicWallTime=100']],
  ['clears below and loads before it starts a brief mill', 'milled', 6, [
    'P.........................',
    '.r.r...r..........r...r.r.',
    '.....r...............r....',
    '..........................',
    '..........MMMMMM..........',
    '..........................',
    '..........................',
    'X.........................',
  ], ['MagicWallTime=3']],
  ['brings a boulder to a wall, and leads a fly under it', 'blasted', 1, [
    'P.r...................W...',
    '......................W...',
    '......................W.d.',
    '......................W...',
    '......................w...',
    '......................W...',
    '.q ...................W...',
    '.  ...................W..X',
  ]],
  ['leads a butterfly to the only boulder', 'crushed', 8, [
    'P.....................WWW.',
    '......................WrW.',
    '..........................',
    '..........................',
    '..........................',
    '.c .......................',
    '.  .......................',
    '.........................X',
  ]],
  ['leads butterflies to an amoeba', 'fed', 12, [
    'P.........................',
    '..........................',
    '.c .......................',
    '.  ...................aaa.',
    '......................aaa.',
    '.c .......................',
    '.  .......................',
    '.........................X',
  ], ['AmoebaGrowthProb=0.002 0.002']],
  ['plugs the gaps round an amoeba', 'sealed', 10, [
    'P..r.....r......r.........',
    '..........................',
    '.....www.www.ww...........',
    '.....w        w...........',
    '.....w   a    ............',
    '.....wwwwwwwwww...........',
    '..........................',
    '.........................X',
  ], ['AmoebaThreshold=0.2', 'AmoebaTime=25', 'AmoebaGrowthProb=0.01 0.25']],
  ['plugs a neck at its mouth, where the plug can be taken away again', 'sealed', 8, [
    'P..r.....r......r.........',
    '..........................',
    '.....WWW.WWW.WW...........',
    '.....WWW.WWW.WW...........',
    '.....W        W...........',
    '.....W   a    W...........',
    '.....WWWWWWWWWW...........',
    '.........................X',
  ], ['AmoebaThreshold=0.2', 'AmoebaTime=25', 'AmoebaGrowthProb=0.01 0.25']],
  ['lets an amoeba grow before a magic wall turns it', 'milled', 14, [
    'P..r......................',
    '..........................',
    '.......WMW................',
    '.......W W........aa......',
    '.......WWW........aa......',
    '..........................',
    '..........................',
    'X.........................',
  ], ['AmoebaThreshold=0.3', 'AmoebaGrowthProb=0.03 0.03', 'MagicWallProperties.convertamoeba=true']],
  ['undermines a heap without burying the way out', 'dropped', 4, [
    'WWWrrrrWWWW',
    'WWWrrrrWWWW',
    'WWWddddWWWW',
    'X.......P.W',
    'WWW....WW.W',
    'WWW....WW.W',
    'WWW.......W',
  ]],
  ['spends its passages through growing walls in the right order', 'grew', 3, [
    'WWWWWWWWWWWWW',
    'd.d.WW.d.WW.X',
    'W.W.WW.W.WW.W',
    'x.x.xx.x.xx.x',
    'W.W.WW.W.WW.W',
    'P...........W',
  ]],
  ['drains a heap through slime', 'seeped', 3, [
    'WWWdddWWWW',
    'WWWrrrWWWW',
    'WWWsssWWWW',
    'P.........',
    '..........',
    '.........X',
  ]],
  ['lets the guards out of a dead end', 'collected', 2, [
    '....................',
    '....................',
    'P.......WWWWWWWWWWWW',
    '.........   Q  .d.dW',
    '........WWWWWWWWWWWW',
    '....................',
    '.......X............',
  ]],
  ['fetches each key for the door before the next', 'unlocked', 1, [
    '1....W.........W..d',
    '.....W.WWWWWWW.W...',
    '..P..A.......W.Z..X',
    '.....WWWWWWW2W.W...',
  ]],
  ['mills diamonds onto a dummy that collects them', 'delivered', 2, [
    'P.............',
    '..r...r.......',
    '..............',
    '..........WMW.',
    '..........W W.',
    '..........WFW.',
    'X.........WWW.',
  ], ['MagicWallTime=100', 'DummyProperties.diamondcollector=true']],
])('the solver %s', (_, event, quota, rows, more) => {
  const level = levelOf(rows, quota, more);
  for (const seed of SEEDS) {
    const { solution } = solve({ level, goal: { kind: 'win' }, budget: BUDGET, random: new Random(seed) });
    expect(solution, `seed ${seed}`).toBeDefined();
    expect(hasWon(level.play(solution.moves))).toBe(true);
    expect(level.events(solution.moves).map(({ kind }) => kind)).toContain(event);
  }
});

test('a subgoal draws the solver to what it would pass by', () => {
  const level = levelOf(['P..d..d..d.X', '............', '............', '............', '............'], 3);
  const corner = { x: 1, y: 5, width: 1, height: 1 };
  const visits = (subgoals) =>
    Array.from('abcdefgh').filter((seed) => {
      const request = { level, goal: { kind: 'win' }, subgoals, budget: BUDGET, random: new Random(seed) };
      return level.events(solve(request).solution.moves).some(({ cell }) => cell === 5 * 14 + 1);
    }).length;
  expect(visits([])).toBe(0);
  expect(visits([{ kinds: ['entered'], boxes: [corner] }])).toBeGreaterThan(3);
});
