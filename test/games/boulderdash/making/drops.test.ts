import { expect, test } from 'vitest';
import { Level } from '../../../../src/games/boulderdash/level.js';
import { dropsOf, FAIR_WINDOW, forgivesDrops } from '../../../../src/games/boulderdash/making/drops.js';
import { solve } from '../../../../src/games/boulderdash/solver/solve.js';
import { smallStart, walledIn } from '../small-caves.js';

function solved(rows: string[]) {
  const level = Level.of(smallStart(walledIn(rows), ['DiamondsRequired=1', 'HatchingDelay=2', 'CaveTime=60']));
  const { moves } = solve({ level, goal: { kind: 'win', tidy: true }, budget: 8000 }).solution;
  return { level, moves };
}

test('a boulder on slime needs no timing', () => {
  const { level, moves } = solved(['P..r..', '..WsW.', '..w w.', '..wbw.', '..w.w.', '.....X']);
  expect(dropsOf(level, moves).map(({ window }) => window >= FAIR_WINDOW)).toEqual([true]);
  expect(forgivesDrops(level, moves, [])).toBe(true);
});

test('the only boulder, dropped on a fly that passes, is not forgiven', () => {
  const { level, moves } = solved(['WWWrWWWWWWW', 'XP..WWWWWWW', 'W.w    c  W', 'WWW WWWWWWW']);
  expect(dropsOf(level, moves).map(({ window }) => window < FAIR_WINDOW)).toEqual([true]);
  expect(forgivesDrops(level, moves, [])).toBe(false);
});
