import { expect, test } from 'vitest';
import { jsonLines, OBJECT_CAVE, SMALL, workspace } from './cavewright.js';

const game = (...lines: string[]) =>
  workspace({
    'sub/game.cave': `@set {\n${lines.join('\n')}\n}\n`,
    'sub/small.cave': SMALL,
    'sub/other.cave': SMALL,
    'sub/full.cave': SMALL.replace('count 6', 'on AMOEBA'),
    'sub/field.bd': OBJECT_CAVE,
  });
const LINES = ['"small.cave" count 2', '"other" rocks=WALL', '"small.cave" count 2 difficulty 8~'];
const seedsOf = (stdout: string) => jsonLines(stdout).map(({ seed }) => seed);

test('a @set gives the caves of its lines in order, and the same bytes for any number of jobs', () => {
  const { run, read } = game(...LINES);
  const [one, three] = [1, 3].map((jobs) => {
    const { status, stdout, stderr } = run(`generate sub/game.cave --seed 1 --jobs ${jobs} -o set.bd --json`);
    return { status, stdout, stderr, set: read('set.bd') };
  });
  expect(three).toEqual({ ...one, status: 0 });
  const caves = jsonLines(one.stdout);
  expect(caves.map(({ name }) => name)).toEqual(['Small', 'Small 2', 'Other', 'Small 3', 'Small 4']);
  expect(caves.slice(3).map(({ measures }) => measures.difficulty >= 8)).toEqual([true, true]);
  const remark = String(one.set.match(/(?<=^Remark=Cavewright \S+ ).*/gm)?.[2]);
  expect(remark).toBe(`draw other.cave --seed ${caves[2].seed} --set rocks=WALL`);
  expect(run(remark.replace('other', 'sub/other')).stdout).toBe(`${caves[2].map.join('\n')}\n`);

  expect(seedsOf(run('generate sub/game.cave --seed 1 --jobs 1 --json -n 3').stdout)).toEqual(
    seedsOf(one.stdout).slice(0, 3),
  );
  expect(seedsOf(game(LINES[1]).run('generate sub/game.cave --seed 1 --json').stdout)).toEqual([caves[2].seed]);
});

test("a set's name and author reach the file and the gallery", () => {
  const { run, read } = game('Name=Ur / <b>Uruk</b>', 'Author=Al; // Bo', '"small"');
  expect(run('generate sub/game.cave --seed 1 -o set.bd --gallery g').stderr).not.toContain('warning');
  expect(read('set.bd')).toContain('[game]\nName=Ur / <b>Uruk</b>\nAuthor=Al; // Bo\n');
  expect(read('g/index.html')).toContain('Uruk');
  expect(read('g/index.html')).not.toContain('<b>Uruk');
  expect(run('generate sub/game.cave --seed 1 -o set.bdash').stderr).toContain('not kept of the set: Author');
  expect(read('set.bdash')).toContain('GameName("Ur / <b>Uruk</b>")');
});

test('a game whose sets have no author says so', () => {
  const { stdout, stderr } = game('Name=Thaw', 'Author=Al', 'kouriku-slide').run('generate sub/game.cave --seed 1');
  expect(stdout).toContain('\nWorld: "Thaw"\n');
  expect(stderr).toContain('sub/game.cave:3:1: warning: Author is left out');
});

test('a line that cannot be filled is named, and the others are written', () => {
  const { status, stderr } = game('"small"', '"full" count 2', '"other"').run(
    'generate sub/game.cave --seed 1 --attempts 9 --jobs 2 -o set.bd',
  );
  expect(status).toBe(1);
  expect(stderr).toContain('Wrote 2 caves to set.bd');
  expect(stderr).toContain('rejected (`cavewright stats` on a generator of the @set explains the reasons):');
  expect(stderr).toContain('sub/game.cave:3:1: error: full.cave gave only 0 of 2 caves in 9 attempts');
});

test('a line whose difficulty is out of reach is told the nearest', () => {
  const { stderr } = game('"small" difficulty 99~').run('generate sub/game.cave --seed 1 --attempts 4');
  expect(stderr).toMatch(/difficulty-too-low\n.*\n.*\n {2}hint: the nearest value reached was \d+; widen/);
});

test('check points at every line whose generator or parameters are wrong', () => {
  const lines = [
    'clasic',
    'small',
    '"gone.cave"',
    '"small" rock=WALL',
    '"small" rocks=WAL',
    '"game"',
    '"field.bd"',
    '"small"',
  ];
  const { status, stderr } = game(...lines).run('check sub/game.cave');
  expect(status).toBe(2);
  expect(stderr.match(/(?<=^sub\/game.cave:).*|(?<=hint: ).*/gm)).toEqual([
    '2:1: error: there is no bundled generator called clasic',
    'did you mean classic?',
    '3:1: error: there is no bundled generator called small',
    'for the file beside this one, write "./small.cave"',
    '4:1: error: cannot read sub/gone.cave: there is no such file or folder',
    '5:1: error: ./small: unknown parameter rock',
    'did you mean rocks?',
    expect.stringMatching(/^6:1: error: .*WAL/),
    'did you mean WALL?',
    '7:1: error: ./game is itself a @set, not a generator',
  ]);
});

test.each([
  ['generate sub/game.cave -n 6', '-n asks for 6, but game.cave lists 5 caves'],
  ['generate sub/game.cave --sort difficulty', '--sort does not apply to game.cave, which is a @set'],
  ['stats sub/game.cave', 'name one of its generators: ./small.cave, ./other\n'],
])('%s is refused', (line, message) => {
  const { status, stderr } = game(...LINES).run(line);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test('graph shows the lines of a @set in play order', () => {
  expect(game(...LINES).run('graph sub/game.cave').stdout).toBe(`flowchart LR
  n0["small.cave<br>2 caves"]
  n1["other.cave<br>1 cave<br>rocks=WALL"]
  n2["small.cave<br>2 caves<br>difficulty 8~100"]
  n0 --> n1
  n1 --> n2
`);
});
