import fc from 'fast-check';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { figureAsPng } from '../../src/node/images/png.js';
import { plot } from '../../src/pixels/pixel-art.js';
import { histogram, LINE_HEIGHT, percent } from '../../src/render/charts.js';
import { TITLE } from '../../src/render/style.js';
import { figureOf, lettering, rect } from '../../src/render/svg.js';

const BOX = { x: 0, y: 0, width: 400, height: 60 + LINE_HEIGHT };

/** The height of each bar, negative for the marked one. The last rectangle is the axis. */
function barHeights(values: number[], marked: number) {
  const rects = histogram(BOX, values, marked)
    .join('')
    .matchAll(/<rect .*? height="(\d+)" fill="#(\w+)"/g);
  return Array.from(rects, ([, height, color]) => (color === TITLE.color.toString(16) ? -height : +height)).slice(
    0,
    -1,
  );
}

test('bars are as high as their counts', () => {
  expect(barHeights([1, 1, 1, 2, 2, 4], 2)).toEqual([60, -40, 0, 20]);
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

test('a figure becomes its shapes with its insets on top, and markup in a label stays text', async () => {
  const label = lettering('</svg><&', { x: 0, y: 10 }, TITLE);
  const inset = { picture: plot({ width: 1, height: 1 }, () => 0x0000ff), corner: { x: 1, y: 0 } };
  const size = { width: 3, height: 1 };
  const png = await figureAsPng(figureOf(size, [inset, rect({ x: 0, y: 0, ...size }, 0x00ff00), label]));
  expect((await sharp(png).removeAlpha().raw().toBuffer()).toString('hex')).toBe('00ff000000ff00ff00');
});

test('a percentage is never rounded to none or all', () => {
  expect([0, 0.002, 0.5, 0.998, 1].map(percent)).toEqual(['0%', '<1%', '50%', '99%', '100%']);
});
