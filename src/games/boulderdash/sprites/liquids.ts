import { mod } from '../../../grid/geometry.js';
import type { Picture } from '../../../pixels/picture.js';
import { type Art, artStrip, colorAt, type Palette, paint, plot } from '../../../pixels/pixel-art.js';
import { HUES, PHASES, SIDE, shades, TILE } from '../../../pixels/sprite-kit.js';
import { El } from '../element-ids.js';
import { type Family, type Sprite, series } from './sprite.js';

const [AMOEBA, SLIME, WATER, LAVA, ACID, BUBBLE] = artStrip(`
  2134443212221112 .44554...44544.. 3333333333333333 OOYYOOOR33ROOOOO ..........5..... ................
  1345544321344312 4455444444554444 3344433333333333 OOOOOR32222ROOYO ...5.....5.5.... .....455544.....
  2455443332454321 4444334444443344 3433344333333333 ROOR322211223OOO ..........5..... ...44......43...
  2454311332443321 3333333333333333 3333333333322233 23OO32211122ROR3 ......4......... ..4..WW......3..
  2443154132333221 3335333333333533 3333333333333333 12ROOR322223OO32 ..44.....444..5. ..4.WW.......3..
  2333141322122212 3333333343333333 3322333333455433 223OYOOR33ROOR21 4455444445554444 .4..W.........3.
  1233311221344311 2333333333333332 3333333334333344 3ROOYYOOOOOYOO32 4444334444443344 .5............3.
  2122332213455432 2233223333223322 3333333333333333 OOOOOOR33ROYYOOR 3333333553333333 .5............3.
  4311221134554443 .232..2332..232. 3333332223333333 YOOR3222223OOOOO 3353335335333333 .4............3.
  5432134324543113 .33...2332...33. 3455433333333333 OOR322111223ROOY 3333335335333533 .4..........4.3.
  4332345424431541 .43....43....43. 4333344333333223 OO32211112223OOO 3333333553333333 .4..........4.2.
  3322354323331411 .32....43....54. 3333333333333333 OOR32221122ROOR3 2333333333333332 ..3........4.2..
  3221233212333112 .......43....32. 3333333333444333 ROOOR32223ROO322 2235322333223322 ..3......44..2..
  2213122121223321 .5.....54....... 3222333334333443 23OYOOOROOOOR221 2222222222225222 ...33......22...
  1134311343112211 .3.....32....... 3333333333333333 3ROYYOOOOYOOR322 1222122221222212 .....333222.....
  2123212332211221 ................ 3333333333333333 OOOOOOR3ROOOOOR3 .11111111111111. ................`);

/** Rows slide to and fro, wrapping round, so that a pool of many tiles has no seams. */
function rippling(art: Art, palette: Palette, phase: number): Picture {
  const sway = [0, 1, 1, 0, 0, -1, -1, 0];
  const still = paint(art, palette);
  const slide = (y: number): number => sway[((y >> 1) + phase) % PHASES] - sway[(y >> 1) % PHASES];
  return plot(TILE, (x, y) => colorAt(still, mod(x + slide(y), SIDE), y));
}

/** Water that is still spreading fills its cell from the bottom. */
function risingWater(stage: number): Sprite {
  return (_, phase) => {
    const water = rippling(WATER, HUES.blue, phase);
    const surface = SIDE - 1 - stage;
    return plot(TILE, (x, y) => {
      if (y === surface) return HUES.blue[5];
      return y > surface ? colorAt(water, x, y) : undefined;
    });
  };
}

/** A bladder fills with colour as it gets ready to rise. */
function swellingBladder(stage: number): Sprite {
  return () => {
    const skin = paint(BUBBLE, HUES.teal);
    const isFilled = (x: number, y: number): boolean => (x - 7.5) ** 2 + (y - 7.5) ** 2 < 42 && y >= 13 - stage;
    return plot(TILE, (x, y) => colorAt(skin, x, y) ?? (isFilled(x, y) ? HUES.teal[1] : undefined));
  };
}

export const LIQUIDS: Family = [
  [El.AMOEBA, (theme, phase) => rippling(AMOEBA, theme.amoeba, phase)],
  [El.AMOEBA2, (theme, phase) => rippling(AMOEBA, { ...theme.amoeba, 1: HUES.red[2], 2: HUES.red[3] }, phase)],
  [El.SLIME, (theme, phase) => rippling(SLIME, theme.slime, phase)],
  [El.ACID, (_, phase) => rippling(ACID, shades(0xa8e01c), phase)],
  [El.LAVA, (_, phase) => rippling(LAVA, shades(0xb8281c), phase)],
  [El.WATER, (_, phase) => rippling(WATER, HUES.blue, phase)],
  ...series(El.WATER1, El.WATER16, risingWater),
  [El.BLADDER, () => paint(BUBBLE, HUES.teal)],
  ...series(El.BLADDERd1, El.BLADDERd8, swellingBladder),
];
