import type { Picture } from '../../../pixels/picture.js';
import { artStrip, colorAt, layer, mix, paint, plot, turn } from '../../../pixels/pixel-art.js';
import { beat, HUES, INKS, SIDE, shades, TILE, WHITE } from '../../../pixels/sprite-kit.js';
import { El } from '../element-ids.js';
import { ACROSS, CRACK, DOWNWARD, FOUR_WAYS, GEM, GLUE, QUERY, SPADE, UPRIGHT } from './emblems.js';
import { badged, type Family, moving, type Sprite, series } from './sprite.js';

const [DIRT, STRATA, LOOSE_DIRT, BRICKS, BLOCKS, STEEL] = artStrip(`
  3333333233333333 3333333333333333 ................ 5444444154444441 5444444154444441 5555555555555553
  3343333333333223 3444333333322233 ......44........ 4333333143333331 4333332143333321 5444444444444431
  3322333333333333 3333444433333333 ..44.4432..44... 3333222133322221 4333332143333321 5433333333333321
  3333333443333333 2233333333444333 .4432.322.4532.. 1111111111111111 4333332143333321 5435433333354321
  3333334332333233 3322223333333344 ..22......3322.. 4441544444415444 4333332143333321 5434133333341321
  2333333223333333 3333333222333333 ....454....22.4. 3331433333314333 4333332143333321 5433333333333321
  3333333333334333 4433333333333333 .4.44332......32 2221333222213333 3222222132222221 5433333333333321
  3334333333332333 3344433333332222 432.3322..454... 1111111111111111 1111111111111111 5433333333333321
  3332333233333333 3333333444333333 .2...22..44332.. 5444444154444441 5444444154444441 5433333333333321
  3333333333333334 3222333333444433 ..44......3221.. 4333333143333331 4333332143333321 5433333333333321
  3333333333443332 3333222333333333 .4532..44..21.4. 3332222133332221 4333332143333321 5433333333333321
  3443333334332333 3333333332223333 .3322.4532...432 1111111111111111 4333332143333321 5435433333354321
  3322333333223333 4444333333333223 ..21..3322.44.2. 4441544444415444 4333332143333321 5434133333341321
  3333333433333333 3333344433333333 .44.44.21.4432.. 3331433333314333 4333332143333321 5433333333333321
  3333333233333233 2333333333444333 443243324433324. 2221333322213332 3222222132222221 4322222222222221
  3333233333333333 3222233333333333 3221322132222132 1111111111111111 1111111111111111 3111111111111111`);

const [SPARKS] = artStrip(`
  ....W...........
  ....W...........
  ..WWWWW.........
  ....W.......W...
  ....W......WWW..
  ............W...
  ................
  ................
  ................
  ..........W.....
  ..........W.....
  ...W....WWWWW...
  ..WWW.....W.....
  ...W......W.....
  ................
  ................`);

const dirt: Sprite = (theme) => paint(DIRT, theme.dirt);
const looseDirt: Sprite = (theme) => paint(LOOSE_DIRT, shades(theme.dirt[4]));
export const bricks: Sprite = (theme) => paint(BRICKS, theme.brick);
export const steel: Sprite = (theme) => paint(STEEL, theme.steel);

/** Dark bricks in glowing mortar: the reverse of plain brick, whatever colour a cave gives that. */
const ENCHANTED = { ...shades(0x4a1cb0, 0.6), 1: 0xf0a8ff };
const magicWall: Sprite = (_, phase) => layer(paint(BRICKS, ENCHANTED), turn(paint(SPARKS, INKS), beat(phase, 2)));

/** Slopes come in the order up right, up left, down left, down right, which names the corner that is cut off. */
function slopes(first: El, whole: Sprite): Family {
  const last = SIDE - 1;
  const cut = (tile: Picture, corner: number): Picture =>
    plot(TILE, (x, y) => {
      const [isUpper, isRight] = [corner < 2, corner % 3 === 0];
      const depth = (isUpper ? y : last - y) - (isRight ? x : last - x);
      const color = colorAt(tile, x, y);
      if (depth < 0 || color === undefined) return undefined;
      return depth === 0 ? mix(color, WHITE, 0.2) : color;
    });
  return series(first, first + 3, (corner) => (theme, phase) => cut(whole(theme, phase), corner));
}

export const TERRAIN: Family = [
  [El.SPACE, (theme) => plot(TILE, () => theme.background)],
  [El.NONE, (theme) => plot(TILE, () => theme.border)],
  [El.UNKNOWN, badged(steel, QUERY, HUES.pink)],

  [El.DIRT, dirt],
  [El.DIRT2, (theme) => paint(STRATA, theme.dirt)],
  [El.GLUEDDIRT, badged(dirt, GLUE, HUES.gold)],
  [El.DIRTLOOSE, looseDirt],
  [El.DIRTLOOSEf, moving(looseDirt)],
  ...slopes(El.DIRTSLOPEDUPRIGHT, dirt),

  [El.WALL, bricks],
  [El.WALLNONSLOPED, (theme) => paint(BLOCKS, theme.brick)],
  [El.WALLEATABLE, badged(bricks, SPADE, HUES.green)],
  [El.MAGICWALL, magicWall],
  [El.HEXPANDINGWALL, badged(bricks, ACROSS, HUES.orange)],
  [El.VEXPANDINGWALL, badged(bricks, UPRIGHT, HUES.orange)],
  [El.EXPANDINGWALL, badged(bricks, FOUR_WAYS, HUES.orange)],
  [El.FALLINGWALL, badged(bricks, DOWNWARD, HUES.orange)],
  [El.FALLINGWALLf, badged(bricks, DOWNWARD, HUES.red)],
  [El.WALLED_DIAMOND, badged(bricks, GEM, HUES.diamond)],
  ...slopes(El.WALLSLOPEDUPRIGHT, bricks),

  [El.STEELWALL, steel],
  [El.STEELWALLDESTRUCTABLE, (theme, phase) => layer(steel(theme, phase), paint(CRACK, INKS))],
  [El.STEELWALLEATABLE, badged(steel, SPADE, HUES.green)],
  [El.HEXPANDINGSTEELWALL, badged(steel, ACROSS, HUES.orange)],
  [El.VEXPANDINGSTEELWALL, badged(steel, UPRIGHT, HUES.orange)],
  [El.EXPANDINGSTEELWALL, badged(steel, FOUR_WAYS, HUES.orange)],
  ...slopes(El.STEELWALLSLOPEDUPRIGHT, steel),
];
