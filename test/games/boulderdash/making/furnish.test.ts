import { expect, test } from 'vitest';
import { buildCave } from '../../../../src/games/boulderdash/build.js';
import type { Cave } from '../../../../src/games/boulderdash/cave.js';
import { El } from '../../../../src/games/boulderdash/element-ids.js';
import { furnish } from '../../../../src/games/boulderdash/making/furnish.js';
import { walkingDistances } from '../../../../src/games/boulderdash/vocabulary.js';
import type { Drawing } from '../../../../src/graph/drawing.js';
import { Random } from '../../../../src/random/random.js';
import { drawingOf, seeds } from '../../../language/helpers.js';
import { rowsOf, smallStart, walledIn } from '../small-caves.js';

const PLAIN_PROCLIB = `
start { size_x 100%  size_y 100%  relations { hut { count 2  x 10~70%  y 10~60% } } }
hut { size_x 7  size_y 6  id_1 0  relations { hut_walls { flags OVERLAP } } }
hut_walls { flags BORDER  size_x 100%  size_y 100%  id_1 1 }`;

function furnished(drawingAt: (level: number) => Drawing, seed = '1') {
  const drawings = [1, 2, 3, 4, 5].map(drawingAt);
  return furnish({ drawings, name: 'Test', remark: 'how to draw it', random: new Random(seed) });
}

const fromText = (text: string, seed = '1') => furnished((level) => drawingOf(text, seed, level), seed);
const gridOf = (cave: Cave) => buildCave(cave, 1, 1).grid;
const placesOf = (cells: Uint16Array, element: El) => [...cells.keys()].filter((cell) => cells[cell] === element);

function fromRows(rows: string[], seed = '1') {
  const drawing = { grid: smallStart(walledIn(rows)).grid, settings: [], placements: [] };
  return gridOf(furnished(() => drawing, seed));
}

test.each(seeds(5))('a plain proclib file gets an inbox, a distant exit and diamonds in reach (seed %s)', (seed) => {
  const grid = gridOf(fromText(PLAIN_PROCLIB, seed));
  const [inboxes, exits, diamonds] = [El.INBOX, El.OUTBOX, El.DIAMOND].map((element) => placesOf(grid.cells, element));
  expect([inboxes.length, exits.length]).toEqual([1, 1]);
  expect(diamonds.length).toBeGreaterThan(5);
  const steps = walkingDistances({ ...grid, cells: grid.cells.with(exits[0], El.DIRT) }, inboxes);
  expect(steps[exits[0]]).toBeGreaterThan(Math.max(...steps) / 2);
  expect(diamonds.filter((cell) => steps[cell] < 0)).toEqual([]);
  const drawn = drawingOf(PLAIN_PROCLIB, seed).grid;
  expect(placesOf(grid.cells, El.WALL)).toEqual(placesOf(drawn.cells, El.WALL));
});

test('the seed decides what is supplied', () => {
  expect(fromText(PLAIN_PROCLIB)).toEqual(fromText(PLAIN_PROCLIB));
  const rows = new Array(9).fill('.'.repeat(20));
  expect(fromRows(rows, '1')).not.toEqual(fromRows(rows, '2'));
});

test.each(['P..d..X', 'P..C..X'])('nothing is added to %s', (row) => {
  expect(rowsOf(fromRows([row]))).toEqual(walledIn([row]));
});

test('the inbox is put clear of flies and of what could fall on it', () => {
  const rows = ['Q......rrrd', '..........X'];
  const columns = seeds(20).map((seed) => rowsOf(fromRows(rows, seed)).map((row) => row.indexOf('P')));
  expect(new Set(columns.map((each) => Math.max(...each)))).toEqual(new Set([6, 7]));
});

test.each(['www', 'Pw.', 'Q..'])('%s is rejected for lack of room', (row) => {
  expect(() => fromRows([row])).toThrow(expect.objectContaining({ reason: 'no-room' }));
});

test("the generator's settings stand, level by level", () => {
  const cave = fromText(`@cave {\nName=Huts\nDiamondValue=3 4\nCaveTime=[90, 80, 70, 60, 50]\n}${PLAIN_PROCLIB}`);
  expect(cave).toMatchObject({
    name: 'Huts',
    remark: 'how to draw it',
    settings: { diamondValue: 3, extraDiamondValue: 4, caveTime: [90, 80, 70, 60, 50] },
  });
});
