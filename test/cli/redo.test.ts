import { once } from 'node:events';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { replaceAtOnce } from '../node/folder.js';
import { jsonLines, OBJECT_CAVE, SMALL, workspace } from './cavewright.js';

const cavesIn = (text: string) => text.match(/\[cave\].*?\[\/cave\]/gs) ?? [];
const withoutCaves = (text: string) => text.replace(/\[cave\].*?\[\/cave\]/gs, '');
const namesIn = (text: string) => cavesIn(text).map((cave) => /^Name=(.*)/m.exec(cave)?.[1]);
const changed = (before: string, after: string) =>
  cavesIn(after).flatMap((cave, index) => (cave === cavesIn(before)[index] ? [] : index + 1));

const FILES = {
  'a.cave': SMALL,
  'b.cave': SMALL.replace('size_x 14', 'size_x 12'),
  'game.cave': '@set {\n Date=1984\n "./a.cave" @cave { DiamondValue=7 }\n "./a.cave" rocks=WALL\n "./b.cave"\n}',
};

function withSet(line = 'game.cave') {
  const space = workspace(FILES);
  space.printed(`generate ${line} --seed 1 --jobs 1 -o g.bd --json`);
  const save = (text: string) => replaceAtOnce(join(space.cwd, 'g.bd'), Buffer.from(text, 'latin1'));
  return { ...space, save, old: space.read('g.bd') };
}

test('--redo leaves all else byte for byte, hand edits included, and keeps the edited file', () => {
  const { printed, read, save, old } = withSet('a.cave -n 3');
  const edited = old.replace('[cave]\n', '; café\n[cave]\nMine = yes \n').replaceAll('\n', '\r\n').trimEnd();
  save(edited);
  const lines = jsonLines(printed('generate a.cave -n 3 --seed 1 --jobs 1 -o g.bd --redo 3,2 --json'));
  const now = read('g.bd');
  expect([changed(edited, now), withoutCaves(now), read('g.bd.bak')]).toEqual([[2, 3], withoutCaves(edited), edited]);
  expect(lines).toMatchObject([2, 3].map((index) => ({ index, name: namesIn(now)[index - 1] })));
  expect(new Set(namesIn(now)).size).toBe(3);
  expect(now).not.toMatch(/[^\r]\n/);
  expect(jsonLines(printed('verify g.bd --json')).map(({ won }) => won)).toEqual(Array(15).fill(true));
});

test('the same seed redoes a file alike, and a second time gives yet another cave', () => {
  const { printed, save, old } = withSet();
  const redo = () => jsonLines(printed('generate game.cave --seed 1 --jobs 1 -o g.bd --redo 2 --json'))[0].map;
  const [first, second] = [redo(), redo()];
  save(old);
  expect(redo()).toEqual(first);
  expect(second).not.toEqual(first);
});

test.each(['game.cave', 'g.bd'])('with %s, a cave that has been moved is redone as it was made', (input) => {
  const { printed, read } = withSet();
  printed('pick g.bd 3-1 -o g.bd --json');
  const picked = read('g.bd');
  printed(`generate ${input} --seed 2 --jobs 1 -o g.bd --redo 1- --json`);
  expect(changed(picked, read('g.bd'))).toEqual([1, 2, 3]);
  expect(
    read('g.bd')
      .match(/(?<=: draw ).*/g)
      ?.map((it) => it.replace(/ --seed \w+/, '')),
  ).toEqual(['b.cave', 'a.cave --set rocks=WALL', 'a.cave --attribute DiamondValue=7']);
});

test('a @set tells its progress in a log too', () => {
  const { stderr } = workspace(FILES).run('generate game.cave --seed 1 --jobs 1 -o g.bd');
  expect(stderr).toMatch(/^1\/3 kept, \d+ drawn\n2\/3 kept, \d+ drawn\nWrote 3 caves/);
});

test('a line that pins its cave brings that one back, and says so', () => {
  const { run, read, save, cwd, old } = withSet('a.cave -n 1');
  writeFileSync(join(cwd, 'pin.cave'), `@set {\n "./a.cave" seed ${/--seed (\w+)/.exec(old)?.[1]}\n}`);
  save(old.replace(/^W\.(?=.*W$)/m, 'Ww'));
  expect(read('g.bd')).not.toBe(old);
  const { stderr } = run('generate pin.cave --jobs 1 -o g.bd --redo 1');
  expect(stderr).toMatch(/pin.cave:2:2: warning: this line names one cave, so number 1 becomes that one again/);
  expect(/\[map\].*\[\/map\]/s.exec(read('g.bd'))?.[0]).toBe(/\[map\].*\[\/map\]/s.exec(old)?.[0]);
});

test.each([
  ['another cave', 'A 2', 0, 'g.bd'],
  ['the same cave', 'A 3', 2, 'g.redone.bd'],
])('what is saved to %s during a redo is not lost', async (_, name, status, result) => {
  const { cwd, start, read, save, old } = withSet('a.cave -n 3');
  // The lock keeps the command from saving before the edit is made.
  const lock = join(cwd, '.cavewright-lock');
  mkdirSync(lock);
  const child = start('generate a.cave --seed 1 --jobs 1 -o g.bd --redo 3');
  await once(child.stderr, 'data');
  save(old.replace(`Name=${name}\n`, 'Name=Theirs\n'));
  rmSync(lock, { recursive: true });
  expect((await once(child, 'close'))[0]).toBe(status);
  expect(namesIn(read('g.bd'))).toContain('Theirs');
  expect(cavesIn(read(result))[2]).toMatch(/Name=A.*\[replay\]/s);
  expect(changed(old, read(result))).toContain(3);
});

test('a redo that finds no cave leaves the file alone', () => {
  const { run, read, old } = withSet('a.cave -n 1');
  const { status, stderr } = run('generate a.cave --jobs 1 -o g.bd --redo 1 --difficulty 99~ --attempts 2');
  expect([status, read('g.bd')]).toEqual([1, old]);
  expect(stderr).toContain('a.cave gave only 0 of 1 cave in 2 attempts');
});

test.each([
  ['set.dat', 'chips', 'FLOOR:6, WALL'],
  ['world.kouriku', 'kouriku', 'SNOW:6, WALL'],
])('%s is redone and picked with its solutions', (file, game, ground) => {
  const text = `@game ${game}\n@require { moves 1~ }\nstart { size_x 9  size_y 7  element ${ground} }`;
  const { printed } = workspace({ 'a.cave': text });
  const names = (line: string) => jsonLines(printed(`${line} --json`)).map(({ name }) => name);
  const [first] = names(`generate a.cave -n 2 --seed 1 --jobs 1 -o ${file}`);
  const [fresh] = names(`generate a.cave --seed 1 --jobs 1 -o ${file} --redo 2`);
  expect(names(`verify ${file}`)).toEqual([first, fresh]);
  printed(`pick ${file} 2,1 --name 1=Mine -o ${file} --json`);
  expect(names(`verify ${file}`)).toEqual([fresh, 'Mine']);
});

const [ONE] = cavesIn(OBJECT_CAVE);
const setOf = (...names: string[]) => OBJECT_CAVE.replace(ONE, names.map((it) => ONE.replace('Field', it)).join('\n'));

test('pick keeps the caves in the order given, and a backup of the file that it replaces', () => {
  const { run, printed, read } = workspace({ 'a.bd': setOf('A', 'B', 'C', 'D') });
  expect(run('pick - 3-,1', read('a.bd')).stdout).toBe(setOf('C', 'D', 'A'));
  expect(jsonLines(printed('pick a.bd 4,2 --name 2=Bee -o a.bd --json'))).toEqual([
    { index: 1, from: 4, name: 'D' },
    { index: 2, from: 2, name: 'Bee' },
  ]);
  expect([read('a.bd'), read('a.bd.bak')]).toEqual([setOf('D', 'Bee'), setOf('A', 'B', 'C', 'D')]);
});

test('pick leaves a world of Kouriku Snow as it was typed', () => {
  const level = (name: string) => `// on ${name}\nLevel {\n  Name: ${name} // mine\n  Map {\n    h.E\n  }\n}\n`;
  const world = (...names: string[]) =>
    `\uFEFFkouriku 1\nLegend { h = HERO }\n\n${names.map(level).join('\n')}`.replaceAll('\n', '\r\n');
  const { printed, read } = workspace({ 'a.kouriku': world('A', 'B', 'C') });
  printed('pick a.kouriku 3,1 --name 1=Z -o b.kouriku --json');
  expect(Buffer.from(read('b.kouriku'), 'latin1').toString()).toBe(world('C', 'A').replace('Name: A', 'Name: "Z"'));
});

test.each([
  ['pick a.bd 3 -o a.bd', 'there is no cave 3: a.bd has 2'],
  ['pick a.bd 1-2,2 -o a.bd', 'cave 2 is named twice'],
  ['pick a.bd 0 -o a.bd', 'Give numbers from 1'],
  ['pick a.bd 1 --name 2=X -o a.bd', '--name is for cave 2, which is not picked'],
  ['generate a.cave --redo 1', '--redo needs a file to write'],
  ['generate a.cave --redo 1 -o new.bd', 'there is no new.bd to redo'],
  ['generate a.cave --redo 3 -o a.bd', 'there is no cave 3: a.bd has 2'],
  ['generate a.bd --redo 1 -o a.bd', 'cave 1 of a.bd does not record a generator'],
  ['generate chips-keys --redo 1 -o a.bd', 'chips-keys is for chips, but a.bd for boulderdash'],
])('%s is refused', (line, message) => {
  const { run, read, list } = workspace({ 'a.bd': setOf('A', 'B'), 'a.cave': SMALL });
  const { status, stderr } = run(line);
  expect(stderr).toContain(message);
  expect([status, read('a.bd'), list()]).toEqual([2, setOf('A', 'B'), ['a.bd', 'a.cave']]);
});

test('a cave that was made from another is redone from that one', () => {
  const { printed, run, read, cwd } = workspace({ 'old.bd': OBJECT_CAVE });
  printed('generate old.bd -n 2 --seed 1 --jobs 1 -o g.bd --json');
  const old = read('g.bd');
  printed('generate g.bd --seed 1 --jobs 1 -o g.bd --redo 1 --json');
  expect(changed(old, read('g.bd'))).toEqual([1]);
  rmSync(join(cwd, 'old.bd'));
  expect(run('generate g.bd -o g.bd --redo 1').stderr).toMatch(
    /from cave 1 of old.bd.*FILE --cave 1 -o g.bd --redo 1/s,
  );
});

test('a redo into another file does not undo an earlier one', () => {
  const { printed, run, read } = withSet('a.cave -n 2');
  printed('generate g.bd --seed 1 --jobs 1 -o h.bd --redo 1 --json');
  const once = read('h.bd');
  const { status, stderr } = run('generate g.bd -o h.bd --redo 2');
  expect([status, read('h.bd')]).toEqual([2, once]);
  expect(stderr).toContain('cavewright generate h.bd -o h.bd --redo');
});
