import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadSet, saveSet } from '../../../dist/node/index.js';
import { folderWith } from '../folder.js';

test.each([
  ['game.bdash', 1000],
  ['world.kouriku', 12_000],
])('%s, repeated %d times, is split into files that can be read', async (name, count) => {
  const [cave] = (await loadSet(join('test/stored/files', name))).caves;
  const { paths } = await saveSet(join(folderWith(), name), Array(count).fill(cave));
  const parts = await Promise.all(paths.filter((path) => !path.endsWith('.bd')).map((path) => loadSet(path)));
  expect(parts.length).toBeGreaterThan(1);
  expect(parts.reduce((sum, { caves }) => sum + caves.length, 0)).toBe(count);
});
