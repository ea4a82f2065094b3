// Seen from above, and drawn facing north. Most are symmetrical, and only their left half is given.
import { type Art, artStrip, flip, mirrored, type Palette } from '../../../pixels/pixel-art.js';
import { beat, emblem, HUES, INKS, shades } from '../../../pixels/sprite-kit.js';
import { Tile } from '../tiles.js';
import { type Family, facing, facings, type Sprite } from './sprite.js';

const [BUG, BUG_STRIDING, BALL, TANK, GLIDER, TEETH, TEETH_SHUT, WALKER, BLOB, BLOB_SQUAT] = artStrip(`
  ...w... ....w.. ....... ......w ......5 ..W.... ....... ......Y ....... .......
  ....wGG ....wGG ....... ......w ......5 .WW.... ....W.. .....YY ....455 .......
  ....WKG ....WKG ....455 .GG...w .....45 .WWW... ..WWW.W ......w ...4544 ....455
  .w..GGG ....GGG ...454W .gg444w .....4C 4WW..W. .4WWKWW ...4555 ..4WK44 ..44544
  ..w4555 ww.4555 ..454WW .GG433w ....44C 43rKWWK 443rrrr ..44333 ..4WW33 .44WK43
  ..45443 ..45443 ..44WW3 .gg43KK ....43B 433rrrr 4333333 w.43KKK .443333 443WW33
  ww4KKKK ..4KKKK ..43333 .GG4K55 ...4433 4333333 43WK333 ww43KRR .433333 4333333
  ..43333 ww43333 ..33333 .gg4K54 ..44334 43WK333 43WW333 w.43KRR .433353 4335333
  ..3KKKK ..3KKKK ..33333 .GG4K44 .443334 43WW333 4333333 ..33KKK 4353333 4333335
  .w33333 ..33333 ...2333 .gg43KK 4433324 .333333 .333323 ..33333 4333333 3333333
  w..2KKK .ww2KKK ....222 .GG4333 4332.23 .332323 .332333 ...2222 3333323 3233233
  ....222 ....222 ....... .gg2222 432..22 ..22222 ..22222 ..w...w .222222 .222222
  ......2 ......2 ....... .GG.... 32....O ..22... ...22.. .ww...w ..22..2 .......
  ....... ....... ....... ....... ......Y ....... ....... ....... ....... .......`).map(mirrored);

const [FIREBALL, PARAMECIUM] = artStrip(`
  .....OOOO..... ......44......
  ...OOYYYYOO... ...C.4554.C...
  ..OYYWWWWYYO.. ....4W44W3....
  ..OYWKWWKWYO.. ..C.4K44K3.C..
  .ROYWKWWKWYOR. ...44333332...
  .ROYYWWWWYYOR. .C.43355332.C.
  .ROOYYYYYYOOR. ...43522532...
  .RROOYYYOOORR. .C.43355332.C.
  ..RROOYOOORR.. ...43333322...
  ..RRROOORORR.. ..C.433332.C..
  ..R.RROORR.R.. ....43322.....
  ....RRORR..... ...C.332.C....
  .....RR.R..... ......32......
  .....R........ .......32.....`);

/** Two drawings in turn. */
function gait(first: Art, second: Art, palette: Palette): Sprite {
  return (phase) => emblem(beat(phase, 2) ? second : first, palette);
}

/** A drawing and its mirror image in turn. */
function flicker(art: Art, palette: Palette): Sprite {
  return (phase) => (beat(phase, 2) ? flip(emblem(art, palette)) : emblem(art, palette));
}

/** A drawing in which two inks trade places. */
function blinking(art: Art, palette: Palette, one: string, other: string): Sprite {
  const swapped = { ...palette, [one]: palette[other], [other]: palette[one] };
  return (phase) => emblem(art, beat(phase, 2) ? swapped : palette);
}

const NORTHBOUND: Family = [
  [Tile.Bug, gait(BUG, BUG_STRIDING, HUES.gold)],
  [Tile.Fireball, flicker(FIREBALL, INKS)],
  [Tile.Ball, () => emblem(BALL, HUES.pink)],
  [Tile.Tank, blinking(TANK, HUES.blue, 'G', 'g')],
  [Tile.Glider, blinking(GLIDER, shades(0xc4cde6), 'O', 'Y')],
  [Tile.Teeth, gait(TEETH, TEETH_SHUT, HUES.red)],
  [Tile.Walker, blinking(WALKER, HUES.diamond, 'R', 'Y')],
  [Tile.Blob, gait(BLOB, BLOB_SQUAT, shades(0x8fdc2e))],
  [Tile.Paramecium, flicker(PARAMECIUM, HUES.violet)],
];

export const MONSTERS: Family = NORTHBOUND.flatMap(([first, north]) =>
  facings(first, (direction) => facing(north, direction)),
);
