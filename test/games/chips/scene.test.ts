import { expect, test } from 'vitest';
import { scene } from '../../../src/games/chips/scene.js';
import { AUTHOR_TILES, PLAYER_TILES } from '../../../src/games/chips/sprites/tiles.js';
import { stacked, TILE_COUNT, Tile } from '../../../src/games/chips/tiles.js';
import { renderScene } from '../../../src/render/scene.js';
import { levelOf, solutionOf } from './engine/boards.js';

const look = (element: number, tiles = AUTHOR_TILES, phase = 0) => tiles.sprite(element, phase).pixels.join();

test('every tile, and the mark for an unknown one, has a picture of its own, but for the four spare codes', () => {
  const looks = Array.from({ length: TILE_COUNT + 1 }, (_, tile) => look(tile));
  expect(looks.flatMap((it, tile) => (looks.indexOf(it) < tile ? [tile] : []))).toEqual([0x36, 0x37, 0x38]);
  expect(look(0xff)).toBe(look(TILE_COUNT));
});

test.each([Tile.Water, Tile.Fire, Tile.ForceEast, Tile.ForceRandom, Tile.Teleport])('tile %i moves', (tile) => {
  expect(look(tile, AUTHOR_TILES, 2)).not.toBe(look(tile));
});

test.each([
  [Tile.HiddenWall, Tile.Floor],
  [Tile.AppearingWall, Tile.Floor],
  [Tile.FakeBlueWall, Tile.RealBlueWall],
  [stacked(Tile.Block, Tile.Fire), Tile.Block],
])('only an author can tell element %i from %i', (secret, plain) => {
  expect(look(secret, PLAYER_TILES)).toBe(look(plain, PLAYER_TILES));
  expect(look(secret)).not.toBe(look(plain));
});

const inFloor = (rows: string[]) => Array.from({ length: 32 }, (_, y) => (rows[y] ?? '').padEnd(32));

test.each([
  { margin: 'wall', rows: ['', '', '###@ E'], visible: { x: 2, y: 1, width: 5, height: 3 } },
  {
    margin: 'shut-off floor',
    rows: inFloor(['', ' ####', ' #@E#', ' ####']),
    visible: { x: 1, y: 1, width: 4, height: 3 },
  },
  { margin: 'the corner', rows: inFloor(['####', '#@E#', '####']), visible: { x: 0, y: 0, width: 4, height: 3 } },
  {
    margin: 'open floor',
    rows: inFloor(['', ' # ##', ' #@E#', ' ####']),
    visible: { x: 0, y: 0, width: 32, height: 32 },
  },
  { margin: 'nothing but wall', rows: [], visible: { x: 0, y: 0, width: 32, height: 32 } },
])('what is pictured of a level in $margin', ({ rows, visible }) => {
  const shown = scene(levelOf({ rows }));
  expect(shown.visible).toEqual(visible);
  expect(renderScene(shown)).toMatchObject({ width: 16 * visible.width, height: 16 * visible.height });
});

test('the route keeps to its cells in a cropped picture, and an MS level has none', () => {
  const solution = solutionOf('0E 4E', 8);
  const picture = (rows: string[]) => renderScene(scene(levelOf({ rows, solution })), { route: true }).pixels.join();
  expect(picture(['', '', '', '#####@ E'])).toBe(picture(['', '#@ E']));
  expect(scene(levelOf({ rows: ['@ E'], solution })).route).toHaveLength(3);
  expect(scene(levelOf({ rows: ['@ E'], solution, ruleset: 'ms' })).route).toEqual([]);
});
