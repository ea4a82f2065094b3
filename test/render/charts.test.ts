import fc from 'fast-check';
import { expect, test } from 'vitest';
import { colorAt } from '../../src/pixels/pixel-art.js';
import { makeCanvas } from '../../src/render/canvas.js';
import { drawHistogram, LINE_HEIGHT, percent } from '../../src/render/charts.js';
import { TITLE } from '../../src/render/style.js';

const BOX = { x: 0, y: 0, width: 400, height: 60 + LINE_HEIGHT };

/** The height of the bar in each column of pixels, negative for the marked one. */
function barHeights(values: number[], marked: number) {
  const canvas = makeCanvas(BOX);
  drawHistogram(canvas, BOX, values, marked);
  return Array.from({ length: BOX.width }, (_, x) => {
    const bar = Array.from({ length: 60 }, (_, y) => colorAt(canvas, x, y)).filter((color) => color !== undefined);
    return bar[0] === TITLE.color ? -bar.length : bar.length;
  });
}

test('bars are as high as their counts', () => {
  const heights = barHeights([1, 1, 1, 2, 2, 4], 2);
  expect([50, 150, 250, 350].map((x) => heights[x])).toEqual([60, -40, 0, 20]);
});

test('every value falls in a bar', () => {
  const values = fc.array(fc.integer({ min: 0, max: 5000 }), { minLength: 1 });
  const property = fc.property(values, fc.constantFrom(1, 10, 100), (wholes, divisor) => {
    const scaled = wholes.map((value) => value / divisor);
    for (const end of [Math.min(...scaled), Math.max(...scaled)])
      expect(Math.min(...barHeights(scaled, end))).toBeLessThan(0);
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

test('a percentage is never rounded to none or all', () => {
  expect([0, 0.002, 0.5, 0.998, 1].map(percent)).toEqual(['0%', '<1%', '50%', '99%', '100%']);
});
