// What Chip collects, and the doors that keys open. Each colour has a shape of its own.
import { type Art, artStrip, layer, mirrored, paint } from '../../../pixels/pixel-art.js';
import { emblem, HUES, INKS, PHASES, shades } from '../../../pixels/sprite-kit.js';
import { Tile } from '../tiles.js';
import type { Family } from './sprite.js';

const [RING, TRIANGLE, CROSS, SQUARE] = artStrip(`
  ..5443.. ...54... 54....43 55444443
  .543333. ...43... 443..433 54333332
  543..332 ..5433.. .443332. 43....32
  43....32 ..4332.. ..4332.. 43....32
  43....32 .54..33. ..4332.. 43....32
  433..332 .43..32. .433332. 43....32
  .333322. 54333332 433..332 43333332
  ..3222.. 32222222 32....22 32222222`);

const [BLADE] = artStrip(`
  ...43...
  ...43...
  ...4343.
  ...43...
  ...4343.`);

const [IC_CHIP, FLIPPER, FIRE_BOOT, SKATE, MAGNET_BOOT] = artStrip(`
  ..Y.Y..Y.Y.. .5443....... .YYYYYy..... .WWWWw...... .55443......
  ..y.y..y.y.. .4332....... .43332...... .WwBBw...... .43332......
  .5444444443. .4332....... .43332...... .WWWWw...... .4WW32......
  Y4333333332Y .4332......4 .43Y32...... .WwBBw...... .43332......
  .43W3333332. .43332...443 .4YY32...... .WWWWWww.... .4WW333.....
  Y4333553332Y .43333344332 .4YWY333.... .WWWWWWWWw.. .433333333..
  Y4333553332Y .43555555552 .4YWY333333. .WWWWWWWWWw. .4333333333.
  .4333333332. .43333333332 .43Y33333332 .BBBBBBBBbb. .22222222222
  Y4333333332Y .32235555552 .43333333332 ..G.....G... .wwwwwwwwwwG
  .3222222222. ....22333332 .22222222222 ..G.....G..C ..YY.....YY.
  ..Y.Y..Y.Y.. ......222332 .gGg.gGgGgGg CCCCCCCCCCC. .YYYy...YYYy
  ..y.y..y.y.. .........222 ............ ............ ............`);

const DOOR = mirrored(
  artStrip(`
  55555555
  54444444
  42222222
  42333333
  42333333
  42333333
  42333333
  42333333
  42333333
  42333333
  42333333
  42333333
  42333333
  42333333
  42222222
  11111111`)[0],
);

const LOCKS = [
  { key: Tile.BlueKey, door: Tile.BlueDoor, hue: shades(0x35b4f5), bow: RING },
  { key: Tile.RedKey, door: Tile.RedDoor, hue: HUES.red, bow: TRIANGLE },
  { key: Tile.GreenKey, door: Tile.GreenDoor, hue: HUES.green, bow: CROSS },
  { key: Tile.YellowKey, door: Tile.YellowDoor, hue: HUES.gold, bow: SQUARE },
];

/** The shape of a key's bow, in white. */
function keyhole(bow: Art): Art {
  return bow.map((row) => row.replace(/(?<=\d)\.+(?=\d)/, (hole) => 'K'.repeat(hole.length)).replace(/\d/g, 'W'));
}

export const ITEMS: Family = [
  [Tile.IcChip, (phase) => emblem(IC_CHIP, { ...HUES.teal, ...(phase < PHASES - 2 ? {} : { 5: INKS.W }) })],
  [Tile.WaterBoots, () => emblem(FLIPPER, HUES.blue)],
  [Tile.FireBoots, () => emblem(FIRE_BOOT, HUES.red)],
  [Tile.IceBoots, () => emblem(SKATE)],
  [Tile.ForceBoots, () => emblem(MAGNET_BOOT, HUES.green)],
  ...LOCKS.flatMap(
    ({ key, door, hue, bow }): Family => [
      [key, () => emblem([...bow, ...BLADE], hue)],
      [door, () => layer(paint(DOOR, hue), emblem(keyhole(bow)))],
    ],
  ),
];
