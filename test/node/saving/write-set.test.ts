import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Format } from '../../../src/games/format.js';
import { sortedOnDisk } from '../../../src/node/saving/spool.js';
import { type Destination, writeSet } from '../../../src/node/saving/write-set.js';
import { splitSet } from '../../../src/pipeline/files/split.js';
import { folderWith } from '../folder.js';

/** A count, then the names, in at most 12 bytes. The companion has the names in capitals. */
const format = {
  *assemble(_, entries, lose) {
    yield Buffer.from(`${[...entries].length}:`);
    for (const { name } of entries) {
      if (name === '?') lose('a riddle');
      yield Buffer.from(name);
    }
  },
  limit: { bytes: 12, why: 'Toy opens no more' },
} as Format;
const capitals = {
  ...format,
  assemble: (_, entries) => [...entries].map(({ name }) => Buffer.from(name.toUpperCase())),
} as Format;
const companions = [{ format: capitals, names: (name: string) => [name.replace('.x', '.up')] }];
const entriesOf = (names: string[]) => names.map((name) => ({ name, size: name.length }));

async function write(names: string, files: Record<string, string> = {}, more: Partial<Destination> = {}) {
  const folder = folderWith(files);
  const inputs = (more.inputs ?? []).map((name) => join(folder, name));
  const destination = { command: 'test', path: join(folder, 'set.x'), format, header: null, ...more, inputs };
  const losses: string[] = [];
  const result = await writeSet(
    destination,
    entriesOf(names.split(' ')),
    (loss) => losses.push(loss),
    () => {},
  ).catch(String);
  const contents = readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]);
  const outcome = typeof result === 'string' ? result : result.stale.map((path) => basename(path));
  return { files: Object.fromEntries(contents), outcome, losses };
}

test('a set of exactly the limit is one file, and numbered files from before are named', async () => {
  const before = { 'set.001.x': 'old', 'set.1.x': 'other', 'not.002.x': 'other' };
  const { files, outcome } = await write('aaaaa bbbbb', before);
  expect([files, outcome]).toEqual([{ ...before, 'set.x': '2:aaaaabbbbb' }, ['set.001.x']]);
});

test('a larger set is split, around its inputs', async () => {
  const before = { 'set.x': 'old', 'set.001.x': 'old', 'set.002.x': 'input' };
  const { files, outcome } = await write('aaaaa bbbbbb c', before, { inputs: ['set.002.x'] });
  expect(files).toEqual({ ...before, 'set.001.x.bak': 'old', 'set.001.x': '1:aaaaa', 'set.003.x': '2:bbbbbbc' });
  expect(outcome).toEqual(['set.x', 'set.002.x']);
});

test.each([
  [true, ['set.001.x', 'set.002.x']],
  [false, ['set.001.x', 'set.002.x', 'set.partial.001.x', 'set.partial.002.x']],
])('whether a split run finishes (%s) settles whether our old parts are kept', async (isFinished, files) => {
  const folder = folderWith();
  const destination = { command: 'test', inputs: [], path: join(folder, 'set.x'), format, header: null };
  const ignore = () => {};
  await writeSet(destination, entriesOf(['aaaaaa', 'bbbbbb']), ignore, ignore);
  await writeSet({ ...destination, isFinished: () => isFinished }, entriesOf(['cccccc', 'dddddd']), ignore, ignore);
  expect(readdirSync(folder).sort()).toEqual(files);
});

test('a format without a limit gets one file, and its companion', async () => {
  const { files } = await write('aaaaaaaa bbbbbbbb', {}, { format: { ...format, limit: undefined, companions } });
  expect(files).toEqual({ 'set.x': '2:aaaaaaaabbbbbbbb', 'set.up': 'AAAAAAAABBBBBBBB' });
});

test('a loss in the last file keeps a strict set from being written at all', async () => {
  expect(await write('aaaaaaaaaa ?', {}, { strict: true })).toEqual({
    files: {},
    losses: ['file 2: a riddle'],
    outcome: expect.stringContaining('nothing was written'),
  });
});

test('parts hold every cave in order, and are as full as they can be', async () => {
  const fits = (names: string[]) => `${names.length}:${names.join('')}`.length <= 12;
  const property = fc.asyncProperty(fc.array(fc.stringMatching(/^[a-z]{1,13}$/)), async (names) => {
    const parts: string[][] = [];
    for await (const { entries } of splitSet(format, null, entriesOf(names), 12)) {
      parts.push([...entries].map(({ name }) => name));
    }
    expect(parts.flat()).toEqual(names);
    expect(parts.filter((part) => part.length > 1 && !fits(part))).toEqual([]);
    expect(parts.slice(1).filter((next, index) => fits([...parts[index], next[0]]))).toEqual([]);
  });
  await fc.assert(property, { seed: 1 });
});

test('sorting on disk is stable, and keeps typed arrays', async () => {
  const items = [3, 1, 3, 2, 1].map((key, index) => ({ key, cells: Uint16Array.of(index, 300) }));
  async function* source() {
    yield* items;
  }
  const sorted = [];
  for await (const item of sortedOnDisk(source(), ({ key }) => key)) sorted.push(item);
  expect(sorted).toEqual([1, 4, 3, 0, 2].map((index) => items[index]));
});
