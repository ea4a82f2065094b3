import { expect, test } from 'vitest';
import { startPlay, step, timeBonus } from '../../../../src/games/boulderdash/engine/engine.js';
import { Input } from '../../../../src/games/boulderdash/input.js';
import { smallStart, walledIn } from '../small-caves.js';

function afterFrames(frames: number, row: string, attributes: string[]) {
  const state = startPlay(smallStart(walledIn([row]), attributes));
  for (let frame = 0; frame < frames; frame++) step(state, Input.Idle);
  return state;
}

// Twenty boulders at rest cost 3 ms a frame.
test.each([
  ['ms', 10, false, 180],
  ['bd1', 10, false, 88 + 36 + 3],
  ['bd1', 10, true, 60 + 36 + 3],
  ['bd1atari', 10, false, 74 + 32 + 3],
  ['bd1atari', 10, true, 65 + 28 + 3],
  ['bd2', 1, false, 60 + 3],
  ['bd2', 10, false, 200],
  ['plck', 1, false, 65 + 3],
  ['bd2ckatari', 1, false, 40 + 3],
  ['crdr7', 1, false, 130 + 3],
])('under %s, with a delay of %i and intermission %s, a frame takes %i ms', (scheduling, delay, intermission, ms) => {
  const attributes = [`CaveScheduling=${scheduling}`, `CaveDelay=${delay}`, `Intermission=${intermission}`];
  expect(afterFrames(3, 'r'.repeat(20), attributes).frameMs).toBe(ms);
});

test('the clock starts in the frame after hatching', () => {
  const attributes = ['CaveScheduling=plck', 'CaveDelay=20', 'HatchingTime=1', 'CaveTime=10'];
  const states = [2, 3, 4].map((frames) => afterFrames(frames, 'P', attributes));
  expect(states.map(({ hatched, timeMs }) => [hatched, timeMs])).toEqual([
    [false, 10_000],
    [true, 10_000],
    [true, 9600],
  ]);
});

test('the time bonus counts every second that has begun, and a PAL second is longer', () => {
  const attributes = ['CaveTime=10', 'TimeValue=3', 'HatchingDelay=1', 'FrameTime=1100'];
  expect(timeBonus(afterFrames(2, '@', attributes))).toBe(27);
  expect(timeBonus(afterFrames(2, '@', [...attributes, 'PALTiming=true']))).toBe(30);
});

test('no frame is played after a timeout', () => {
  expect(afterFrames(9, '@', ['CaveTime=1', 'HatchingDelay=1', 'FrameTime=500']).frame).toBe(3);
});
