import { expect, test } from 'vitest';
import { Input } from '../../../src/games/chips/level.js';
import { play, recording } from '../../../src/games/chips/playing.js';
import { Direction, Tile } from '../../../src/games/chips/tiles.js';
import type { Playing } from '../../../src/games/playing.js';
import { levelOf, solutionOf } from './engine/boards.js';

/** Takes whole steps, and gives what was heard. */
function walk(playing: Playing, steps: number, input = Input.East) {
  const cues = [];
  for (let done = 0; done < steps; done++) {
    do {
      playing.step(playing.busy ? Input.None : input);
      cues.push(...playing.cues());
    } while (playing.busy && playing.status === 'playing');
  }
  return cues;
}

test('Chip and his block glide evenly, and are not in the grid', () => {
  const playing = play(levelOf({ rows: ['@[ '] }), 0);
  const places = [0, 1, 2, 3].flatMap((tick) => {
    playing.step(tick === 0 ? Input.East : Input.None);
    return [0.5, 1].map((progress) => playing.motion?.(progress).focus.x);
  });
  expect(places).toEqual([1, 2, 3, 4, 5, 6, 7, 8].map((eighths) => eighths / 8));
  expect(playing.motion?.(1).movers).toEqual([
    { element: Tile.Block, x: 2, y: 0 },
    { element: Tile.Chip + Direction.East, x: 1, y: 0 },
  ]);
  expect([...playing.grid.cells.subarray(0, 3)]).toEqual([Tile.Floor, Tile.Floor, Tile.Floor]);
});

test('a teleport is a jump, not a glide', () => {
  const playing = play(levelOf({ rows: ['@*####* '] }), 0);
  walk(playing, 1);
  expect(playing.motion?.(0.5).focus.x).toBe(6);
});

test('the status bar, the hint and the sounds follow the game', () => {
  const playing = play(levelOf({ rows: ['@$rrw?RHE'], chips: 1, seconds: 50, hint: 'Go on' }), 0);
  expect(walk(playing, 4)).toEqual(['start', 'collect', 'pickup', 'pickup', 'pickup']);
  expect(playing.figures()).toEqual([
    { label: 'Chips left', value: '0', tone: 'met' },
    { label: 'Time', value: '50' },
    { label: 'Keys', value: '2 red', icons: [Tile.RedKey, Tile.RedKey] },
    { label: 'Boots', value: 'water', icons: [Tile.WaterBoots] },
  ]);
  expect(playing.message).toBeUndefined();
  walk(playing, 1);
  expect(playing.message).toBe('Go on');
  expect(walk(playing, 3)).toEqual(['open', 'open', 'step']);
  expect(playing).toMatchObject({ status: 'won', points: { score: 500, bonus: 490 } });
});

test.each([
  { rows: ['@,'], loss: 'Chip drowned' },
  { rows: ['@#'], seconds: 1, loss: 'The time ran out' },
  { rows: [' E'], loss: 'The Lynx rules do not allow this level: Chip is not on the map' },
])('$loss', ({ loss, ...board }) => {
  const playing = play(levelOf(board), 0);
  walk(playing, 21);
  expect(playing).toMatchObject({ status: 'lost', loss });
});

test.each([
  { stored: solutionOf('5E 9E', 13), idle: 0, ticks: 8 },
  { stored: solutionOf('0E 4E', 8), idle: 3, ticks: 8 },
  { stored: solutionOf('0W', 1), idle: 3, ticks: 11 },
])('the faster of two wins is kept: $stored.ticks ticks stored, $idle idle', ({ stored, idle, ticks }) => {
  const playing = play(levelOf({ rows: ['@ E'], solution: stored }), 7);
  walk(playing, idle, Input.None);
  walk(playing, 2);
  const level = playing.recorded('anyone');
  expect(level && recording(level)?.moves.length).toBe(ticks);
});

test('two directions make a diagonal', () => {
  expect(play(levelOf({ rows: ['@'] }), 0).moveOf({ dx: -1, dy: 1, fire: true })).toBe(Input.West | Input.South);
});
