import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as core from '../../dist/api/index.js';
import { loadGenerator } from '../../dist/node/index.js';
import { jsonLines, SMALL, workspace } from '../cli/cavewright.js';
import { all } from './all.js';

const { bundledGenerator, InputError, parseGenerator, RejectionError, ShortfallError } = core;

const linesOf = (kept: core.KeptCave[]) =>
  kept.map(({ index, seed, cave, ...rest }) => ({
    index,
    seed,
    name: cave.name,
    map: cave.map(),
    ...rest,
    cave: cave.toJSON(),
  }));

test('text, a file and worker threads all give the caves of the command', async () => {
  const { run, cwd } = workspace({ 'small.cave': SMALL });
  const expected = jsonLines(run('generate small.cave -n 3 --seed 7 --set rocks=WALL --json --jobs 1').stdout);
  const [params, options] = [{ rocks: 'WALL' }, { count: 3, seed: 7 }];
  const parsed = parseGenerator(SMALL, { name: 'small.cave', params });
  const loaded = await loadGenerator(join(cwd, 'small.cave'), { params });
  expect(linesOf(await all(parsed.generate(options)))).toEqual(expected);
  expect(linesOf(await all(loaded.generate({ ...options, jobs: 2 })))).toEqual(expected);
  expect(parsed.draw(expected[2].seed).map()).toEqual(expected[2].map);
});

test('writeSet gives the caves of a @set its name and author', async () => {
  const generator = parseGenerator('@set {\nName=Ur\nAuthor=Al\n"./small"\n}', { files: { 'small.cave': SMALL } });
  const { bytes } = core.writeSet((await all(generator.generate({ seed: 1 }))).map(({ cave }) => cave));
  expect(new TextDecoder().decode(bytes)).toContain('[game]\nName=Ur\nAuthor=Al\n');
});

test('imports and the lines of a @set are found among the files and the bundled ones', async () => {
  const files = {
    'styles/mine.cave':
      '@import "..\\parts/small"\n@import "std/heaps"\nstart { size_x 14  size_y 9  relations { field { } } }',
    './parts/small.cave': new TextEncoder().encode('\uFEFFfield { element DIRT:12, DIAMOND, BOULDER }\r\n'),
  };
  const generator = parseGenerator('@set {\n"./styles/mine" count 2\n}', { files });
  for (const _ of ['a run', 'does not count the one before']) {
    const kept = await all(generator.generate({ seed: 1 }));
    expect(kept.map(({ cave }) => cave.map().length)).toEqual([9, 9]);
  }
  expect(() => generator.draw(1)).toThrow(InputError);
  const bundled = await all(parseGenerator('@set {\nkouriku-slide\n}').generate({ seed: 1 }));
  expect(bundled.map(({ cave }) => cave.game)).toEqual(['kouriku']);
});

test('progress is told after each candidate', async () => {
  const told: core.Progress[] = [];
  await all(parseGenerator(SMALL).generate({ count: 2, seed: 1, onProgress: (progress) => told.push(progress) }));
  expect(told.map(({ drawn }) => drawn)).toEqual(told.map((_, index) => index + 1));
  expect(told.at(-1)).toMatchObject({ kept: 2, wanted: 2 });
});

test.each([undefined, 1, 2])('a timer can abort a run that keeps nothing, with %s jobs', async (jobs) => {
  const text = `${SMALL}@require { moves 9000~ }`;
  const { cwd } = workspace({ 'never.cave': text });
  const generator = jobs ? await loadGenerator(join(cwd, 'never.cave')) : parseGenerator(text);
  const options = { attempts: 1e9, signal: AbortSignal.timeout(50), jobs };
  await expect(all(generator.generate(options))).rejects.toMatchObject({ name: 'TimeoutError' });
});

test('a run that falls short gives what it has, then says why', async () => {
  const run = parseGenerator(`${SMALL}@require { moves 9000~ }`).generate({ count: 1, seed: 1, attempts: 3 });
  const error = await all(run).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ShortfallError);
  expect(error).toMatchObject({ kept: 0, wanted: 1, message: expect.stringContaining('moves-too-low') });
  expect(error.rejections.reduce((sum: number, { count }: { count: number }) => sum + count, 0)).toBe(3);
});

test.each([
  [() => parseGenerator('start { element DRIT }', { name: 'a.cave' }), InputError, 'a.cave:1:17: error'],
  [() => parseGenerator('@import "./b"\nstart { }'), InputError, 'cave.cave:1:9: error'],
  [() => bundledGenerator('clasic'), InputError, 'did you mean classic?'],
  [() => bundledGenerator('campaign', { params: { rocks: 1 } }), InputError, 'is a @set'],
  [() => parseGenerator(SMALL).generate({ count: 0 }), RangeError, 'count must be a whole number of 1 or more, not 0'],
  [
    () => parseGenerator(SMALL).draw(1).map({ level: 6 }),
    RangeError,
    'level must be a whole number from 1 to 5, not 6',
  ],
  [
    () => parseGenerator('start { relations { a { on WALL } } }\na { size_x 1 }').draw(1),
    RejectionError,
    'no-position',
  ],
])('errors are typed %#', (call, type, message) => {
  expect(call).toThrow(type);
  expect(call).toThrow(message);
});
