import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseGenerator, readSet } from '../../../src/api/index.js';
import { loadSet, saveSet } from '../../../src/node/index.js';
import { SMALL } from '../../cli/cavewright.js';
import { folderWith } from '../folder.js';

const HAND =
  '[BDCFF]\nVersion=0.5\n[game]\n[cave]\nSize=3 1 ; tiny\nDiamondsRequired=1\n[map]\nPdX\n[/map]\n[/cave]\n[/game]\n[/BDCFF]\n';

test('saveSet keeps what is not its own, and replaces what a generator makes again', async () => {
  const folder = folderWith({ 'a.bd': 'by hand' });
  const save = (seed: number) => saveSet(join(folder, 'a.bd'), [parseGenerator(SMALL).draw(seed)]);
  expect((await save(1)).warnings).toMatchObject([{ message: expect.stringContaining('a.bd.bak') }]);
  expect((await save(2)).warnings).toEqual([]);
  await saveSet(join(folder, 'a.bd'), readSet(HAND).caves);
  await save(3);
  expect(readdirSync(folder).sort()).toEqual(['a.bd', 'a.bd.2.bak', 'a.bd.bak']);
});

test('saveSet into the file that was loaded adds only the replays', async () => {
  const folder = folderWith({ 'a.bd': HAND });
  const path = join(folder, 'a.bd');
  const result = (await loadSet(path)).caves[0].solve();
  await saveSet(path, result.verdict === 'won' ? [result.cave] : []);
  const [before, replay, after] = readFileSync(path, 'utf8').split(/(\[replay\].*\[\/replay\]\n)/s);
  expect([before + after, replay, readdirSync(folder)]).toEqual([
    HAND,
    expect.stringContaining('Success=true'),
    ['a.bd'],
  ]);
});

test('saveSet says what to give in place of a set or one cave', async () => {
  const set = readSet(HAND);
  for (const given of [set, set.caves[0], undefined])
    await expect(saveSet(join(folderWith(), 'a.bd'), given as never)).rejects.toThrow('such as set.caves or [cave]');
});
