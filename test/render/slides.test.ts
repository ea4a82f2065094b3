import { expect, it } from 'vitest';
import { EDGE_STEPS } from '../../src/grid/geometry.js';
import { colorAt } from '../../src/pixels/pixel-art.js';
import { makeCanvas } from '../../src/render/canvas.js';
import { drawSlides } from '../../src/render/slides.js';

const CELL = 32;
const WHITE = 0xffffff;
const east = [0, 1, 2, 3, 4].map((x) => ({ x, y: 0 }));

/** The colours of the lines that cross the middle of the corridor. */
function lines(count?: number) {
  const canvas = makeCanvas({ width: 5 * CELL, height: CELL });
  drawSlides(
    canvas,
    [east, east.toReversed(), east].map((cells) => ({ cells, pressed: { x: cells[1].x - cells[0].x, y: 0 } })),
    CELL,
    count,
  );
  const column = Array.from({ length: CELL }, (_, y) => colorAt(canvas, 2.5 * CELL, y));
  return [...new Set(column)].filter((color) => color !== undefined && color !== WHITE);
}

it('gives each pass through a corridor a lane and a colour of its own', () => expect(lines()).toHaveLength(3));

it('draws the first moves as they will look in the whole route', () => {
  expect(lines(0)).toEqual([]);
  expect(lines(1)).toEqual([lines()[1]]);
});

it('shows which way was pressed in a move that leaves the hero in place', () => {
  const pictures = EDGE_STEPS.map((pressed) => {
    const canvas = makeCanvas({ width: 3 * CELL, height: 3 * CELL });
    drawSlides(canvas, [{ pressed, cells: [{ x: 1, y: 1 }] }], CELL);
    return canvas.pixels.join();
  });
  expect(new Set(pictures).size).toBe(4);
});
