import { expect, test } from 'vitest';
import { Direction, Input } from '../../../../src/games/boulderdash/input.js';
import { Level } from '../../../../src/games/boulderdash/level.js';
import { dropsOf, FAIR_WINDOW, forgivesDrops } from '../../../../src/games/boulderdash/making/drops.js';
import { solve } from '../../../../src/games/boulderdash/solver/solve.js';
import { smallStart, walledIn } from '../small-caves.js';

const CRUSH = [{ kinds: ['crushed'] }] as const;

function solved(rows: string[]) {
  const level = Level.of(smallStart(walledIn(rows), ['DiamondsRequired=1', 'HatchingDelay=2', 'CaveTime=60']));
  const { moves } = solve({ level, goal: { kind: 'win', tidy: true }, budget: 8000 }).solution;
  return { level, moves };
}

test('a boulder on slime needs no timing', () => {
  const { level, moves } = solved(['P..r..', '..WsW.', '..w w.', '..wbw.', '..w.w.', '.....X']);
  expect(dropsOf(level, moves).map(({ window }) => window >= FAIR_WINDOW)).toEqual([true]);
  expect(forgivesDrops(level, moves, CRUSH)).toBe(true);
});

test('the only boulder, dropped on a fly that passes, is not forgiven', () => {
  const { level, moves } = solved(['WWWrWWWWWWW', 'XP..WWWWWWW', 'W.w    c  W', 'WWW WWWWWWW']);
  expect(dropsOf(level, moves).map(({ window }) => window < FAIR_WINDOW)).toEqual([true]);
  expect(forgivesDrops(level, moves, CRUSH)).toBe(false);
  expect(forgivesDrops(level, moves, [{ kinds: ['milled'] }])).toBe(true);
});

test('a player who outruns the boulder down a shaft does his waiting before it', () => {
  const rows = ['WWrWWW', 'XP..WW', 'WW.W.W', 'WW...W', 'WWsWWW', 'WW WWW', 'WWbWWW'];
  const level = Level.of(smallStart(walledIn(rows), ['DiamondsRequired=1', 'HatchingDelay=2', 'CaveTime=60']));
  const path = [Direction.Right, Direction.Down, Direction.Down, Direction.Right];
  const moves = [...Array(30).fill(Input.Idle), ...path, ...Array(12).fill(Input.Idle)];
  expect(dropsOf(level, moves).map(({ window }) => window >= FAIR_WINDOW)).toEqual([true]);
});
