import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { blankRom } from '../games/chips/formats/lynx/samples.js';
import { runProgram, testWith } from '../outside.js';
import { workspace } from './cavewright.js';

const level = (title: string, row: string) => `%%%\ntitle ${title}\nmap\n${row}\nend\n`;
const SOURCE = `ruleset lynx\n${level('ONE', '@   $ H E')}${level('TWO', 'E # @')}`;
const SILENT = { status: 0, stdout: '', stderr: '' };

test('a set goes through every format and back, with no word but of the ROM that is kept', () => {
  const { run, list } = workspace({ 'A.TXT': SOURCE, 'B.LNX': blankRom() });
  for (const line of ['A.TXT a.dat', 'a.dat B.LNX', 'B.LNX -P levels', 'levels -d out']) {
    const stderr = line.endsWith('LNX') ? expect.stringMatching(/^warning: .* kept as B.LNX.bak\n$/) : '';
    expect(run(`c4 ${line}`)).toMatchObject({ ...SILENT, stderr });
  }
  expect(list('levels')).toEqual(['lesson_1.pak', 'lesson_2.pak']);
  // Without a switch or an extension, the content tells the type.
  expect(run('c4 out -').stdout).toMatch(/^title +ONE$.*^@ {3}\$ H E$.*^title +TWO$.*^E # @$/ms);
});

test('standard input is read, and solutions are neither read nor written', () => {
  const { run, read, list } = workspace({ 'a.tws': 'not solutions' });
  expect(run('c4 - a.dat', SOURCE)).toMatchObject(SILENT);
  expect(run('c4 a.dat b.dat')).toMatchObject(SILENT);
  expect([list(), read('a.tws')]).toEqual([['a.dat', 'a.tws', 'b.dat'], 'not solutions']);
});

test("losses are warnings, and a fileset's other levels stay", () => {
  const { run, list } = workspace({ 'p/lesson_5.pak': 'kept' });
  expect(run('c4 - p', `ruleset lynx\n${level('One', '@')}`)).toMatchObject({
    ...SILENT,
    stderr: 'warning: level 1: the title is put in capitals\n',
  });
  expect(list('p')).toEqual(['lesson_1.pak', 'lesson_5.pak']);
});

test.each([
  ['a.lnx', 'level 3: the Lynx needs exactly one Chip, and there is none'],
  ['p', 'level 3: the Lynx needs exactly one Chip, and there is none'],
  ['new.lnx', 'cannot write new.lnx'],
  ['a.bd', 'the type of a.bd is not clear from its name'],
  ['-U a.cud', "c4's dump format, -U, is not supported"],
  ['-X b.dat', 'unknown switch -X'],
  ['-D -T b.dat', '-T follows another switch'],
  ['b.dat -D', 'name the file to read, then the one to write'],
])('c4 a.txt %s fails, and changes nothing', (output, message) => {
  const { run, read, list } = workspace({
    'a.txt': SOURCE + level('3', 'E'),
    'a.lnx': blankRom(),
    'p/lesson_1.pak': 'old',
  });
  const state = () => [list(), list('p'), read('a.lnx'), read('p/lesson_1.pak')];
  const before = state();
  expect(run(`c4 a.txt ${output}`)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(message) });
  expect(state()).toEqual(before);
});

test('it tells its usage and the version of c4', () => {
  const { run } = workspace();
  expect(run('c4 -h')).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Usage: cavewright c4 /) });
  expect(run('c4 -v')).toMatchObject({ ...SILENT, stdout: '1.0\n' });
});

testWith('c4', 'the .dat file is the one that c4 writes', () => {
  const { run, cwd } = workspace({ 'a.txt': SOURCE });
  run('c4 a.txt ours.dat');
  runProgram('c4', ['a.txt', 'theirs.dat'], cwd);
  expect(readFileSync(join(cwd, 'ours.dat'))).toEqual(readFileSync(join(cwd, 'theirs.dat')));
});

test('a new source has the comments of the old, and a data file may be called .txt', () => {
  const { run, read } = workspace({ 'a.txt': `% A note\n${SOURCE}` });
  expect(run('c4 a.txt b.txt')).toMatchObject(SILENT);
  expect(read('b.txt')).toContain('% A note\n');
  expect(run('c4 a.txt -D data.txt')).toMatchObject(SILENT);
  expect(run('c4 data.txt c.txt')).toMatchObject(SILENT);
  expect(`% A note\n${read('c.txt')}`).toBe(read('b.txt'));
});

test('of two levels with one number, a fileset gets the later', () => {
  const { run } = workspace({ 'a.txt': `${SOURCE}level 1\n` });
  expect(run('c4 a.txt -P levels').stderr).toContain('level 1: an earlier level with this number is left out');
  expect(run('c4 levels -').stdout.match(/^title.*/gm)).toEqual([expect.stringMatching(/TWO$/)]);
});
