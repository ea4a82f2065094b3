import { expect, test } from 'vitest';
import { openPlan } from '../../../dist/cli/options/open-plan.js';
import { kouriku } from '../../../dist/games/kouriku/game.js';
import type { Level } from '../../../dist/games/kouriku/level.js';
import { measure } from '../../../dist/games/kouriku/making/examine.js';
import { solveLevel } from '../../../dist/games/kouriku/solver.js';
import { search } from '../../../dist/node/threads/search.js';

const COUNT = 4;
const MOVES = 9;

async function levelsOf(name: string, options = {}) {
  const { batches } = await openPlan(name, options);
  const levels: Level[] = [];
  for await (const { cave } of search(batches, { seed: 'test', format: kouriku.formats[0].name })) {
    levels.push(cave as Level);
  }
  return levels;
}

function fewestMoves(level: Level) {
  const result = solveLevel(level, { budget: 1_000_000 });
  expect(result.verdict).not.toBe('unknown');
  return result.verdict === 'won' ? result.solution.length : Infinity;
}

function without(level: Level, word: string): Level {
  const cells = level.cells.map((stack) => stack.filter((index) => !level.tiles[index].name.includes(word)));
  return { ...level, cells };
}

test.each([
  ['kouriku-slide', ['STICKY']],
  ['kouriku-blocks', ['BLOCK', 'ARROW']],
  ['kouriku-flames', ['FLAME', 'GATE']],
  ['kouriku-snowballs', ['SNOWBALL']],
])('the levels of %s are won in the moves asked for, and depend on %s', async (name, needed) => {
  const levels = await levelsOf(name, { count: COUNT, set: { moves: String(MOVES) } });
  expect(levels).toHaveLength(COUNT);
  for (const level of levels) {
    expect(kouriku.engine.verify(level)).toEqual([{ level: 1, won: true, frame: MOVES }]);
    expect(fewestMoves(level)).toBe(MOVES);
    for (const word of needed) expect(fewestMoves(without(level, word)), word).not.toBe(MOVES);
  }
});

test('the world has 15 levels, each longer than the last and no easier, and brings in one special tile at a time', async () => {
  const levels = await levelsOf('kouriku-world');
  expect(levels).toHaveLength(15);
  const moves = levels.map(fewestMoves);
  expect(moves).toEqual([...new Set(moves)].sort((a, b) => a - b));
  const difficulties = levels.map((level) => measure(level).difficulty);
  expect(difficulties).toEqual(difficulties.toSorted((a, b) => a - b));
  const firstWith = (word: string) => levels.findIndex(({ tiles }) => tiles.some(({ name }) => name.includes(word)));
  expect(['STICKY', 'ARROW', 'BLOCK', 'HOLE', 'GATE', 'FLAME'].map(firstWith)).toEqual([1, 2, 3, 4, 5, 6]);
}, 60_000);
