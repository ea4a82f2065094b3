import { describe, expect, it } from 'vitest';
import { headingsOf } from '../../../src/web/player/devices.js';
import { type Heading, InputQueue } from '../../../src/web/player/input.js';

/** `+up` presses, `-up` releases, and `|` plays a frame. In the result, `!` is a snap and `.` is nothing. */
function frames(script: string, diagonals = false) {
  const queue = new InputQueue();
  const played = [];
  for (const word of script.split(' ')) {
    const key = word.slice(1) as Heading | 'snap';
    if (word[0] === '+') queue.press(key, key);
    else if (word[0] === '-') queue.release(key);
    else {
      const { dx, dy, fire } = queue.take(diagonals);
      played.push(`${['U', '', 'D'][dy + 1]}${['L', '', 'R'][dx + 1]}${fire ? '!' : ''}` || '.');
    }
  }
  return played.join(' ');
}

describe('the input queue', () => {
  it.each([
    ['keeps a tap between two frames', '+up -up | |', 'U .'],
    ['keeps two taps, in order', '+up -up +left -left | | |', 'U L .'],
    ['keeps a double tap', '+up -up +up -up | | |', 'U U .'],
    ['adds no step after a held key', '+up | | -up |', 'U U .'],
    ['ignores the repeats of a held key', '+up +up +up | -up |', 'U .'],
    ['prefers the later of two held keys, then goes back', '+up | +left | | -left |', 'U L L U'],
    ['fits a tap in while another key is held', '+right | +up -up | |', 'R U R'],
    ['keeps a snap that is over before the frame', '+snap +up -up -snap | |', 'U! .'],
    ['snaps if the direction came a moment early', '+up +snap | | -snap |', 'U! U! U'],
    ['does not make a snap of a finished tap', '+up -up +snap |', 'U'],
    ['keeps a tap of snap alone', '+snap -snap | |', '! .'],
    ['drops the oldest of a flurry', '+up -up +left -left +down -down +right -right | | | |', 'L D R .'],
  ])('%s', (_, script, expected) => expect(frames(script)).toBe(expected));

  it('joins two directions where the cave allows it', () => {
    expect(frames('+up +left | | -up | -left |', true)).toBe('UL UL L .');
    expect(frames('+up +left | -up -left |', true)).toBe('UL .');
    expect(frames('+up -up +left | -left | |', true)).toBe('U L .');
  });
});

it('reads a stick', () => {
  expect(headingsOf(0.2, 0.2, 0.5, true)).toEqual([]);
  expect(headingsOf(0.6, -0.7, 0.5, false)).toEqual(['up']);
  expect(headingsOf(0.6, -0.7, 0.5, true)).toEqual(['right', 'up']);
  expect(headingsOf(-0.9, 0.2, 0.5, true)).toEqual(['left']);
});
