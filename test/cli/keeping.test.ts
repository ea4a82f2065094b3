// The rule for files, through the commands.
import { once } from 'node:events';
import { appendFileSync, mkdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { replaceAtOnce } from '../node/folder.js';
import { OBJECT_CAVE, SMALL, workspace } from './cavewright.js';

const cave = (name: string, more = '') =>
  `[cave]\nName=${name}\nSize=7 3\nDiamondsRequired=1 ; tune\n${more}[map]\nWWWWWWW\nWP.d.XW\nWWWWWWW\n[/map]\n[/cave]\n`;
const set = (...caves: string[]) => `[BDCFF]\nVersion=0.5\n[game]\n${caves.join('')}[/game]\n[/BDCFF]\n`;
const C4 = 'ruleset lynx\n%%%\ntitle One\npassword ABCD\nmap\n@ E\nend\n';
const FILES = { 'small.cave': SMALL, 'field.bd': OBJECT_CAVE, 'two.bd': set(cave('A'), cave('B')), 'one.txt': C4 };
const GENERATE = 'generate small.cave --jobs 1';
const backups = (names: string[]) => names.filter((name) => name.endsWith('.bak'));
const withoutReplays = (text: string) => text.replace(/\[replay\].*?\[\/replay\]\r?\n/gs, '');

describe('a file in the way', () => {
  test.each([
    ['out.bd', `${GENERATE} -n 1 --seed N -o out.bd`],
    ['out.png', 'draw small.cave --seed N -o out.png'],
    ['out.dot', 'graph small.cave --set rocks=DIRT:N,BOULDER -o out.dot'],
    ['out.dat', 'c4 one.txt out.dat'],
  ])('%s is kept if it is made or edited by hand, and replaced if it is ours', (name, line) => {
    const { cwd, run, read, list } = workspace({ ...FILES, [name]: 'by hand' });
    const numbered = (number: number) => run(line.replaceAll('N', String(number)));
    expect(numbered(1).stderr).toContain(`kept as ${name}.bak`);
    expect(numbered(2).status).toBe(0);
    expect(backups(list())).toEqual([`${name}.bak`]);
    appendFileSync(join(cwd, name), '\n');
    const edited = read(name);
    numbered(2);
    expect([read(`${name}.bak`), read(`${name}.2.bak`)]).toEqual(['by hand', edited]);
  });

  test('a generated part is kept when the output of a join is forgotten', () => {
    const { run, read } = workspace(FILES);
    run(`${GENERATE} -n 1 --seed 1 -o part.bd`);
    const part = read('part.bd');
    run('convert field.bd two.bd part.bd');
    expect(read('part.bd.bak')).toBe(part);
  });

  test.each([
    ['small.cave', 'bd', ['out.partial.bd']],
    ['chips-keys', 'dat', ['out.partial.dat', 'out.partial.tws']],
  ])('a run of %s whose attempts run out leaves the old set where it is', (generator, extension, partial) => {
    const { run, read, list } = workspace(FILES);
    const generate = (options: string) => run(`generate ${generator} --jobs 1 ${options} -o out.${extension}`);
    generate('-n 1 --seed 1');
    const old = list().map((name) => [name, read(name)]);
    expect(generate('-n 50 --seed 2 --attempts 8')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`the run stopped early, so out.${extension} is left as it was`),
    });
    const others = list().filter((name) => !partial.includes(name));
    expect(others.map((name) => [name, read(name)])).toEqual(old);
    expect(run(`verify ${partial[0]}`).status).toBe(0);
  });

  test.each(['SIGTERM', 'SIGKILL'] as const)('%s leaves the old set and its gallery where they are', async (signal) => {
    const { run, start, read } = workspace(FILES);
    run(`${GENERATE} -n 1 --seed 1 -o out.bd --gallery g`);
    const old = [read('out.bd'), read('g/index.html')];
    const child = start(`${GENERATE} -n 9999 --seed 2 -o out.bd --gallery g --json`);
    for (const _ of [1, 2]) await once(child.stdout, 'data');
    child.kill(signal);
    await once(child, 'close');
    expect([read('out.bd'), read('g/index.html')]).toEqual(old);
    expect(run('verify out.partial.bd').status).toBe(signal === 'SIGTERM' ? 0 : 2);
  });

  test('our output is kept once it is the only copy', () => {
    const { cwd, run, list } = workspace(FILES);
    run('convert two.bd out.bd');
    run('convert field.bd out.bd');
    expect(backups(list())).toEqual([]);
    rmSync(join(cwd, 'field.bd'));
    run('convert - out.bd', FILES['two.bd']);
    run('convert one.txt out.bd --to c4');
    expect(backups(list())).toEqual(['out.bd.2.bak', 'out.bd.bak']);
  });

  test('is kept behind a link too, and no backup goes through one', () => {
    const { cwd, run, read, list } = workspace({ ...FILES, 'mine.bd': 'by hand' });
    symlinkSync('mine.bd', join(cwd, 'out.bd'));
    symlinkSync('nowhere', join(cwd, 'out.bd.bak'));
    run('convert two.bd out.bd');
    expect([read('out.bd.2.bak'), list().includes('nowhere')]).toEqual(['by hand', false]);
  });

  test('a level of a fileset is kept before it is removed', () => {
    const { run, read, list } = workspace({ ...FILES, 'levels/lesson_2.pak': 'by hand' });
    run('convert one.txt levels');
    expect([list('levels'), read('levels/lesson_2.pak.bak')]).toEqual([
      ['lesson_1.pak', 'lesson_2.pak.bak'],
      'by hand',
    ]);
  });
});

test.each(['a.bd two.bd a.bd', 'a.bd two.bd ./a.bd', 'two.bd a.bdash.replays.bd a.bdash'])(
  'the join %s, which reads its own output, is refused',
  (names) => {
    const { run, read } = workspace({ ...FILES, 'a.bd': OBJECT_CAVE, 'a.bdash.replays.bd': OBJECT_CAVE });
    expect(run(`convert ${names}`)).toMatchObject({ status: 2, stderr: expect.stringContaining('both an input') });
    expect(read('a.bd')).toBe(OBJECT_CAVE);
  },
);

test('a join keeps the author of each set', () => {
  const by = (author: string) => set(cave(author)).replace('[game]\n', `[game]\nAuthor=${author}\n`);
  const { run, read } = workspace({ 'a.bd': by('Ann'), 'b.bd': by('Bo') });
  expect(run('convert a.bd b.bd all.bd --strict').status).toBe(0);
  expect(read('all.bd').match(/^(Name|Author)=.*/gm)).toEqual(['Name=Ann', 'Author=Ann', 'Name=Bo', 'Author=Bo']);
});

test.each([
  [`% of the set\n${C4}`, 'one.dat'],
  [C4.replace('title', '% of the level\ntitle'), 'one.dac'],
  [C4.replace('title', '% of the level\ntitle'), 'levels/'],
])('convert names the comments that a binary format drops, and c4 does not (%#)', (text, output) => {
  const { run } = workspace({ 'one.txt': text });
  expect(run(`convert one.txt ${output}`).stderr).toContain('warning: the comments are not kept');
  expect(run('c4 one.txt two.dat')).toMatchObject({ status: 0, stderr: '' });
});

describe('in place', () => {
  test.each([
    ['Windows-1251', Buffer.from(set(cave('\xcf\xe5\xf9\xe5\xf0\xe0', '[notes]\nmine\n')), 'latin1'), 'latin1'],
    ['UTF-16 with CRLF', Buffer.from(`\uFEFF${set(cave('Höhle'))}`.replaceAll('\n', '\r\n'), 'utf16le'), 'utf16le'],
  ] as const)('solve changes only the replays of a file in %s', (_, bytes, encoding) => {
    const { cwd, run, list } = workspace({ 'a.bd': bytes });
    expect(run('solve a.bd -o a.bd --jobs 1').status).toBe(0);
    expect(withoutReplays(readFileSync(join(cwd, 'a.bd'), encoding))).toBe(bytes.toString(encoding));
    expect([run('verify a.bd').status, list()]).toEqual([0, ['a.bd']]);
  });

  test('two runs at once both leave their replays', async () => {
    const { start, run, list } = workspace({ 'a.bd': FILES['two.bd'] });
    await Promise.all([1, 2].map((number) => once(start(`solve a.bd -o a.bd --jobs 1 --cave ${number}`), 'close')));
    expect([run('verify a.bd').stderr, list()]).toEqual(['2 caves: 10 replays won, 0 lost.\n', ['a.bd']]);
  });

  /** Edits the file after the run has read it, which its warning shows, and before it can write. */
  async function editedMeanwhile(edit: (text: string) => string) {
    const text = set(cave('A', 'Odd=1\n'), cave('B'));
    const space = workspace({ 'a.bd': text });
    const lock = join(space.cwd, '.cavewright-lock');
    mkdirSync(lock);
    const child = space.start('solve a.bd -o a.bd --jobs 1 --cave 1');
    await once(child.stderr, 'data');
    replaceAtOnce(join(space.cwd, 'a.bd'), edit(text));
    rmSync(lock, { recursive: true, force: true });
    const [status] = await once(child, 'close');
    expect(withoutReplays(space.read('a.bd'))).toBe(edit(text));
    return { ...space, status };
  }

  test('an edit to another cave meanwhile is kept with the replays', async () => {
    const { status, run } = await editedMeanwhile((text) => text.replace('Name=B', 'Name=C'));
    expect([status, run('verify a.bd').stderr]).toEqual([0, expect.stringContaining('5 replays won')]);
  });

  test('after an edit to the same cave, the replays go elsewhere', async () => {
    const { status, run } = await editedMeanwhile((text) => text.replace('WP.d', 'WPWd'));
    expect([status, run('verify a.solved.bd').stderr]).toEqual([2, expect.stringContaining('5 replays won')]);
  });

  test("convert keeps the file's encoding, and the old file", () => {
    const text = set(cave('Höhle')).replaceAll('\n', '\r\n');
    const { run, read } = workspace({ 'a.bd': Buffer.from(text, 'latin1') });
    run('convert a.bd a.bd');
    expect([read('a.bd'), read('a.bd.bak')]).toEqual([expect.stringContaining('Name=Höhle\r\n'), text]);
  });

  test('convert does not leave out a part of the only copy', () => {
    const text = set(cave('A').replace('P.d', 'P%d'));
    const { run, read } = workspace({ 'a.bd': text });
    expect([run('convert a.bd a.bd').status, read('a.bd')]).toEqual([2, text]);
  });
});

test.each(['convert a.bd a.bd', 'convert a.bd b.bd', 'solve a.bd -o b.bd', 'draw a.bd -o b.bd'])(
  '%s writes no garbled name',
  (line) => {
    const { run, list } = workspace({ 'a.bd': Buffer.from(set(cave('Zo\xeb'), cave('Caf\xc3\xa9')), 'latin1') });
    const { status, stderr } = run(line);
    expect([status, list()]).toEqual([2, ['a.bd']]);
    expect(stderr).toContain('the file mixes UTF-8 with another encoding');
  },
);

test.each(['-o b.bd', '-o a.bd'])('a changed cave that is won again passes verify after solve %s', (output) => {
  const loser = (player: string) => `[replay]\nPlayer=${player}\nSuccess=true\nMovements=l\n[/replay]\n`;
  const { run, read } = workspace({ 'a.bd': set(cave('A', loser('Cavewright') + loser('Ann'))) });
  expect(run('verify a.bd').status).toBe(1);
  run(`solve a.bd ${output} --jobs 1`);
  const name = output.slice(3);
  const summary = '1 cave: 5 replays won, 0 lost, 1 attempt at levels that another replay wins.\n';
  expect(run(`verify ${name}`)).toMatchObject({ status: 0, stderr: summary });
  expect([read(name).match(/Success=true/g)?.length, read(name).includes('Player=Ann')]).toEqual([5, true]);
});
