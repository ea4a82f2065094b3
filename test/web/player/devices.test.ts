import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { actionOfKey } from '../../../src/web/player/devices.js';

beforeAll(() => void vi.stubGlobal('Element', class {}));
afterAll(() => void vi.unstubAllGlobals());

it.each([
  ['Ctrl+Z', { key: 'z', code: 'KeyZ', ctrlKey: true }, 'undo', 'undo'],
  ['Ctrl+Z on AZERTY', { key: 'z', code: 'KeyW', ctrlKey: true }, 'undo', 'up'],
  ['Cmd+Z on AZERTY', { key: 'z', code: 'KeyW', metaKey: true }, 'undo', 'undo'],
  ['Ctrl+Z on a Russian keyboard', { key: 'я', code: 'KeyZ', ctrlKey: true }, 'undo', 'undo'],
  ['Z on AZERTY', { key: 'z', code: 'KeyW' }, 'up', 'up'],
  ['Ctrl+Shift+Z on AZERTY', { key: 'Z', code: 'KeyW', ctrlKey: true, shiftKey: true }, undefined, 'up'],
  ['Ctrl+R on Colemak', { key: 'r', code: 'KeyS', ctrlKey: true }, undefined, 'down'],
  ['Ctrl+R', { key: 'r', code: 'KeyR', ctrlKey: true }, undefined, undefined],
  ['Ctrl with an arrow', { key: 'ArrowUp', code: 'ArrowUp', ctrlKey: true }, 'up', 'up'],
])('%s, in a game without snapping and in one with it', (_, keys, plain, snapping) => {
  expect([false, true].map((snaps) => actionOfKey(keys as KeyboardEvent, snaps))).toEqual([plain, snapping]);
});
