import { expect, test } from 'vitest';
import { vocabulary } from '../../src/games/boulderdash/vocabulary.js';
import { boxesOf, drawingOf, graphOf, ids, seeds } from './helpers.js';

test('keywords, flags and elements ignore case; comments and layout do not matter', () => {
  expect(ids('// A ring.\nring\n{\tSIZE_X 3 // wide\n Flags border | rect ELEMENT wall}')).toEqual([
    '111',
    '1.1',
    '111',
  ]);
});

test('a structure may be named like a keyword', () => {
  expect(ids('start { size_x 1  relations { objects { } } } objects { id_1 4 }')).toEqual(['4']);
});

test('the root takes its percentages of the given size, or of the default', () => {
  const size = (text: string, given?: { width: number; height: number }) => {
    const { width, height } = drawingOf(text, '1', 1, { size: given }).grid;
    return [width, height];
  };
  expect(size('a { }')).toEqual([40, 22]);
  expect(size('@cave { Intermission=true }\na { }')).toEqual([20, 12]);
  expect(size('a { size_x 50%  size_y 100% }', { width: 30, height: 9 })).toEqual([15, 9]);
});

test('a parameter is rolled once for the cave, and can be set', () => {
  const text = '@param n 1~9\nstart { relations { a { count 5 } } } a { size_x $n }';
  const widths = seeds(20).map((seed) => new Set(boxesOf(text, 'a', seed).map(({ width }) => width)));
  expect(widths.every(({ size }) => size === 1)).toBe(true);
  expect(new Set(widths.flatMap((set) => [...set])).size).toBeGreaterThan(4);
  expect(boxesOf(text, 'a', '1', 1, { set: { n: '12' } })[0].width).toBe(12);
  expect(graphOf(text, { set: { n: '12' } }).params).toMatchObject([{ name: 'n', defaultText: '1~9' }]);
});

test('a name means what it means in its own file, and parameters get the default of the importer', () => {
  const files = { lib: '@param id 1\npair { relations { dot { } } } dot { size_x 1  id_1 $id }' };
  const text = `@import "lib"  @param id 2
    a { size_x 2  size_y 1  relations { pair { } dot { x 1 } } } dot { size_x 1  id_1 7 }`;
  expect(ids(text, '1', 1, { files })).toEqual(['27']);
});

test('only an import without structures gives lines of @cave', () => {
  const files = { scheme: '@cave {\nCaveTime=1\nDiamondValue=5\n}', other: '@cave { Name=Other }\nb { }' };
  expect(drawingOf('@import "scheme" @import "other" @cave { CaveTime=2 }\na { }', '1', 1, { files }).settings).toEqual(
    [
      { name: 'DiamondValue', value: '5' },
      { name: 'CaveTime', value: '2' },
    ],
  );
});

test('@cave rolls its numbers for the level, and leaves text as it is', () => {
  const text = `@param bonus 7
    @cave {
      Name=1~2 $bonus // {b}
      CaveTime=[150, 120] // seconds
      DiamondValue=10~10 $bonus+1
      AmoebaGrowthProb=0.031250 0.25~0.25
      InitialFill=[DIRT, SPACE]
    }
    a { }`;
  const values = (level: number) => drawingOf(text, '1', level).settings.map(({ value }) => value);
  expect(values(1)).toEqual(['1~2 $bonus // {b}', '150', '10 8', '0.031250 0.25', 'DIRT']);
  expect(values(5)).toEqual(['1~2 $bonus // {b}', '120', '10 8', '0.031250 0.25', 'SPACE']);
});

test('@legend gives ids their elements', () => {
  const elements = (paint: string) => {
    const text = `@cave { InitialBorder=NONE }\n@legend { 1 SLIME  1:2 KEY1:3, KEY2 }\na { ${paint} }`;
    return [...new Set(drawingOf(text).grid.cells)].map((cell) => vocabulary.names[cell]).sort();
  };
  expect(elements('id_1 1')).toEqual(['SLIME']);
  expect(elements('id_1 1  id_2 2')).toEqual(['KEY1', 'KEY2']);
  expect(elements('id_1 8~9')).toEqual(['BOULDER', 'DIAMOND']);
});

test.each([
  ['a { element DIRT, WALL }', false],
  ['@param t [9, 8]\n@cave { CaveTime=$t }\na { }', false],
  ['start { } unused { x [1, 2] }', false],
  ['a { objects { RandomFill=0 0 5 5 -1 -1 -1 -1 -1 DIRT } }', false],
  ['a { objects { RandomFill=0 0 5 5 1 2 3 4 5 DIRT } }', true],
  ['a { element DIRT, WALL:[1, 2] }', true],
  ['@param n [1, 2]\na { let m $n  relations { b { } } } b { x $m }', true],
  ['@cave { InitialFill=[DIRT, SPACE] }\na { }', true],
  ['@vary levels\na { }', true],
])('%j varies by level: %s', (text, varies) => expect(graphOf(text).variesByLevel).toBe(varies));

test("a piece's parameter is the nearest of the relation's let, an ancestor's, --set and the @params", () => {
  const files = { lib: '@param id 1\ndot { size_x 1  id_1 $id }' };
  const text = `@import "lib"
    start { size_x 4  size_y 1  relations { dot { } dot { x 1  let id 2 } group { x 2 } } }
    group { let id 3  relations { dot { } dot { x 1  let id $id+1 } } }`;
  expect(ids(text, '1', 1, { files })).toEqual(['1234']);
  expect(ids(`@param mine 7  @param id $mine ${text}`, '1', 1, { files })).toEqual(['7234']);
  expect(ids(text, '1', 1, { files, set: { id: '9' } })).toEqual(['9234']);
});

test("a map reads its own file's @legend first", () => {
  const files = { lib: '@legend { "#" WALL }\nb { map { |#| } }' };
  expect(ids('@import "lib" @legend { "#" DIRT }\na { map { |?#| } relations { b { } } }', '1', 1, { files })).toEqual([
    '12',
  ]);
});

test('a name picks its alternatives once for the cave', () => {
  const text = '@cave { Name=(Deep | Cold|) Den(s|z) (1) }\na { }';
  const names = (level: number) => seeds(40).map((seed) => drawingOf(text, seed, level).settings[0].value);
  expect(names(5)).toEqual(names(1));
  expect(new Set(names(1))).toEqual(
    new Set(['Deep ', 'Cold ', ''].flatMap((word) => [`${word}Dens (1)`, `${word}Denz (1)`])),
  );
});
