import type { Picture, TileSet } from '../../../pixels/picture.js';
import { ALPHA, CHANNELS, colorAt, layer, outlined, plot } from '../../../pixels/pixel-art.js';
import { OUTLINE, remembered, SIDE } from '../../../pixels/sprite-kit.js';
import { bottomOf, isBlock, Tile, topOf } from '../tiles.js';
import { CHIP_AND_BLOCKS, unknown } from './chip.js';
import { ITEMS } from './items.js';
import { MACHINES } from './machines.js';
import { MONSTERS } from './monsters.js';
import { floor, TERRAIN } from './terrain.js';

type Viewer = 'author' | 'player';

const SPRITES = new Map([TERRAIN, ITEMS, MACHINES, MONSTERS, CHIP_AND_BLOCKS].flat());

/** What a player takes these for. An author's picture marks them. */
const SECRETS = new Map<number, Tile>([
  [Tile.HiddenWall, Tile.Floor],
  [Tile.AppearingWall, Tile.Floor],
  [Tile.FakeBlueWall, Tile.RealBlueWall],
]);

/** A block on a clone machine is drawn this much smaller on each side, so that the machine shows round it. */
const MACHINE_RIM = 2;

function makeTileSet(viewer: Viewer): TileSet {
  const cutout = remembered((tile, phase) => {
    const shown = viewer === 'player' ? (SECRETS.get(tile) ?? tile) : tile;
    return (SPRITES.get(shown) ?? unknown)(phase);
  });
  const sprite = remembered((element, phase) => {
    const [top, bottom] = [topOf(element), bottomOf(element)];
    const ground = layer(floor, cutout(bottom, phase));
    const cover = cutout(top, phase);
    if (isBlock(top) && bottom === Tile.CloneMachine) return layer(ground, resized(cover, SIDE - 2 * MACHINE_RIM));
    const buried = viewer === 'author' && bottom !== Tile.Floor && isOpaque(cover);
    return buried ? layer(cover, outlined(resized(ground, SIDE / 2), OUTLINE)) : layer(ground, cover);
  });
  return { size: SIDE, sprite, cutout };
}

function resized(picture: Picture, side: number): Picture {
  const source = (at: number): number => Math.floor(((at + 0.5) * SIDE) / side);
  return plot({ width: side, height: side }, (x, y) => colorAt(picture, source(x), source(y)));
}

function isOpaque(picture: Picture): boolean {
  return picture.pixels.every((value, index) => index % CHANNELS !== ALPHA || value > 0);
}

/** These give away hidden walls, fake blue walls, and what lies under a block or another tile. */
export const AUTHOR_TILES = makeTileSet('author');
export const PLAYER_TILES = makeTileSet('player');
