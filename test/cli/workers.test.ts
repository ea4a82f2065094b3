import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { maySkip } from '../outside.js';
import { jsonLines, MAIN, SMALL, workspace } from './cavewright.js';

/** Loaded into every thread. Ends a worker in place of its tenth message. */
const MORTAL = `const { isMainThread, MessagePort } = require('node:worker_threads');
const { postMessage } = MessagePort.prototype;
let sent = 0;
if (!isMainThread) MessagePort.prototype.postMessage = function (...args) {
  if (++sent === 10) process.exit(9);
  postMessage.apply(this, args);
};`;

test('any number of jobs gives the same set, lines and tally', () => {
  const { run, read } = workspace({ 'small.cave': SMALL });
  const [one, three] = [1, 3].map((jobs) => {
    const { status, stdout, stderr } = run(`generate small.cave -n 12 --seed 1 --jobs ${jobs} -o set.bd --json`);
    return { status, stdout, stderr, set: read('set.bd') };
  });
  expect(three).toEqual({ ...one, status: 0 });
});

test('a worker that dies is reported in one line, and what was kept is written', () => {
  const { run } = workspace({ 'small.cave': SMALL, 'mortal.cjs': MORTAL });
  const env = { NODE_OPTIONS: '--require ./mortal.cjs' };
  const { status, stderr } = run('generate small.cave -n 999 --seed 1 --jobs 2 -o set.bd', '', env);
  expect(status).toBe(2);
  expect(stderr).toMatch(/^Wrote \d+ caves? to set.bd\nerror: a worker died: .* 9\n$/);
  expect(run('verify set.bd').status).toBe(0);
});

test('a limit that a worker meets is reported as it is without workers', () => {
  const { run } = workspace({
    'big.cave': 'start { size_x 9  size_y 9  relations { a { count 200000~200001 } } }\na { size_x 1  flags OVERLAP }',
  });
  const [one, two] = [1, 2].map((jobs) => run(`generate big.cave --seed 1 --jobs ${jobs}`));
  expect(one.stderr).toMatch(/^big.cave:.*over the limit/);
  expect([two.status, two.stderr]).toEqual([2, one.stderr]);
});

test('--sort orders the same caves by difficulty, and --difficulty filters them', () => {
  const { run, read } = workspace({ 'small.cave': SMALL });
  const generate = (more: string) => jsonLines(run(`generate small.cave --seed 1 --jobs 1 --json ${more}`).stdout);
  const found = generate('-n 8').sort((a, b) => a.measures.difficulty - b.measures.difficulty);
  const sorted = generate('-n 8 --sort difficulty -o set.bd');
  expect(sorted.map(({ index, seed }) => [index, seed])).toEqual(found.map(({ seed }, index) => [index + 1, seed]));
  expect(read('set.bd').match(/(?<=--seed )\w+/g)).toEqual(found.map(({ seed }) => seed));
  const [easiest, nextToHardest] = [found[0], found[6]].map(({ measures }) => measures.difficulty);
  expect(easiest).toBeLessThan(nextToHardest);
  const hard = generate(`-n 2 --difficulty ${nextToHardest}~`);
  expect(hard.map(({ measures }) => measures.difficulty >= nextToHardest)).toEqual([true, true]);
});

const hasParallel = /GNU parallel/.test(String(spawnSync('parallel', ['--version']).stdout));

test("the manual's shards run under GNU parallel, and join into one set", ({ skip }) => {
  skip(!hasParallel && maySkip(), 'GNU parallel is not installed');
  const manual = readFileSync(new URL('../../docs/commands.md', import.meta.url), 'utf8');
  const script = String(/^parallel [^`]*/m.exec(manual)).replace('classic', 'small.cave');
  const { cwd, run, read } = workspace({
    'small.cave': SMALL,
    cavewright: `#!/bin/sh\nexec "${process.execPath}" "${MAIN}" "$@"`,
  });
  chmodSync(join(cwd, 'cavewright'), 0o755);
  const env = { ...process.env, PATH: cwd + delimiter + process.env.PATH, PARALLEL_HOME: cwd };
  expect(spawnSync('sh', ['-ec', script], { cwd, env, encoding: 'utf8' })).toMatchObject({ status: 0 });
  expect(run('verify all.bd').status).toBe(0);
  const seeds = (text: string) => text.match(/(?<=--seed )\w+/g) ?? [];
  expect(new Set(seeds(read('all.bd'))).size).toBe(6);
  expect(new Set(read('all.bd').match(/^Name=.*/gm)).size).toBe(6);
  expect(seeds(read('all.bd'))).toEqual(
    expect.arrayContaining(seeds(run('generate small.cave -n 2 --seed 1 --jobs 1').stdout)),
  );
});
