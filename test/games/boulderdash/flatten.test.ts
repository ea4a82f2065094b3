import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { buildCave } from '../../../src/games/boulderdash/build.js';
import { type Cave, LEVELS } from '../../../src/games/boulderdash/cave.js';
import { flattenCave } from '../../../src/games/boulderdash/flatten.js';
import { rerollSeeds } from '../../../src/games/boulderdash/reroll.js';
import { Random } from '../../../src/random/random.js';
import { allCells, caveOf, read, withObjects, write } from './formats/helpers.js';

const slime = (cave: Cave) => LEVELS.map((level) => buildCave(cave, level, 1).slimeRandom);

test('a flattened cave keeps the cells and the slime of every level', () => {
  const { caves } = read(readFileSync(new URL('formats/sample/objects.bd', import.meta.url)));
  expect(caves.length).toBeGreaterThan(1);
  for (const cave of [...caves, caveOf('RandomFill=NONE 99|SlimePredictableC64.seed=-1 7')]) {
    const flat = read(write(flattenCave(cave).cave).text).cave;
    expect(flat.objects.filter(({ command }) => command.kind !== 'Point')).toEqual([]);
    expect([allCells(flat), slime(flat)]).toEqual([allCells(cave), slime(cave)]);
  }
});

test('flattening fixes a level that depends on the play seed, and drops only its replays', () => {
  const { cave, losses } = flattenCave(caveOf('RandSeed=1 -1 3|[replay]|Level=1|[/replay]|[replay]|Level=2|[/replay]'));
  expect(cave.replays.map(({ level }) => level)).toEqual([1]);
  expect(losses).toEqual([
    'level 2 depends on the play seed; the map is what seed 1 draws',
    'replays of levels that depend on the play seed are not kept',
  ]);
});

test.each(['RandSeed=-1|RandomFill=WALL 99', withObjects('Maze=0 0 20 10 1 1 50 -1 WALL SPACE', '21 11')])(
  're-rolling %s gives cells that depend on the stream alone',
  (lines) => {
    const cells = (stream: string, seed: number) =>
      allCells(rerollSeeds(caveOf(lines), new Random(stream)) as Cave, seed);
    expect(cells('a', 1)).toEqual(cells('a', 2));
    expect(cells('a', 1)).not.toEqual(cells('b', 1));
  },
);

test.each([withObjects('Point=1 1 WALL'), 'RandomFill=WALL 99|[map]|.|[/map]'])(
  '%s has nothing to re-roll',
  (lines) => {
    expect(rerollSeeds(caveOf(lines), new Random('a'))).toBeUndefined();
  },
);
