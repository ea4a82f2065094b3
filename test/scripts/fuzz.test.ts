import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { InputError } from '../../dist/diagnostics/diagnostics.js';
import { Random } from '../../dist/random/random.js';
import { mutate } from '../../scripts/fuzz/mutate.js';
import { alone, attempt } from '../../scripts/fuzz/target.js';
import { Watchdog } from '../../scripts/fuzz/watchdog.js';
import { folderWith } from '../node/folder.js';

const ORDER = { seed: 'test', seconds: Infinity };
const watchdog = new Watchdog();
afterAll(() => watchdog.close());

test.each(await watchdog.names())('mutations of %s give a result or a diagnostic', async (target) => {
  const inputs = 12;
  expect(await watchdog.run({ ...ORDER, target, inputs })).toMatchObject({ inputs, failures: [] });
});

test('a planted crash is reported once and cut down, a hang and a flood are stopped, and a target needs samples', async () => {
  const planted = `
    const sample = { opened: 'a', subject: 'a', files: { a: Buffer.from('one 1\\ntwo 2\\nthree 3\\n') } };
    const target = (name, read, samples = [sample]) => ({ name, read, samples: () => samples });
    export const TARGETS = [
      target('crash', (name, files) => () => /\\d{3}/.test(Buffer.from(files[name])) && undefined.field),
      target('hang', () => { for (;;); }),
      target('flood', () => { const held = Buffer.alloc(2 ** 27, 1); Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0); return held; }),
      target('bare', () => {}, []),
    ];`;
  const url = pathToFileURL(join(folderWith({ 'planted.mjs': planted }), 'planted.mjs'));
  const run = (target: string, inputs: number, allowance = { seconds: 60, megabytes: 1000 }) => {
    const watchdog = new Watchdog(url, allowance);
    onTestFinished(() => watchdog.close());
    return watchdog.run({ ...ORDER, target, inputs });
  };
  const { failures } = await run('crash', 200);
  expect(failures.map(({ detail, input }) => [detail.split(':')[0], Buffer.from(input.files.a).toString()])).toEqual([
    ['TypeError', expect.stringMatching(/^\d{3}$/)],
  ]);
  expect(await run('hang', 1, { seconds: 0.1, megabytes: 1000 })).toMatchObject({
    failures: [{ kind: 'no answer within 0.1 s', input: { opened: 'a' } }],
  });
  expect(await run('flood', 1, { seconds: 60, megabytes: 64 })).toMatchObject({
    failures: [{ kind: 'more than 64 MB of memory' }],
  });
  await expect(run('bare', 1)).rejects.toThrow('there is no sample of bare');
});

test.each([
  [2, 3, undefined],
  [2, 4, 'Error: a diagnostic lies outside its file:'],
  [3, 1, 'Error: a diagnostic lies outside its file:'],
])('a diagnostic at %i:%i of two short lines gives the fault %s', (line, column, expected) => {
  const range = { source: { name: 'a', text: 'ab\ncd' }, start: { line, column }, end: { line, column } };
  const read = () => {
    throw new InputError([{ severity: 'error', message: 'wrong', range }]);
  };
  const { fault } = attempt({ name: 'a', samples: () => [], read }, alone('a', ''));
  expect(fault?.detail.split('\n')[0]).toBe(expected);
});

test.each(['size 40 22\nfill WALL\n', '\0\x01\x02binary', ''])('a seed decides the mutations of %j', (text) => {
  const mutants = (seed: string) => {
    const [random, bytes] = [new Random(seed), Buffer.from(text)];
    return Array.from({ length: 200 }, () => mutate(bytes, bytes, random).toString());
  };
  expect(mutants('a')).toEqual(mutants('a'));
  expect(mutants('a')).not.toEqual(mutants('b'));
});
