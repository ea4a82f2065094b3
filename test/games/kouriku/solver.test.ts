import { expect, test } from 'vitest';
import { isAtRest, press, startPlay, step } from '../../../src/games/kouriku/engine/engine.js';
import { positionOf, restore } from '../../../src/games/kouriku/engine/position.js';
import type { Level } from '../../../src/games/kouriku/level.js';
import { playMoves, verifySolution } from '../../../src/games/kouriku/replay.js';
import { solveLevel } from '../../../src/games/kouriku/solver.js';
import { DIRECTIONS } from '../../../src/games/kouriku/tile.js';
import { Random } from '../../../src/random/random.js';
import { levelOf, mapOf } from './boards.js';

const budget = 1_000_000;

/** Besides the usual tiles, the board has two kinds with random properties. */
function randomLevel(random: Random): Level {
  const flag = () => random.chance(0.4);
  const oddity = () => ({
    ...{ moveable: flag(), inTheWay: flag(), liveable: flag(), givesDirections: flag(), forceDirections: flag() },
    ...{ murderer: random.chance(0.1), suicidal: flag(), movement: DIRECTIONS.filter(() => random.chance(0.8)) },
    dirType: random.pick(['pid', 'flame', 'block'] as const),
    pointAt: random.pick([undefined, ...DIRECTIONS]),
    colour: random.pick([undefined, 'red']),
  });
  const [width, height] = [random.between(3, 5), random.between(3, 5)];
  const cells = Array.from({ length: width * height }, () =>
    random.chance(0.35) ? random.pick([...'###~~**BBFO!M^>v<sGkkqq']) : '.',
  );
  for (const code of 'X@') cells[random.below(cells.length)] = code;
  const rows = Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width).join(''));
  return levelOf(rows.join('/'), { k: oddity(), q: oddity() });
}

/** Shares no code with the solver: every line is played from the start, and boards are compared as text. */
function fewestMoves(level: Level): number | undefined {
  const seen = new Set<string>();
  const lines = [''];
  for (const line of lines) {
    const { state } = playMoves(level, line);
    if (state.status === 'won') return line.length;
    const board = `${mapOf(state)} ${state.inactive} ${state.stage}`;
    if (state.status !== 'playing' || seen.has(board)) continue;
    seen.add(board);
    lines.push(...DIRECTIONS.map((move) => line + move));
  }
  return undefined;
}

test('the solver agrees with an exhaustive search on random boards', () => {
  const random = new Random('exhaustive');
  const lengths = Array.from({ length: 400 }, () => {
    const level = randomLevel(random);
    const result = solveLevel(level, { budget });
    const expected = fewestMoves(level);
    expect(result.verdict === 'won' ? result.solution.length : result.verdict).toBe(expected ?? 'impossible');
    if (result.verdict === 'won') expect(verifySolution(level, result.solution).won).toBe(true);
    return expected;
  });
  expect(lengths.filter((length) => length === undefined).length).toBeGreaterThan(50);
  expect(lengths.filter((length) => length && length > 3).length).toBeGreaterThan(50);
});

test('a position that is restored in the middle of a slide plays on as its original does', () => {
  const random = new Random('positions');
  for (let board = 0; board < 200; board++) {
    const level = randomLevel(random);
    const [state, copy] = [startPlay(level), startPlay(level)];
    for (let steps = 0; steps < 15 && state.status === 'playing'; steps++) {
      if (isAtRest(state)) press(state, random.pick(DIRECTIONS));
      restore(copy, positionOf(state));
      step(state);
      step(copy);
      expect([mapOf(copy), copy.status]).toEqual([mapOf(state), state.status]);
    }
  }
});

test.each([
  ['@../..X', budget, { verdict: 'won', solution: 'ES' }],
  ['@../.X./...', budget, { verdict: 'impossible', reason: 'no move wins from the 4 positions that can be reached' }],
  ['@>v/X^</#*#', budget, { verdict: 'impossible' }],
  ['@../.X./...', 3, { verdict: 'unknown', reason: 'the budget ran out after 2 positions' }],
])('%s within %d steps', (map, budget, expected) => {
  expect(solveLevel(levelOf(map), { budget })).toMatchObject(expected);
});

test('a step in which a crowd moves counts as several', () => {
  const open = Array(20).fill('.'.repeat(40));
  const withHeroes = (count: number) => levelOf(['@'.repeat(count).padEnd(40, '.'), ...open].join('/'));
  const [one, crowd] = [1, 40].map((count) => playMoves(withHeroes(count), DIRECTIONS[2]).state);
  expect(one.effort).toBe(one.clock);
  expect(crowd.effort).toBe(12 * crowd.clock);
  expect(solveLevel(withHeroes(1), { budget: 300 }).verdict).not.toBe('unknown');
  expect(solveLevel(withHeroes(40), { budget: 300 }).verdict).toBe('unknown');
});
