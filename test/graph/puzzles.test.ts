import { describe, expect, test, vi } from 'vitest';
import { inventor } from '../../src/games/boulderdash/puzzles/inventor.js';
import { vocabulary } from '../../src/games/boulderdash/vocabulary.js';
import { diagramOf } from '../../src/graph/diagram.js';
import { draw, drawOutline } from '../../src/graph/draw.js';
import { explainCell } from '../../src/graph/explain.js';
import { drawingOf, faults, graphOf, picture } from '../language/helpers.js';

const cave = (settings: string, room = 'size_x 8  size_y 7', relation = '') =>
  `start { size_x 30  size_y 14  relations { room { x 3  y 3  ${relation} } } }\nroom { ${room}  puzzle { ${settings} } }`;
const floorsOf = ({ grid, chambers }: ReturnType<typeof drawingOf>) =>
  chambers.map(({ floor }) => floor.map(({ x, y }) => grid.cells[y * grid.width + x]).join());

describe('doors', () => {
  // biome-ignore format: one row a line
  test.each([
    ['enter left', '', { x: 3 }, { x: 3 }],
    ['enter top  leave right', '', { y: 3 }, { x: 10 }],
    ['enter bottom  leave bottom', '', { y: 9 }, { y: 9 }],
    ['enter left  leave top', 'flags TURN', { y: 3 }, { x: 9 }],
  ])('%s %s', (settings, flags, first, last) => {
    const [{ route, doors, isOneWay }] = drawingOf(cave(`hardness 1  ${settings}`, undefined, flags)).chambers;
    expect([route[0], route.at(-1)]).toMatchObject([first, last]);
    expect([doors.length, isOneWay]).toEqual(settings.includes('leave') ? [2, true] : [1, false]);
  });

  test('without a wall they are those that connect opens, and chambers come in order from the inbox', () => {
    const { chambers } = drawingOf(`start { size_x 22  size_y 7
      split { columns 3  wall WALL  part { when $index < 2 }  hall { weight 0 } }  connect { } }
      part { puzzle { wall NONE  hardness 1 } }  hall { element DIRT  objects { Point=3 2 INBOX } }`);
    expect(chambers.map(({ doors }) => doors.map(({ x }) => x))).toEqual([[14, 7], [7]]);
  });
});

describe('several chambers', () => {
  test('share no trick', () => {
    const first = inventor.invent;
    const spy = vi.spyOn(inventor, 'invent').mockImplementation((site, hardness, random) => ({
      ...first(site, hardness, random),
      tricks: [random.seed.endsWith('/0') ? 'the same' : random.seed],
    }));
    const drawing = drawingOf(cave('hardness 1  enter top', undefined, 'count 3  x 2 + 9 * $index'), 'tricks');
    expect(spy.mock.calls.map(([, , { seed }]) => seed.at(-1)).join('')).toBe('00101');
    expect(new Set(floorsOf(drawing)).size).toBe(3);
    spy.mockRestore();
  });

  test('copies of a motif are one chamber, and those that the edge cuts off stay plain', () => {
    const drawing = drawingOf(`start { size_x 38  size_y 11  repeat { step 10 9  room { } } }
      room { size_x 8  size_y 7  x 1  y 1  puzzle { hardness 1  enter left } }`);
    expect(drawing.chambers).toHaveLength(3);
    expect(new Set(floorsOf(drawing)).size).toBe(1);
  });

  test('each is invented once for all levels, unless its hardness varies', () => {
    const spy = vi.spyOn(inventor, 'invent');
    const graph = graphOf(`start { size_x 24  size_y 11  relations { rising { x 2  y 2 }  steady { x 13  y 2 } } }
      rising { size_x 8  size_y 7  puzzle { hardness [1, 1, 2] } }  steady { size_x 8  size_y 7  puzzle { hardness 1 } }`);
    const floors = [1, 2, 3, 4, 5].flatMap((level) => floorsOf(draw(graph, 'levels', level)));
    expect(new Set(floors).size).toBe(3);
    expect(spy).toHaveBeenCalledTimes(3);
    drawOutline(graph, 'outline');
    expect(spy).toHaveBeenCalledTimes(3);
    spy.mockRestore();
  });
});

describe('mistakes', () => {
  // biome-ignore format: one row a line
  test.each([
    ['hardness 6', /«6» .*5/],
    ['enter lfet', /«lfet» expected any or left/],
    ['hardnes 2', /«hardnes».*did you mean hardness/],
    ['wall NONE  leave right', /«leave» leave cannot go with wall NONE \(remove it, and open the doors with connect/],
  ])('%s', (settings, expected) => {
    expect(faults(cave(settings))).toEqual([expect.stringMatching(expected)]);
  });

  test('a game without an inventor', () => {
    const vocabularies = new Map([['boulderdash', { ...vocabulary, mechanics: undefined }]]);
    expect(faults('start { puzzle { } }', { vocabularies })).toEqual([
      '1:9 «puzzle» boulderdash cannot invent puzzles (remove the block, or name another game with @game)',
    ]);
  });

  // biome-ignore format: one row a line
  test.each([
    [cave('', 'size_x 6  size_y 6'), /main:2:28: error: a box of 6x6 is too small for a puzzle.*at least 7x6 or 6x7/s],
    ['start { puzzle { } }', /main:1:9: error: a box of 38x20 is too large for a puzzle.*at most 18x12/s],
    [cave('hardness 5', undefined, 'count 21  x 2 + 9 * $index').replace('30', '200'), /over the limit of 200,000,000 states/],
    [cave('wall NONE'), /puzzle-open/],
    [cave('enter left', undefined, 'x 1'), /puzzle-shut/],
    [cave('', undefined, 'x 25'), /puzzle-covered/],
  ])('%s', (text, expected) => {
    expect(() => drawingOf(text)).toThrow(expected);
  });
});

test('a structure, a variable and a part may still be called puzzle', () => {
  const text = `start { size_x 3  size_y 1  let puzzle 1  relations { puzzle { x $puzzle } } }\npuzzle { size_x 1  element WALL }`;
  expect(picture(text)).toBe('.w.');
  expect(
    picture('start {\nsize_x 2\nsize_y 1\nrelations {\npuzzle {\nx 1\n}\n}\n}\npuzzle {\nsize_x 1\nelement WALL\n}'),
  ).toBe('.w');
  expect(picture('start {\nsize_x 2\nsize_y 1\nsplit {\ncolumns 1\npuzzle { }\n}\n}\npuzzle {\nelement WALL\n}')).toBe(
    'ww',
  );
});

test('a cell is explained, and the block is in the diagram', () => {
  const graph = graphOf(cave('hardness 1  enter left'));
  expect(explainCell(graph, '1', 1, { x: 5, y: 5 }).at(-1)).toMatchObject({
    structure: 'room',
    range: { start: { line: 2 } },
    what: expect.stringMatching(/, invented at hardness 1$/),
  });
  expect(explainCell(graph, '1', 1, { x: 3, y: 3 }).at(-1).what).toBe('STEELWALL, the wall of the puzzle');
  expect(diagramOf(graph).boxes.map(({ lines }) => lines)).toContainEqual(['puzzle', 'hardness 1', 'enter left']);
});
