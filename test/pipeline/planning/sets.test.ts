import { expect, test } from 'vitest';
import { CaveHandle } from '../../../src/api/cave.js';
import { parseGenerator } from '../../../src/api/parse.js';
import { type Cave, newHeader } from '../../../src/games/boulderdash/cave.js';
import { bdcff } from '../../../src/games/boulderdash/formats/bdcff.js';
import { boulderdash } from '../../../src/games/boulderdash/game.js';

const tiny = (ideas = '') => `${ideas && `@ideas ${ideas}`}
  @param gems 4
  @cave { CaveTime=50 }
  @require { moves 1~ }
  start { size_x 12  size_y 8  element DIRT:12, SPACE:2, DIAMOND:$gems }`;
const FILES = { 'a.cave': tiny('a'), 'b.cave': tiny('b'), 'c.cave': tiny(), 'ab.cave': tiny('A, b') };

const parsed = (lines: string, files = {}) => parseGenerator(`@set {\n${lines}\n}`, { files: { ...FILES, ...files } });

async function made(lines: string, { seed = '1', count = undefined as number | undefined, files = {} } = {}) {
  const caves = [];
  for await (const { cave } of parsed(lines, files).generate({ seed, count })) caves.push(CaveHandle.open(cave));
  return caves.map(({ data, home }) => ({ ...(data as Cave), header: home.header }));
}

const order = (caves: Cave[]) => caves.map(({ remark }) => /draw (\w+)/.exec(remark)?.[1]).join(' ');
const SEEDS = ['1', '2', '3', '4', '5'];

test('a choice uses each generator before any twice, teaches first, and goes by the seed', async () => {
  const orders = new Set<string>();
  for (const seed of SEEDS) orders.add(order(await made('"ab" | "a" |\n "b"\n | "c" count 4', { seed })));
  for (const it of orders) {
    expect(it.split(' ').sort()).toEqual(['a', 'ab', 'b', 'c']);
    expect(it).toMatch(/\b[ab]\b.* ab/);
  }
  expect(orders.size).toBeGreaterThan(2);
});

test('a choice leaves a generator to the line that has no other, also in a shorter run', async () => {
  for (const seed of SEEDS) expect(order(await made('"a" | "b"\n"a"', { seed, count: 1 }))).toBe('b');
});

test('each generator of a choice has its own parameters, and no range makes it fail', async () => {
  const caves = await made('"a" gems=5|"a" gems=6 count 2 difficulty 99~');
  expect(caves.map(({ remark }) => remark.slice(-6)).sort()).toEqual(['gems=5', 'gems=6']);
});

test("attributes win over the generator's, a line's over the set's, and the remark draws the map again", async () => {
  const [first, second] = await made(`Date=May // 1984
    Story=Down\\n
    Story=we go
    Lives=12
    @cave {
      CaveTime=[70, 60] // all
      Author=Ada
    }
    "a"
    "b" @cave {
      Name=One (of|of) us
      CaveTime=33
    }`);
  expect(first.header).toMatchObject({ date: 'May // 1984', story: 'Down\\n\nwe go', lives: 12, maxLives: 12 });
  expect(first).toMatchObject({ author: 'Ada', settings: { caveTime: [70, 60, 60, 60, 60] } });
  expect(first.remark).toMatch(/--seed \w+ --attribute 'CaveTime=\[70, 60\]'$/);
  expect(second).toMatchObject({ name: 'One of us', author: 'Ada' });
  expect(new Set(second.settings.caveTime)).toEqual(new Set([33]));
});

test('a pinned cave is that of its seed, and an earlier line does not take it away', async () => {
  const [old] = await made('"a"');
  const [fresh, pinned] = await made(`"a"\n"a" seed ${/--seed (\w+)/.exec(old.remark)?.[1]}`);
  expect(pinned.map).toEqual(old.map);
  expect(fresh.map).not.toEqual(old.map);
});

test('a finished cave keeps its looks and its author, and gets the replays that it lacks', async () => {
  const [old] = await made('"a"');
  const caves = [old, { ...old, name: 'Kept', replays: old.replays.slice(0, 3) }];
  const files = { 'old.bd': bdcff.write({ header: newHeader('Old', 'Ada'), caves }).bytes };
  const [fresh, kept] = await made('@cave { Author=Al }\n"a"\n"old.bd" cave 2 @cave { DiamondValue=7 }', { files });
  expect(kept).toMatchObject({
    name: 'Kept',
    author: 'Ada',
    colors: old.colors,
    map: old.map,
    settings: { diamondValue: 7 },
  });
  expect(boulderdash.engine.verify(kept).map(({ won }) => won)).toEqual(Array(5).fill(true));
  expect(fresh.colors).not.toEqual(old.colors);
});

const TWO = '[BDCFF]\nVersion=0.5\n[game]\n[cave]\n[/cave]\n[cave]\n[/cave]\n[/game]\n[/BDCFF]\n';

test.each([
  ['"a" | "b" gem=1', /2:7: error: .*unknown parameter gem/],
  ['"a" |', /2:5: error: cannot read "\|"/],
  ['"a" count 2 | "b" count 3', /2:19: error: count is given twice/],
  ['"a" | "b" seed 7x', /seed names one cave, so its line cannot have a choice/],
  ['"a" seed', /2:5: error: seed takes a cave's own seed/],
  ['"a" cave 1', /cave is for a cave file, but .\/a is a generator/],
  ['"two.bd"', /two.bd has 2 caves: choose one/],
  ['"two.bd" cave 3', /there is no cave 3: two.bd has 2/],
  ['"two.bd" | "a"', /two.bd is a cave file, not a generator/],
  ['"two.bd" cave 1 @cave { CaveTime=x }', /2:25: error: expected a whole number/],
  ['"a"\n"b"\n@cave {\n CaveTim=3\n}', /^[^\n]*5:2: error: unknown setting CaveTim(?!.*error)/s],
  ['"a" @cave { 3 }', /2:13: error: cannot read "3"/],
  ['"a"\nLives=0', /3:1: error: Lives takes how many/],
  ['"a"\nColors=Red', /a cave's attribute goes in @cave/],
])('%s', (lines, message) => expect(() => parsed(lines, { 'two.bd': TWO })).toThrow(message));

test('ideas are names', () => {
  expect(() => parseGenerator(tiny('a:2, b'))).toThrow('expected names with commas between, found a:2, b');
});
