import { expect, test } from 'vitest';
import { InputError } from '../../../src/diagnostics/diagnostics.js';
import { type ObjectCommand, paintObject, resolveObject } from '../../../src/graph/objects/index.js';
import { gridRows, isInside, makeGrid } from '../../../src/grid/grid.js';

const FAR = 2_000_000_000;

function painted(command: ObjectCommand, width = 4, height = 3) {
  const grid = makeGrid({ width, height }, 0);
  const look = (x: number, y: number) => grid.cells[y * width + x];
  const paint = (x: number, y: number, element: number) => {
    if (isInside(grid, x, y)) grid.cells[y * width + x] = element;
  };
  paintObject({ width, height, none: 9, wraps: false, look, paint, nextSeed: () => 5 }, command);
  return gridRows(grid, String).join('|');
}

test.each<[ObjectCommand, string]>([
  [{ kind: 'FillRect', x1: 1, y1: -FAR, x2: FAR, y2: FAR, element: 1, inner: 2 }, '0122|0122|0122'],
  [{ kind: 'FillRect', x1: 3, y1: 2, x2: 0, y2: 0, element: 9, inner: 2 }, '0000|0220|0000'],
  [{ kind: 'Line', x1: -FAR, y1: 1, x2: FAR, y2: 1, element: 1 }, '0000|1111|0000'],
  [{ kind: 'Raster', x: -3, y: 0, countX: FAR, countY: FAR, stepX: 2, stepY: 2, element: 1 }, '0101|0000|0101'],
  [{ kind: 'Raster', x: 3, y: 2, countX: 2, countY: 0, stepX: -2, stepY: 2, element: 1 }, '0111|0000|0111'],
  [{ kind: 'FloodFill', x: -1, y: 0, element: 1 }, '0000|0000|0000'],
])('%j', (command, expected) => {
  expect(painted(command)).toBe(expected);
});

const maze = (side: number, seed: number): ObjectCommand => ({
  kind: 'Maze',
  ...{ x1: 0, y1: 0, x2: side - 1, y2: side - 1 },
  ...{ wallWidth: 1, pathWidth: 1, bias: 50, seeds: [seed], wall: 1, path: 2, type: 'perfect' },
});

test('large fills and mazes need no deep stack', () => {
  expect(painted({ kind: 'FloodFill', x: 0, y: 0, element: 1 }, 301, 301)).not.toContain('0');
  expect(painted(maze(301, 1), 301, 301).match(/2/g)).toHaveLength(2 * 151 * 151 - 1);
});

test('an object that cannot be clipped is refused if it is huge', () => {
  expect(() => painted(maze(FAR, 1))).toThrow(InputError);
});

test('the seed -1 comes from the surface', () => {
  expect(painted(maze(9, -1), 9, 9)).toBe(painted(maze(9, 5), 9, 9));
});

test('resolving tells each number its role', () => {
  const raster = { kind: 'Raster', x: 0, y: 0, countX: 0, countY: 0, stepX: 0, stepY: 0, element: 1 } as const;
  const roles = resolveObject(raster, (_, role) => role, String);
  expect(Object.values(roles)).toEqual(['Raster', 'x', 'y', 'width', 'height', 'width', 'height', '1']);
});
