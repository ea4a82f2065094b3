// Files as users of the first release stored them. Every later release must open them whole, so none is ever changed.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { loadGenerator, loadSet } from '../../dist/node/index.js';
import { readPlayConfig } from '../../dist/node/reading/amiga-config.js';
import { all } from '../api/all.js';

const pathOf = (name: string) => fileURLToPath(new URL(`files/${name}`, import.meta.url));

test.each([
  ['caves.bd', 'bdcff', 10],
  ['game.bdash', 'amiga', 5],
  ['levels.dat', 'dat', 1],
  ['lynx.dac', 'dac', 1],
  ['source.txt', 'c4', 1],
  ['cartridge.lnx', 'rom', 0],
  ['fileset', 'pak', 0],
  ['world.kouriku', 'kouriku', 2],
])('%s holds what it did, and its replays win', async (name, format, replays) => {
  const set = await loadSet(pathOf(name));
  expect(set).toMatchObject({ format, warnings: [] });
  expect(set.caves.flatMap((cave) => cave.verify().map(({ won }) => won))).toEqual(Array(replays).fill(true));
  const lines = set.caves.flatMap((cave) => [
    cave.name,
    cave.remark,
    ...Array.from({ length: cave.levels }, (_, index) => JSON.stringify(cave.terms({ level: index + 1 }))),
    ...cave.verify().map(({ level, frame }) => `level ${level} is won in frame ${frame}`),
    ...cave.map(),
  ]);
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot(`contents/${name}.txt`);
});

test.each([
  ['structure.cave', 'boulderdash'],
  ['set.cave', 'boulderdash'],
  ['chips.cave', 'chips'],
  ['kouriku.cave', 'kouriku'],
])('%s still gives a cave', async (name, game) => {
  const generator = await loadGenerator(pathOf(name));
  expect(generator).toMatchObject({ game, warnings: [] });
  expect(await all(generator.generate({ count: 1, seed: 1 }))).toHaveLength(1);
});

test('BDASH.config sets what it did', async () => {
  const config = readPlayConfig(readFileSync(pathOf('BDASH.config')), 'BDASH.config');
  await expect(`${JSON.stringify(config, null, 1)}\n`).toMatchFileSnapshot('contents/BDASH.config.txt');
});
