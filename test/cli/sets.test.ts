import { expect, test } from 'vitest';
import { jsonLines, workspace } from './cavewright.js';

const cave = (name: string, row: string, more = '') =>
  `[cave]\nName=${name}\nSize=7 3\nDiamondsRequired=1\n${more}[map]\nWWWWWWW\nW${row}W\nWWWWWWW\n[/map]\n[/cave]\n`;
const set = (caves: string[], codes = '') =>
  `[BDCFF]\nVersion=0.5\n${codes && `[mapcodes]\n${codes}\n[/mapcodes]\n`}[game]\n${caves.join('')}[/game]\n[/BDCFF]\n`;
const MIXED = set([cave('Open', 'P.d.X'), cave('Sealed', 'P.dWX')]);
const names = (text: string) => text.match(/(?<=^Name=).*/gm);

test('solve ends with a table, and the reasons of the impossible levels', () => {
  const { status, stdout, stderr } = workspace().run('solve - --jobs 1', MIXED);
  expect([status, stderr]).toEqual([1, '10 levels: 5 won, 5 impossible, 0 unknown.\n']);
  expect(stdout).toMatch(
    /^cave 1 \(Open\), level 1: won after [\d,]+ simulated frames\. Plan: collect .*; leave at \d+,\d+\n/,
  );
  expect(stdout).toContain(`
cave  name    level 1     level 2     level 3     level 4     level 5
   1  Open    won         won         won         won         won
   2  Sealed  impossible  impossible  impossible  impossible  impossible

Impossible:
  cave 2 (Sealed), levels 1, 2, 3, 4, 5: `);
});

test('solve narrows to a cave and a level, and keeps to its budget', () => {
  const { run } = workspace({ 'a.bd': MIXED });
  const { status, stdout } = run('solve a.bd --cave 1 --level 3 --json');
  const found = {
    seed: expect.any(Number),
    moves: expect.stringContaining('r'),
    simulated: expect.any(Number),
    plan: expect.stringContaining('leave at'),
  };
  expect([status, jsonLines(stdout)]).toEqual([0, [{ cave: 1, level: 3, verdict: 'won', reason: null, ...found }]]);
  expect(jsonLines(run('solve a.bd --level 1 --budget 1 --jobs 1 --json').stdout)[0].verdict).toBe('unknown');
});

test('solve names --budget when a level stays unknown', () => {
  expect(workspace().run('solve - --cave 1 --level 1 --budget 1', MIXED).stderr).toContain(
    '1 unknown.\nA larger --budget may settle what is unknown; this run had --budget 1.\n',
  );
});

test('solve -o adds each replay once, keeps the others, and gives the same for any number of jobs', () => {
  const theirs = '[replay]\nLevel=1\nPlayer=Ann\nMovements=.\n[/replay]\n';
  const { run, read } = workspace({ 'a.bd': MIXED.replace('[/map]\n', `$&${theirs}`) });
  const first = run('solve a.bd -o b.bd --jobs 2');
  expect(first.status).toBe(1);
  const played = jsonLines(run('verify b.bd --json').stdout).map(({ level, won }) => won && level);
  expect(played).toEqual([false, 1, 2, 3, 4, 5, false]);
  expect(run('solve b.bd -o - --jobs 1').stdout).toBe(read('b.bd'));
  expect(run('solve a.bd --jobs 3').stdout).toBe(first.stdout);
});

test('convert joins sets whose names and map codes clash', () => {
  const { run, read } = workspace({
    'a.bd': set([cave('Dens', 'P%d.X'), cave('Dens 2', 'P.d.X'), cave('Dens', 'P.d.X')], '%=MEGABOULDER'),
    'b.bd': set([cave('Dens', 'P%d.X'), cave('Dens 2', 'P.d.X'), cave('Mill', 'P.d.X')], '%=NUT'),
  });
  expect(run('convert a.bd b.bd c.bd --strict').stderr).toBe(
    'Wrote 6 caves to c.bd\nNumbered 2 caves whose name was taken.\n',
  );
  const joined = read('c.bd');
  expect(names(joined)).toEqual(['Dens', 'Dens 2', 'Dens', 'Dens 3', 'Dens 4', 'Mill']);
  const elements = joined.match(/(?<=^WP)[^.]/gm)?.map((code) => joined.split(`\n${code}=`)[1].split('\n')[0]);
  expect(elements).toEqual(['MEGABOULDER', 'NUT']);
});

test('a header that is dropped in joining is a loss', () => {
  const { run, list } = workspace({ 'a.bd': MIXED, 'b.bd': MIXED.replace('[game]', '$&\nLives=7') });
  const { status, stderr } = run('convert a.bd b.bd c.bd --strict');
  expect([status, list()]).toEqual([2, ['a.bd', 'b.bd']]);
  expect(stderr).toContain('error: the header of b.bd is not kept');
});

test('a set too large for GDash is split, except on standard output', () => {
  const long = ['A', 'B', 'C'].map((name) => cave(name, 'P.d.X', `Story=${'a'.repeat(800_000)}\n`));
  const { run, read } = workspace({ 'a.bd': set(long) });
  expect(
    run('convert a.bd b.bd --strict').stderr,
  ).toBe(`GDash opens no file above 2,097,152 bytes, so the set is split into 2 files.
Wrote 2 caves to b.001.bd
Wrote 1 cave to b.002.bd
`);
  expect([names(read('b.001.bd')), names(read('b.002.bd'))]).toEqual([['A', 'B'], ['C']]);
  const { stdout, stderr } = run('convert b.001.bd b.002.bd -');
  expect(names(stdout)).toEqual(['A', 'B', 'C']);
  expect(stderr).toMatch(/^warning: .*GDash opens none above 2097152/);
});

test.each([
  ['is cut off', MIXED.slice(0, MIXED.lastIndexOf('[/map]')), 'it may be cut off'],
  ['has a line that is left out', MIXED.replace('[cave]', '$&\nEffect=x'), 'warning: Effect'],
])('--strict refuses a file that %s', (_, text, warning) => {
  const { run, list } = workspace({ 'a.bd': text });
  const { status, stderr } = run('convert a.bd b.bd --strict');
  expect([status, list()]).toEqual([2, ['a.bd']]);
  expect(stderr).toContain(warning);
  expect(run('convert a.bd b.bd').status).toBe(0);
});

const world = (note: string) => `kouriku 1\n// ${note}\nLevel {\n  Map { @.E } // ${note} too\n}\n`;
const game = (note: string) => `# ${note} #\nBoulderGame(Cave(# ${note} too # Maps("SdX"), Level(DiaReq(1), Time(9))))`;
const caves = (note: string) => `; ${note}\n${set([cave('A', 'P.d.X', `; ${note} too\n`)])}`;

test.each([
  ['kouriku', world],
  ['bdash', game],
  ['bd', caves],
])('a join of .%s files keeps the comments of all', (extension, textOf) => {
  const [a, b, c] = ['a', 'b', 'c'].map((name) => `${name}.${extension}`);
  const { run, read } = workspace({ [a]: textOf('first'), [b]: textOf('second') });
  run(`convert ${a} ${b} ${c}`);
  expect(read(c).match(/(first|second)( too)?/g)).toEqual(['first', 'first too', 'second', 'second too']);
});
