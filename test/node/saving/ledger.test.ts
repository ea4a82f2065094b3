import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { MAX_RECORDS, sourcesOfOutput } from '../../../src/node/saving/ledger.js';
import { saveFilesNow } from '../../../src/node/saving/saver.js';
import { workspace } from '../../cli/cavewright.js';

afterEach(() => vi.unstubAllEnvs());

function setUp(files = {}) {
  const { cwd, list } = workspace(files);
  vi.stubEnv('CAVEWRIGHT_CACHE', join(cwd, 'cache'));
  const path = join(cwd, 'out');
  const save = (content: string) => saveFilesNow([{ path, content }], { command: 'test', inputs: [], warn: () => {} });
  return { records: join(cwd, 'cache', 'outputs'), path, save, list };
}

test.each([
  ['cut off', (text: string) => text.slice(0, 20)],
  ['null', () => 'null'],
  ['without a list', (text: string) => text.replace('[]', '7')],
  ['with a hole in its list', (text: string) => text.replace('[]', '[null]')],
])('a record that is %s costs only a backup', (_, damage) => {
  const { records, path, save, list } = setUp();
  save('old');
  const record = join(records, readdirSync(records)[0]);
  writeFileSync(record, damage(readFileSync(record, 'utf8')));
  expect(sourcesOfOutput(path)).toEqual([]);
  save('new');
  expect(list()).toEqual(['cache', 'out', 'out.bak']);
});

test('a cache that cannot be written costs only a backup', () => {
  const { save, list } = setUp({ cache: 'a file' });
  save('old');
  save('new');
  expect(list()).toEqual(['cache', 'out', 'out.bak']);
});

test('a full cache forgets its older half', () => {
  const { records, save, list } = setUp();
  mkdirSync(records, { recursive: true });
  for (let index = 0; index < MAX_RECORDS; index++) writeFileSync(join(records, String(index).padStart(64, '0')), '');
  save('old');
  expect(readdirSync(records)).toHaveLength(MAX_RECORDS / 2);
  save('new');
  expect(list()).toEqual(['cache', 'out']);
});
