import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { game, LEVEL, MAPS } from '../games/boulderdash/formats/amiga/games.js';
import { OBJECT_CAVE, SMALL, workspace } from './cavewright.js';
import { sendWin } from './send-win.js';
import { serving } from './serving.js';

const GAME = game(`${MAPS}, ${LEVEL}, Level(Map(1))`);

test('a game file is known by its content, converts, and is solved into BDCFF', () => {
  const { run } = workspace({ 'old.bd': GAME });
  expect(run('convert --strict old.bd plain.bd').status).toBe(0);
  expect(run('solve old.bd --jobs 1 -o x.bd').status).toBe(0);
  expect(run('verify x.bd')).toMatchObject({ status: 0, stderr: '1 cave: 5 replays won, 0 lost.\n' });
});

test('verify tells how to get replays, and plays them on the caves of the game file', () => {
  const { run, cwd } = workspace({ 'a.bdash': GAME });
  const { status, stderr } = run('verify a.bdash');
  expect(status).toBe(1);
  expect(run(`${/cavewright (solve .*)/.exec(stderr)?.[1]} --jobs 1`).status).toBe(0);
  expect(run('verify a.bdash').status).toBe(0);
  writeFileSync(join(cwd, 'a.bdash'), GAME.replace('One', 'Renamed').replace('sSgdgXs', 'sSwdgXs'));
  expect(run('verify a.bdash')).toMatchObject({ status: 1, stderr: '1 cave: 4 replays won, 1 lost.\n' });
});

test('solve -o converts first, and keeps a file of replays that is not its own', () => {
  const { run, read } = workspace({ 'a.bd': OBJECT_CAVE, 'b.bdash.replays.bd': 'mine' });
  expect(run('solve a.bd --level 1 --jobs 1 -o b.bdash').stderr).toContain('cave 1: objects and random ground become');
  expect(run('verify b.bdash').status).toBe(0);
  expect(read('b.bdash.replays.bd.bak')).toBe('mine');
});

test('generate writes the proof beside the game: just what the game converts to', () => {
  const { run, read, list } = workspace({ 'a.cave': SMALL, 'a.bd': 'mine' });
  for (const seed of [1, 2]) expect(run(`generate a.cave -n 2 --jobs 1 --seed ${seed} -o a.bdash`).status).toBe(0);
  expect(list()).toEqual(['a.bd', 'a.bdash', 'a.bdash.replays.bd', 'a.cave']);
  expect(read('a.bdash')).toMatch(/# Remark: Cavewright \S+: draw a.cave --seed \w+ #/);
  expect(run('verify a.bdash')).toMatchObject({ status: 0, stderr: '2 caves: 10 replays won, 0 lost.\n' });
  expect(run('convert a.bdash - --to bdcff').stdout).toBe(read('a.bdash.replays.bd'));
});

test.each([
  ['--set rocks=NUT', 'a.cave:3:26: error: the amiga format has no NUT'],
  ['--size 41x9', 'a.cave:2:1: error: the amiga format holds a cave of 40x22 cells at most, not 41x9'],
])('generate %s is refused with its line', (option, message) => {
  const { run, list } = workspace({ 'a.cave': SMALL.replace('size_x 14', 'size_x 100%') });
  expect(run(`generate a.cave ${option} -o a.bdash`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
  expect(list()).toEqual(['a.cave']);
});

test('play saves replays beside the game file, and leaves that as it is', async () => {
  const { address, cwd, run, read } = await serving('play a.bdash --port 0', { 'a.bdash': GAME });
  run('solve a.bdash --level 1 --jobs 1 -o won.bd');
  expect(await sendWin(address, join(cwd, 'won.bd'))).toBe('The replay is saved beside a.bdash.');
  expect(read('a.bdash')).toBe(GAME);
  expect(run('verify a.bdash').status).toBe(0);
});
