import { expect, test } from 'vitest';
import { scene } from '../../../src/games/kouriku/scene.js';
import { levelOf } from './boards.js';

test.each([
  ['a slide for each move', '@./.X', 'ES', ['0,0 1,0', '1,0 1,1']],
  ['none for a move that changes nothing', '@./.X', 'NEES', ['0,0 1,0', '1,0 1,1']],
  ['one for a hero who starts beside the exit', '@X', 'E', ['0,0 1,0']],
  ['none for moves that do not win', '@./.X', 'E', undefined],
])('a scene has %s', (_, map, solution, expected) => {
  const { slides } = scene({ ...levelOf(map), solution });
  expect(slides?.map(({ cells }) => cells.map(({ x, y }) => `${x},${y}`).join(' '))).toEqual(expected);
});
