// Sets that are made of several files: levels, their solutions, and folders.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { game, latin1 } from '../games/boulderdash/formats/amiga/games.js';
import { corridor, datOf, twsOf, walk } from '../games/chips/formats/corridor.js';
import { OBJECT_CAVE, SMALL, workspace } from './cavewright.js';
import { sendWin } from './send-win.js';
import { serving } from './serving.js';

const LEVELS = datOf(corridor());
const SOLVED = twsOf(corridor({ solution: walk() }));
const WON = 'level 1 (Row): won in frame 16\n';
const text = (bytes: Uint8Array) => Buffer.from(bytes).toString('latin1');

test.each([
  ['a.dat', 'a.TWS'],
  ['a.dat', 'a.dac.tws'],
  ['a.dac', 'a.dac.tws'],
  ['a.dac --solutions mine', 'mine'],
])('verify %s finds %s', (line, name) => {
  const { run } = workspace({ 'a.dat': LEVELS, 'a.dac': 'file=A.DAT', [name]: SOLVED });
  expect(run(`verify ${line}`)).toMatchObject({ status: 0, stdout: WON });
});

test('broken solutions stop verify, but not draw', () => {
  const { run } = workspace({ 'a.dat': LEVELS, 'a.tws': SOLVED.slice(0, -1) });
  expect(run('verify a.dat')).toMatchObject({ status: 2, stderr: expect.stringContaining('a.tws: level 1, byte 12') });
  expect(run('draw a.dat')).toMatchObject({ status: 0, stderr: expect.stringContaining('solutions are left out') });
});

test.each(['verify a.dat', 'solve a.dat -o a.tws', 'play a.dat --no-open'])('%s refuses the MS rules, once', (line) => {
  const { run, list } = workspace({ 'a.dat': datOf(corridor({ ruleset: 'ms' }), corridor()) });
  const { status, stdout, stderr } = run(line);
  expect([status, stdout, stderr.match(/MS rules/g)?.length, list()]).toEqual([2, '', 1, ['a.dat']]);
});

test('solve betters a stored solution, and backs up a file that holds more than fits', () => {
  const theirs = twsOf(corridor({ solution: walk(500) }), corridor({ number: 2, solution: walk() }));
  const { run, read } = workspace({ 'a.dat': LEVELS, 'a.tws': theirs });
  expect(run('solve a.dat -o a.tws').stderr).toContain('the old file is kept as a.tws.bak');
  expect(JSON.parse(run('verify a.dat --json').stdout)).toMatchObject({
    won: true,
    frame: expect.toSatisfy((it) => it < 500),
  });
  expect(read('a.tws.bak')).toBe(text(theirs));
});

test('a .dac file is written with its levels and their solutions', () => {
  const { run, list } = workspace({ 'a.dat': LEVELS, 'a.tws': SOLVED });
  run('convert a.dat out/b.dac');
  expect([list('out'), run('verify out/b.dac').stdout]).toEqual([['b.dac', 'b.dac.tws', 'b.dat'], WON]);
});

const MS_LEVELS = datOf(corridor({ ruleset: 'ms' }));

test.each([
  ['a.dac', 'a.dac.tws', { 'a.dac': '# Lynx view\nfile=pack.dat\nruleset=lynx\n', 'pack.dat': text(MS_LEVELS) }],
  ['a.txt', 'a.tws', { 'a.txt': '%%%\n% A note\ntitle A\nmap\n@ E\nend\n' }],
  ['a.bdash', 'a.bdash.replays.bd', { 'a.bdash': game() }],
])('solving %s in place writes only %s', (name, solutions, files: Record<string, string>) => {
  const names = Object.keys(files);
  const { run, read, list } = workspace(Object.fromEntries(names.map((it) => [it, latin1(files[it])])));
  run(`solve ${name} --jobs 1 -o ./${name}`);
  expect(list()).toEqual([...names, solutions].sort());
  expect(names.map((it) => read(it))).toEqual(Object.values(files));
  expect(run(`verify ${name}`).status).toBe(0);
});

test('the .dat file that goes with a .dac file replaces no other without a copy', () => {
  const { run, read, list } = workspace({ 'a.dat': MS_LEVELS, 'a.dac': '# Lynx view\nfile=a.dat\nruleset=lynx' });
  const { stderr } = run('convert a.dac a.dac');
  expect(stderr).toContain('so the old file is kept as a.dat.bak');
  expect([read('a.dat'), read('a.dat.bak')]).toEqual([LEVELS, MS_LEVELS].map(text));
  run('convert a.dac a.dac');
  expect(list()).toEqual(['a.dac', 'a.dac.bak', 'a.dat', 'a.dat.bak']);
});

test('joining sets names the levels whose rules change', () => {
  const { stderr } = workspace({ 'a.dat': LEVELS, 'b.dat': MS_LEVELS }).run('convert a.dat b.dat c.dat');
  expect(stderr).toContain("warning: the set's Lynx rules now hold for 1 level made for other rules");
});

test('a larger budget is not advised where the solver has run out of ideas', () => {
  const { stdout, stderr } = workspace({ 'a.txt': '%%%\ntitle A\nmap\n@ [], , E #\n# # # # # #\nend\n' }).run(
    'solve a.txt',
  );
  expect(stdout).toContain('and the solver has nothing more to try');
  expect(stderr).not.toContain('--budget');
});

test('a set without solutions leaves those from before alone, and says so', () => {
  const { run, read } = workspace({ 'a.dat': LEVELS, 'b.tws': SOLVED });
  expect(run('convert a.dat b.dat').stderr).toContain('warning: b.tws is left from before');
  expect(read('b.tws')).toBe(text(SOLVED));
});

test('a companion that cannot be written leaves the set as it was', () => {
  const { run, read, list, cwd } = workspace({ 'a.dat': LEVELS, 'a.tws': SOLVED, 'b.dat': 'old' });
  mkdirSync(join(cwd, 'b.tws'));
  expect(run('convert a.dat b.dat').stderr).toBe('error: cannot write b.tws: it is a folder, not a file\n');
  expect([read('b.dat'), list()]).toEqual(['old', ['a.dat', 'a.tws', 'b.dat', 'b.tws']]);
});

test('a folder is a fileset, and keeps no level of a longer set', () => {
  const { run, printed, list } = workspace({
    'a.dat': LEVELS,
    'set/LESSON_1.PAK': '',
    'set/lesson_2.pak': '',
    'set/notes': '',
  });
  expect(run('convert a.dat set').stderr).toContain('removed what was left of an earlier set: set/lesson_2.pak');
  expect([list('set'), printed('draw set')]).toEqual([['LESSON_1.PAK', 'notes'], printed('draw a.dat')]);
});

test('a ROM must exist, and a file that is none is left as it was', () => {
  const { run, read, list } = workspace({ 'a.dat': LEVELS, 'b.lnx': 'old' });
  expect(run('convert a.dat c.lnx').stderr).toContain('the rom format changes an existing file');
  expect([run('convert a.dat b.lnx').status, read('b.lnx'), list()]).toEqual([2, 'old', ['a.dat', 'b.lnx']]);
});

test('a Boulder Dash file or a structure file may still be called .txt', () => {
  const { run } = workspace({ 'caves.txt': OBJECT_CAVE, 'caves.dat': OBJECT_CAVE, 'mine.txt': SMALL });
  expect(run('check caves.txt caves.dat mine.txt').stderr).toBe('Checked 3 files: 0 errors, 0 warnings.\n');
});

test('play saves a win beside the levels, which stay as they are', async () => {
  const { address, read, run } = await serving('play a.dac --port 0', { 'a.dat': LEVELS, 'a.dac': 'file=a.dat' });
  const { cwd } = workspace({ 'won.dat': LEVELS, 'won.tws': SOLVED });
  expect(await sendWin(address, join(cwd, 'won.dat'))).toBe('The replay is saved beside a.dac.');
  expect([run('verify a.dac --solutions a.dac.tws').stdout, read('a.dat')]).toEqual([WON, text(LEVELS)]);
});

test.each([
  ['', 'ES'],
  ['Solution: ESWWW', 'ES'],
  ['Solution: NES', 'ES'],
  ['Solution: NN', 'ES'],
  ['Solution: SE', 'SE'],
])('solving a Kouriku level with "%s" tells the shortest solution, and stores %s', (line, stored) => {
  const { stdout, stderr } = workspace({ 'a.kouriku': `kouriku 1\nMap {\n@..\n..E\n}\n${line}\n` }).run(
    'solve a.kouriku -o -',
  );
  expect(stderr).toContain('level 1 (Level 1): won in 2 moves, the fewest: ES. Plan: ');
  expect(stdout).toContain(`Solution: ${stored}\n`);
});
