import { expect, test } from 'vitest';
import type { Playing } from '../../src/games/playing.js';
import { makeGrid } from '../../src/grid/grid.js';
import { colorAt, plot } from '../../src/pixels/pixel-art.js';
import { animate } from '../../src/render/animation.js';

const tiles = { size: 16, sprite: (element: number) => plot({ width: 16, height: 16 }, () => element) };

/** A game that is won after so many frames, which turns its first cell blue. */
function countdown(side: number, length: number): Playing {
  const game = {
    grid: makeGrid({ width: side, height: side }, 0),
    frame: 0,
    frameMs: 100,
    status: 'playing',
    step() {
      if (++game.frame < length) return;
      game.status = 'won';
      game.grid.cells[0] = 0xff;
    },
    clone: () => countdown(side, length),
  };
  return game as unknown as Playing;
}

test.each([
  { side: 4, length: 10, width: 64, frames: 11 },
  { side: 4, length: 3001, width: 64, frames: 377 },
  { side: 512, length: 3000, width: 512, frames: 64 },
])('$length moves in a cave $side wide take $frames frames, and end on the win', ({ side, length, width, frames }) => {
  const { strip, delaysMs } = animate({ start: countdown(side, length), moves: new Uint8Array(length + 5) }, tiles);
  expect([strip.width, strip.height / width, delaysMs.length]).toEqual([width, frames, frames]);
  expect(strip.pixels.length).toBeLessThanOrEqual(64 * 2 ** 20);
  const blueIn = (frame: number) => strip.pixels[frame * width * width * 4 + 2];
  expect([blueIn(frames - 2), blueIn(frames - 1)]).toEqual([0, 0xff]);
  expect(delaysMs[1]).toBe(100 * Math.ceil(length / (frames - 1)));
});

test('movers are drawn between cells of the visible part, and a long glide is sped up', () => {
  const gliding = (): Playing =>
    Object.assign(countdown(4, 3001), {
      motion: () => ({ movers: [{ element: 0x7f, x: 1.5, y: 1 }], focus: { x: 0, y: 0 } }),
      clone: gliding,
    });
  const box = { x: 1, y: 1, width: 2, height: 1 };
  const { strip, delaysMs } = animate({ start: gliding(), moves: new Uint8Array(3001) }, tiles, box);
  expect([7, 8, 23, 24].map((x) => colorAt(strip, x, 0))).toEqual([0, 0x7f, 0x7f, 0]);
  expect(new Set(delaysMs.slice(1, -1))).toEqual(new Set([100]));
});
