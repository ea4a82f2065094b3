import { expect, test } from 'vitest';
import {
  bundledGenerator,
  type Cave,
  learn,
  parseGenerator,
  RejectionError,
  readSet,
  writeSet,
} from '../../../../src/api/index.js';
import { caveOf, FIELD, fileOf, LABYRINTH, MILL, SHELVES, TWINS } from './originals.js';

const read = (cave: string) => readSet(fileOf(cave)).caves[0];
const original = (rows: readonly string[], ...attributes: string[]) => read(caveOf(rows, ...attributes));
const mapsLike = (cave: Cave) => drawsLike(cave).map((it) => it.map());
const count = (maps: string[][], code: string) => maps.flat().join('').split(code).length - 1;
const mirrored = (rows: string[]) => rows.map((row) => [...row].reverse().join(''));
const only = (code: string, rows: string[]) => rows.map((row) => row.replace(new RegExp(`[^${code}]`, 'g'), '.'));
const distance = (a: string[], b: string[]) => [...a.join('')].filter((code, at) => code !== b.join('')[at]).length;

function drawsLike(cave: Cave) {
  const generator = parseGenerator(learn(cave).source);
  expect(generator.warnings).toEqual([]);
  const caves = Array.from({ length: 20 }).flatMap((_, seed) => {
    try {
      return generator.draw(`test ${seed}`);
    } catch (error) {
      if (error instanceof RejectionError) return [];
      throw error;
    }
  });
  expect(caves.length).toBeGreaterThan(15);
  return caves;
}

test.each(Object.entries({ FIELD, TWINS, SHELVES, MILL, LABYRINTH }))(
  '%s gives a short generator, whose caves vary and are no near copies of it',
  (_, rows) => {
    const cave = original(rows);
    const maps = mapsLike(cave);
    const nearest = Math.min(...[...maps, ...maps.map(mirrored)].map((map) => distance(map, cave.map())));
    expect(nearest).toBeGreaterThan(Math.ceil(cave.map().join('').length / 100));
    expect(new Set(maps.map(String)).size).toBeGreaterThan(maps.length / 2);
    expect(maps.map((map) => [count([map], 'P'), count([map], 'X')])).toEqual(maps.map(() => [1, 1]));
    expect(learn(cave).source.split('\n').length).toBeLessThan(70);
  },
);

test('the ground keeps its mix, with a parameter for each strewn element', () => {
  const cave = original(FIELD);
  const maps = mapsLike(cave);
  for (const code of 'rd') expect(count(maps, code) / maps.length / count([FIELD], code)).toBeCloseTo(1, 0.4);
  const rocky = parseGenerator(learn(cave).source, { params: { boulders: 80 } }).draw(1);
  expect(count([rocky.map()], 'r')).toBeGreaterThan(3 * count([FIELD], 'r'));
});

test('a symmetry is kept, while the walls move', () => {
  const walls = mapsLike(original(TWINS)).map((map) => only('w', map));
  expect(walls.map(mirrored)).toEqual(walls);
  expect(new Set(walls.map(String)).size).toBeGreaterThan(3);
});

test('a motif is written once, and its copies stay whole', () => {
  const cave = original(SHELVES);
  expect(learn(cave).source).toContain('repeat {');
  expect(learn(cave).source).not.toContain('rewrite');
  for (const map of mapsLike(cave)) {
    // A copy at the border may be cut off.
    const stacks = map
      .slice(2, -2)
      .flatMap((row, top) =>
        [...row.slice(3, -3).matchAll(/d/g)].map(
          ({ index }) => map[top + 1][index + 3] + map[top + 3].slice(index + 2, index + 5),
        ),
      );
    expect(stacks.length).toBeGreaterThan(3);
    expect(new Set(stacks)).toEqual(new Set(['rwww']));
  }
});

test('a mill moves with its boulders and its settings, and is still the way to win', () => {
  const cave = original(MILL, 'MagicWallTime=77', 'AmoebaTime=55');
  const { source, idea } = learn(cave);
  expect(idea).toBe('Bring boulders to the magic wall.');
  expect(source).toContain('MagicWallTime=77');
  expect(source).not.toContain('AmoebaTime');
  expect(new Set(mapsLike(cave).map((map) => map.join('').indexOf('M'))).size).toBeGreaterThan(5);
  const drawn = parseGenerator(source).draw(1);
  expect(drawn.map().join('')).not.toContain('d');
  expect(drawn.solve().verdict).toBe('won');
});

test('objects are learnt from as the map that they draw', () => {
  const objects = ['FillRect=4 3 9 5 WALL SPACE', 'Line=2 8 9 8 DIAMOND', 'Point=1 1 INBOX', 'Point=18 9 OUTBOX'];
  const cave = read(
    ['[cave]', 'Size=20 11', 'DiamondsRequired=10', '[objects]', ...objects, '[/objects]', '[/cave]'].join('\n'),
  );
  const inner = cave
    .map()
    .slice(1, -1)
    .map((row) => row.slice(1, -1));
  expect(learn(cave).findings).toContain('a part of brick and space');
  expect(learn(cave)).toEqual(learn(original(inner)));
});

test('the steel that pads a small cave is left out', () => {
  const padded = [...FIELD.map((row) => row + 'W'.repeat(20)), ...Array(12).fill('W'.repeat(38))];
  expect(learn(original(padded))).toEqual(learn(original(FIELD)));
});

test.each([
  [['Name=Deep Quarry'], '"Deep Quarry" by Ada Quarry'],
  [['Name=Deep Quarry', 'Author=Bo'], '"Deep Quarry" by Bo'],
  [['Name=Deep Quarry', 'Remark=After "First" by Cy.'], '"First" by Cy'],
  [[`Name=Deep Quarry ${'x'.repeat(99)}`], `"Deep Quarry ${'x'.repeat(68)}…" by Ada Quarry`],
])('caves like one with %j have names of their own, and credit it', (attributes, credit) => {
  for (const { name, author, remark } of drawsLike(original(FIELD, ...attributes))) {
    expect(name).toMatch(/^(?!Deep)\w+ (?!Quarry)\w+$/);
    expect([author, remark.split('\n')[0]]).toEqual(['', `After ${credit}.`]);
  }
});

test.each(['} start { $x', '(a|b) 1~3 50%', '/* " // ; when', 'a\\n\\', 'Zoë 🪨 <b>'])('%s stays text', (text) => {
  const { source } = learn(original(FIELD, `Name=${text}`, `Author=${text}`));
  const [saved] = readSet(writeSet([parseGenerator(source).draw(1)]).bytes).caves;
  expect(saved.remark.split('\n')[0]).toBe(`After "${text}" by ${text}.`);
});

test.each([
  [original(['PdX']), 'a cave of 5x3 is too small to learn from: each side needs 5 cells'],
  [
    original(Array(99).fill('.'.repeat(99))),
    'a cave of 101x101 is over the limit of 10,000 cells in a cave to learn from',
  ],
  [bundledGenerator('chips-keys').draw(1), 'only Boulder Dash caves can be learnt from, and this is a level of chips'],
])('what cannot be learnt from is refused (%#)', (cave, message) => {
  expect(() => learn(cave)).toThrow(message);
});
