import { expect, test } from 'vitest';
import { STANDARD_TILES } from '../../../src/games/kouriku/formats/standard.js';
import { pictureOf } from '../../../src/games/kouriku/sprites.js';
import { PLAIN_PLAY_TILE, PLAIN_WALL_TILE, type Tile } from '../../../src/games/kouriku/tile.js';
import { colorAt } from '../../../src/pixels/pixel-art.js';
import { TILE } from '../../../src/pixels/sprite-kit.js';

const BARE: Tile[] = [
  { ...PLAIN_PLAY_TILE, name: 'GHOST' },
  { ...PLAIN_PLAY_TILE, name: 'TSOHG' },
  { ...PLAIN_PLAY_TILE, name: 'GHOST', inTheWay: true, character: '😀' },
  { ...PLAIN_PLAY_TILE, name: 'FAN', pointAt: 'E' },
  { ...PLAIN_PLAY_TILE, name: 'FAN', pointAt: 'W' },
  { ...PLAIN_WALL_TILE, name: 'GHOST', colour: 'mauve' },
];

test('every tile, with a sprite or without, has pictures of its own in the size of a cell', () => {
  const pictures = [...STANDARD_TILES, ...BARE].flatMap((tile) => [
    pictureOf(tile),
    ...(tile.colour ? [pictureOf(tile, { isInactive: true })] : []),
    ...(tile.name === 'EXIT' ? [pictureOf(tile, { isOpen: true })] : []),
  ]);
  for (const picture of pictures) expect(picture).toMatchObject(TILE);
  expect(new Set(pictures.map(({ pixels }) => pixels.join())).size).toBe(pictures.length);
});

test('gates and switches differ in their marks too', () => {
  const coloured = STANDARD_TILES.filter(({ colour, switches }) => colour || switches.length > 0);
  expect(new Set(coloured.map(({ sprite }) => sprite?.art.join())).size).toBe(8);
});

test('a small sprite is enlarged and centred', () => {
  const picture = pictureOf({ ...BARE[0], sprite: { art: ['ab'], palette: { a: 1, b: 2 } } });
  const points = [
    [0, 3],
    [0, 4],
    [7, 11],
    [8, 11],
    [15, 12],
  ];
  expect(points.map(([x, y]) => colorAt(picture, x, y))).toEqual([undefined, 1, 1, 2, undefined]);
});
