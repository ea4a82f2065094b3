import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { jsonLines, OBJECT_CAVE, SMALL, workspace } from './cavewright.js';

test('draw prints ids, and follows imports from the importing file', () => {
  const { run } = workspace({
    'a/main.cave': '@import "..\\b\\dot.cave"\nstart { size_x 3  size_y 2  relations { dot { x 1  y 0 } } }',
    'b/dot.cave': 'dot { size_x 1  id_1 3 }',
  });
  expect(run('draw a/main.cave --seed 1 --ids')).toMatchObject({ status: 0, stdout: '.3.\n...\n' });
});

test('draw writes the format that the extension names', () => {
  const { run, read } = workspace({ 'field.bd': OBJECT_CAVE });
  for (const output of ['a.txt', 'a.PNG', 'a.bd']) run(`draw field.bd --level 2 -o ${output}`);
  expect(read('a.PNG').slice(1, 4)).toBe('PNG');
  expect(read('a.txt')).toMatch(/^(.{14}\n){9}$/);
  expect(run('draw a.bd --level 2').stdout).toBe(read('a.txt'));
  expect(run('draw a.bd').stdout).not.toBe(read('a.txt'));
});

test('check goes through every file', () => {
  const { run } = workspace({ 'good.cave': SMALL, 'bad.cave': 'start { element DRIT }', 'field.bd': OBJECT_CAVE });
  expect(run('check good.cave field.bd classic').status).toBe(0);
  const { status, stderr } = run('check missing.bd bad.cave good.cave');
  expect(status).toBe(2);
  expect(stderr).toMatch(/cannot read missing\.bd.*bad\.cave:1:17: error.*Checked 3 files: 2 errors/s);
});

test('verify fails on a cave without a replay, and shows its name as plain text', () => {
  const { status, stdout } = workspace().run('verify -', OBJECT_CAVE.replace('Field', 'Fi\x1b[2Jeld'));
  expect([status, stdout]).toEqual([1, 'cave 1 (Fi\uFFFD[2Jeld): no replay\n']);
});

test('verify names the frame and the cause of a loss', () => {
  const { run } = workspace({ 'small.cave': SMALL });
  const spoilt = run('generate small.cave -n 1 --seed 1').stdout.replace(/^Movements=.*/m, 'Movements=.');
  expect(run('verify -', spoilt).stdout).toMatch(/^cave 1 \(Small\), level 1: lost in frame \d+: \w+/);
  const { status, stdout } = run('verify - --json', spoilt);
  expect(status).toBe(1);
  expect(jsonLines(stdout)[0]).toEqual({
    cave: 1,
    name: 'Small',
    level: 1,
    won: false,
    frame: expect.any(Number),
    cause: expect.any(String),
  });
});

test('convert gives the same bytes through pipes and in place, and flattens to the same cells', () => {
  const { run, printed, read } = workspace({ 'field.bd': OBJECT_CAVE });
  const piped = run('convert - -', OBJECT_CAVE).stdout;
  expect(run('convert field.bd field.bd --strict').status).toBe(0);
  expect(read('field.bd')).toBe(piped);
  run('convert field.bd flat.dat --flatten --to bdcff');
  expect(read('flat.dat')).toContain('[map]');
  expect(printed('draw flat.dat --level 3')).toBe(printed('draw field.bd --level 3'));
});

test.each([
  ['generate clasic', 'there is no file or generator called clasic\n  hint: did you mean classic?'],
  ['generate small', 'there is no file or generator called small\n  hint: did you mean small.cave?'],
  [
    'generate small.cave -n 0',
    "option '-n, --count <number>' argument '0' is invalid. Give a whole number of 1 or more.",
  ],
  ['generate small.cave -o sub', 'cannot write sub: it is a folder, not a file'],
  ['generate small.cave --gallery field.bd', 'cannot write into field.bd: it is a file, not a folder'],
  ['generate field.bd --size 9x9', '--size is for structure files, but field.bd is a cave file'],
  ['generate small.cave --shard 1/2', '--shard needs a --seed, the same for all shards'],
  [
    'generate small.cave --shard 0/2',
    "option '--shard <K/N>' argument '0/2' is invalid. Give K/N with K from 1 to N, such as 2/8.",
  ],
  [
    'generate small.cave --difficulty 9~5',
    "option '--difficulty <A~B>' argument '9~5' is invalid. Give a rising range within 0 and 100, such as 30~60, 70~ or '~20'.",
  ],
  ['solve field.bd --level 6 -o field.bd', 'there is no level 6: the cave has 5'],
  ['convert field.bd', 'name the file to read, then the one to write'],
  ['draw field.bd --cave 2', 'there is no cave 2: field.bd has 1'],
  ['draw field.bd --level 9', 'there is no level 9: the cave has 5'],
  ['verify sub', 'cannot read sub: it is a folder, not a file'],
  ['convert gone.bd field.bd', 'cannot read gone.bd: there is no such file or folder'],
])('%s is refused', (line, message) => {
  const { run, read } = workspace({ 'small.cave': SMALL, 'field.bd': OBJECT_CAVE, 'sub/file': '' });
  expect(run(line)).toMatchObject({ status: 2, stdout: '', stderr: `error: ${message}\n` });
  expect(read('field.bd')).toBe(OBJECT_CAVE);
});

test('help ends with examples', () => {
  const { status, stdout } = workspace().run('generate --help');
  expect(status).toBe(0);
  expect(stdout).toContain('Examples:\n  cavewright generate classic');
});

test('graph does not write over a structure file', () => {
  const { run, read } = workspace({ 'a.cave': SMALL });
  expect([run('graph a.cave -o a.cave').status, read('a.cave')]).toEqual([2, SMALL]);
});

test('the remark of a generator whose name starts with - is no option', () => {
  const { run, printed, read } = workspace({ '-x.cave': SMALL });
  run('draw ./-x.cave --seed 1 -o x.bd');
  expect(printed(/^Remark=.*: (.*)/m.exec(read('x.bd'))?.[1] ?? '')).toBe(printed('draw x.bd'));
});

test.each([
  'generate field -n 1 -o ./field',
  'draw field -o field',
  'draw small -o small',
  'graph small -o small',
  'generate small -n 1 -o same --gallery same',
  'generate small -n 1 -o same --rejects same/rejects',
])('%s is refused before anything is written', (line) => {
  const { run, read, list } = workspace({ field: OBJECT_CAVE, small: SMALL });
  expect(run(line)).toMatchObject({ status: 2, stderr: expect.stringMatching(/^error: cannot write/) });
  expect([list(), read('field'), read('small')]).toEqual([['field', 'small'], OBJECT_CAVE, SMALL]);
});

test('a link to a file that is not there yet is written through', () => {
  const { run, read, cwd } = workspace({ 'a.bd': OBJECT_CAVE });
  symlinkSync('sub/new.bd', join(cwd, 'link.bd'));
  run('convert a.bd link.bd');
  expect(read('sub/new.bd')).toBe(run('convert a.bd -').stdout);
});

test("a re-rolled cave keeps its set's author", () => {
  const { run } = workspace({ 'a.bd': OBJECT_CAVE.replace('[game]', '[game]\nAuthor=Ada') });
  expect(run('generate a.bd -n 1 --seed 1').stdout).toMatch(/^Author=Ada$.*^\[cave]/ms);
});

test.each([
  ['mend a.bd --cave 1 --cave 2', "--cave takes one value, but is given '1' and '2'"],
  ['generate a.cave -o b.bd --output=c.bd', "--output takes one value, but is given 'b.bd' and 'c.bd'"],
])('%s is refused for its second value', (line, message) => {
  expect(workspace().run(line)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
