import { describe, expect, test } from 'vitest';
import { vocabulary } from '../../src/games/boulderdash/vocabulary.js';
import { gridRows } from '../../src/grid/grid.js';
import { boxesOf, drawingOf, ids, seeds } from '../language/helpers.js';

const DOT = 'dot { size_x 1  id_1 9 }';

describe('shapes and composition', () => {
  // biome-ignore format: one row a line
  test.each([
    ['a circle', 'a { flags CIRCLE  size_x 5  id_1 1 }', '..1.. .111. 11111 .111. ..1..'],
    ['an even circle leaves its last row and column', 'a { flags CIRCLE  size_x 4  id_1 1 }', '.1.. 111. .1.. ....'],
    ['a triangle', 'a { flags TRIANGLE  size_x 5  size_y 3  id_1 1 }', '..1.. .111. 11111'],
    ['an even funnel has a tip of two', 'a { flags FUNNEL  size_x 6  size_y 3  id_1 1 }', '111111 .1111. ..11..'],
    ['a rhombus', 'a { flags RHOMBUS  size_x 5  id_1 1 }', '..1.. .111. 11111 .111. ..1..'],
    ['a flat wedge', 'a { flags WEDGE  size_x 6  size_y 3  id_1 1 }', '11.... 1111.. 111111'],
    ['a border has no diagonal gap', 'a { flags CIRCLE|BORDER  size_x 5  id_1 1 }', '..1.. .111. 11.11 .111. ..1..'],
    ['100% is the last cell', `a { size_x 5  size_y 1  relations { dot { x 100% } dot { x 100%-2 } } } ${DOT}`, '..9.9'],
    ['ORIGIN centres', 'a { size_x 6  size_y 1  relations { b { flags ORIGIN } } } b { size_x 3  id_1 1 }', '.111..'],
    ['a relation replaces shape and position', 'a { size_x 3  relations { b { flags RECT  x 1 } } } b { flags CIRCLE  x 2  id_1 1 }', '.11 .11 .11'],
    ['children stick out', `a { size_x 5  size_y 1  relations { b { x 2 } } } b { size_x 1  id_1 1  relations { dot { x -2 } dot { x 1 } dot { x 7 } } } ${DOT}`, '9.19.'],
    ['a size of 0 draws nothing', `a { size_x 1  relations { b { } } } b { size_x 0  relations { dot { } } } ${DOT}`, '.'],
    ['a percentage stays one until it is used', 'a { size_x 8  size_y 1  let half 50%  relations { b { x $half } } } b { size_x $half  size_y 1  relations { c { } } } c { size_x $half  id_1 1 }', '....11..'],
    ['blocks run in order', `a { size_x 2  size_y 1  relations { dot { } } objects { Line=0 0 1 0 WALL } relations { dot { flags OVERLAP  x 1 } } } ${DOT}`, '19'],
    ['objects are clipped to the box', 'a { size_x 5  size_y 1  relations { b { x 1 } } } b { size_x 3  objects { Line=-5 0 9 0 WALL } }', '.111.'],
    ['objects see EMPTY', 'a { size_x 4  size_y 1  let e DIRT  objects {\n Point=50% 0 WALL\n FloodFill=0 0 $e EMPTY\n } }', '221.'],
  ])('%s', (_, text, rows) => expect(ids(text).join(' ')).toBe(rows));

  test.each([
    ['', '129'],
    ['flags OVERLAP', '999'],
    ['replace { id_1 1 }', '929'],
    ['flags OVERLAP  replace { element DIRT }', '199'],
    ['replace { id_1 0~1  element DIRT }', '999'],
    ['flags OVERLAP|IGNORE_EMPTY', '99.'],
    ['flags IGNORE_EMPTY  replace { id_1 2 }', '19.'],
  ])('the rule "%s" gives %s', (rule, row) => {
    const ground = 'size_x 3  size_y 1  objects {\n Point=0 0 WALL\n Point=1 0 DIRT\n }';
    expect(ids(`a { ${ground} relations { b { } } } b { id_1 9  ${rule} }`)).toEqual([row]);
  });

  test('empty cells get the fill and the ring the border, which spares doorways', () => {
    const { grid } = drawingOf('a { size_x 4  size_y 3  objects {\n Line=0 1 1 1 WALL\n Point=3 1 OUTBOX\n } }');
    expect(gridRows(grid, (cell) => vocabulary.names[cell][0])).toEqual(['SSSS', 'SWDO', 'SSSS']);
  });
});

describe('values', () => {
  test.each([
    ['3~1', [1, 2, 3]],
    ['5~10%', [2, 3, 4]],
    ['37~100%-1', [37, 38]],
    ['-1, 50%, 7~8', [-1, 7, 8, 20]],
    ['1:0, 2', [2]],
    ['-7%, 7%', [-2, 2]],
  ])('x %s', (value, expected) => {
    const boxes = boxesOf(`a { relations { dot { count 100  x ${value} } } } ${DOT}`, 'dot');
    expect([...new Set(boxes.map(({ x }) => x))].sort((a, b) => a - b)).toEqual(expected);
  });

  test('weights set the share of each element', () => {
    const walls = ids('a { size_x 100  element DIRT:9, WALL }').join('').replaceAll('2', '').length;
    expect(Math.abs(walls - 1000)).toBeLessThan(100);
  });
});

describe('constrained positions', () => {
  test('APART boxes stay inside and never touch', () => {
    for (const seed of seeds(20)) {
      const boxes = boxesOf('a { relations { b { flags APART|ORIGIN  count 6 } } } b { size_x 3~6 }', 'b', seed);
      expect(boxes).toHaveLength(6);
      for (const [index, a] of boxes.entries()) {
        expect(Math.min(a.x, a.y, 40 - a.x - a.width, 22 - a.y - a.height)).toBeGreaterThanOrEqual(0);
        for (const b of boxes.slice(0, index)) {
          const gaps = [a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height];
          expect(Math.max(...gaps)).toBeGreaterThan(0);
        }
      }
    }
  });

  const onWalls = (count: number) =>
    `a { objects { Line=7 9 8 9 WALL }\n relations { dot { flags OVERLAP  count ${count}  on WALL } } } ${DOT}`;

  test('on finds the few cells that fit, evenly', () => {
    const lefts = seeds(100).filter((seed) => ids(onWalls(1), seed)[9].slice(7, 9) === '91').length;
    expect(Math.abs(lefts - 50)).toBeLessThan(15);
    expect(ids(onWalls(2))[9].slice(7, 9)).toBe('99');
  });

  test('with no position left, the candidate is rejected at that line', () => {
    const range = expect.objectContaining({ start: expect.objectContaining({ line: 2 }) });
    expect(() => ids(onWalls(3))).toThrow(expect.objectContaining({ reason: 'no-position', range }));
  });
});

describe('streams', () => {
  const scatter = (count: string, more = '') =>
    `start { relations { ${more} dot { count ${count}  x 0~100%  y 0~100% } } } ${DOT} b { size_x 1~9 }`;

  test('the seed alone decides', () => {
    expect(ids(scatter('9'), 'a')).toEqual(ids(scatter('9'), 'a'));
    expect(ids(scatter('9'), 'a')).not.toEqual(ids(scatter('9'), 'b'));
  });

  test('an edit to one structure moves no other', () => {
    const edited = `@param n 1~5\n\n${scatter('5~9', 'b { count $n  x 0~9 }')}`;
    expect(boxesOf(edited, 'dot')).toEqual(boxesOf(scatter('5~9'), 'dot'));
  });

  test('a per-level count only adds instances, and its last entry serves later levels', () => {
    const [first, second, fifth] = [1, 2, 5].map((level) => boxesOf(scatter('[3, 6~6]'), 'dot', '1', level));
    expect(second).toHaveLength(6);
    expect(second.slice(0, 3)).toEqual(first);
    expect(fifth).toEqual(second);
  });

  test.each(['objects { RandomFill=0 0 100% 100% -1 DIRT WALL 99 }', 'element DIRT, WALL'])(
    '@vary levels changes the ground "%s", and not the layout',
    (ground) => {
      const text = `a { ${ground} relations { b { count 3  x 0~30 } } } b { size_x 2~9 }`;
      const [first, second] = [1, 2].map((level) => drawingOf(`@vary levels\n${text}`, '1', level));
      expect(drawingOf(text, '1', 2)).toEqual(first);
      expect(second.grid).not.toEqual(first.grid);
      expect(second.placements).toEqual(first.placements);
    },
  );
});

test.each([
  ['a {\nsize_x 5000% }', '512 cells along a side'],
  [`a { relations { b { } } }\nb { relations { dot { x 9999 } } } ${DOT}`, '2,048 cells along a side'],
  [
    '@param n 90000 a { relations { b { count $n } } }\nb { size_x 1  relations { c { count $n } } } c { }',
    '100,000 instances',
  ],
  ['a { relations {\nb { count 999 } } } b { size_x 500 }', '12,000,000 cells'],
  [`a { relations { dot { } }\npaths { dot { to dot  to_x 999999 } } } ${DOT}`, '50,000 path steps'],
])('drawing %j stops at a limit', (text, limit) => {
  expect(() => ids(text)).toThrow(new RegExp(`^main:2:\\d+: error: over the limit of ${limit}`));
});
