import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { play } from '../../../src/games/boulderdash/playing.js';
import { cellSize, Pan } from '../../../src/web/player/camera.js';
import { Clock, type Speed } from '../../../src/web/player/clock.js';
import { VIEWS } from '../../../src/web/player/preferences.js';
import { Timeline } from '../../../src/web/player/timeline.js';
import { smallCave, walledIn } from '../../games/boulderdash/small-caves.js';

describe('the clock', () => {
  it.each<[string, number, number, Speed, number, number]>([
    ['keeps the pace at 62 Hz', 1000, 16, 'normal', 150, 106],
    ['keeps the pace at 25 Hz', 400, 40, 'normal', 150, 106],
    ['plays several frames to a picture', 400, 40, 'blitz', 30, 1600],
    ['slows down', 1000, 16, 'yawn', 150, 53],
    ['does not catch up on a hidden tab', 1, 60_000, 'normal', 150, 1],
    ['bounds frames of no length', 1, 100, 'normal', 0, 10],
  ])('%s', (_, pictures, gapMs, speed, frameMs, expected) => {
    const clock = new Clock();
    let frames = 0;
    for (let picture = 0; picture < pictures; picture++) {
      clock.pass(gapMs, speed);
      while (clock.spend(frameMs)) frames++;
    }
    expect(frames).toBe(expected);
  });
});

it('winds a replay to the same state as playing it does', () => {
  const start = play(smallCave(walledIn([`P${'.'.repeat(100)}X`]), ['DiamondsRequired=0']), 1, 0);
  const moves = Array(200).fill(start.moveOf({ dx: 1, dy: 0, fire: false }));
  const straight = start.clone();
  const digests = [straight.digest()];
  for (const move of moves) {
    straight.step(move);
    digests[straight.frame] = straight.digest();
  }
  const timeline = new Timeline({ start, moves });
  expect(timeline.length).toBe(straight.frame);
  const winds = fc.property(fc.integer({ min: -5, max: 205 }), (frame) => {
    timeline.seek(frame);
    expect(timeline.playing.digest()).toBe(digests[Math.max(frame, 0)] ?? digests.at(-1));
  });
  fc.assert(winds, { seed: 1 });
});

describe('the camera', () => {
  const cave = { width: 40, height: 22 };

  it('scrolls at a whole scale, and fits the whole cave when asked', () => {
    const side = fc.integer({ min: 300, max: 2000 });
    const sizes = fc.property(side, side, fc.constantFrom(1, 1.25, 2, 3), (wide, tall, ratio) => {
      const screen = { width: wide * ratio, height: tall * ratio };
      expect(cellSize(screen, cave, 16, ratio, 'smooth') % 16).toBe(0);
      const cell = cellSize(screen, cave, 16, ratio, 'whole');
      expect(cell * cave.width <= screen.width && cell * cave.height <= screen.height).toBe(true);
    });
    fc.assert(sizes, { seed: 1 });
  });

  it.each(VIEWS)('keeps a running player in view, and the view in the cave (%s)', (view) => {
    const pan = new Pan();
    for (let focus = 0.5; focus < cave.width; focus++) {
      const middle = pan.follow(focus, 12, cave.width, view, 120);
      expect(Math.abs(middle - focus)).toBeLessThan(6);
      expect(Math.abs(middle - 20)).toBeLessThanOrEqual(14);
    }
  });
});
