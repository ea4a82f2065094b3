import {
  type Art,
  artStrip,
  flip,
  layer,
  mirrored,
  type Palette,
  paint,
  plot,
  shift,
  turn,
} from '../../../pixels/pixel-art.js';
import { beat, HUES, INKS, TILE } from '../../../pixels/sprite-kit.js';
import { El } from '../element-ids.js';
import { type Family, fixed, type Sprite, series } from './sprite.js';

/** Left halves, heading up. Each creature has two poses. */
const [FIREFLY, FIREFLY_2, BUTTERFLY, BUTTERFLY_2, DRAGONFLY, DRAGONFLY_2, BITER, BITER_2, GHOST] = artStrip(`
  ....WW.. .....WW. ....w... .....w.. .....WK3 .....WK3 ..W..... .....W.. .....WWW
  ...Ww... ....Ww.. 554..w.. ..55..w. .....444 .....444 .4WW.... ....4WW. ...WWWWW
  ...w3344 ....3344 54443.w. ..544.w. wWW...33 ......33 .43..... ...443.. ..WWWWWW
  3..3YK33 ...3YK33 44KK43YK ..4K43YK WCCWWw43 ....ww43 443WW... ..4433WW ..WWWWWW
  .3.3YYK3 33.3YYK3 4KYWK3ww ..KYK3ww .wCCCC43 wWWWCC43 433..... .443333. .WWKKKWW
  ..322222 ..322222 3KYYK32w ..KYK32w ...www33 WCCCCw33 433WW... .43333WW .WWKRKWW
  ..455431 ..455431 .3KK332w ..3K332w ..wWWW43 .wwwWW43 4333.... 4433333. .WWKKKWW
  34544331 .4544331 ..33322w ...3322w wWCCCw33 ..WCCw33 43333r.. 4333333r .WWWWWWW
  .4443321 34443321 ....222w .....22w WCCww.43 .WCCw.43 433333rr 43333333 .WWWWWWK
  .343332O .343332Y ..44332w ....432w .ww...22 .www..22 33KW3333 33KW3333 .wWWWWKK
  33332OOY .3332OYY .454332w ...4532w ......43 ......43 33WW3333 33WW3333 .wWWWWKK
  ..22OOYY 3.22OYYW .44YK32w ...4Y32w ......22 ......22 .3333333 .3333333 .wwWWWWW
  .3.OOYYW 3..OYYWW .33KK2.w ...3K2.w ......43 ......43 .2333333 .2333333 .wwwwWWW
  3..OOYWW ...OYWWW .3332..G ...332.G .......2 .......2 ..223333 ..223333 .wwwwwww
  ....OOYY ....OYYW .32..... ...32... .......4 .......4 ...22222 ...22222 .Gw.Gww.
  ......OO .....OOY .2...... ...2.... ......3. ......3. .....222 .....222 .G...G..`).map(mirrored);

const [COW] = artStrip(`
  ................
  .y...y..........
  .YY.YY..........
  gWWWWWg.........
  .WKWKW..........
  .WWWWWwWWggWWW..
  .SSSSSwWWgggWWWw
  .SsSsSwWWWgWWWWw
  ..SSSwWWWWWWggWg
  ...YwWggWWWWggW.
  ....WWgggWWWWWw.
  ....wwwgwwwSSww.
  ....Ww.w...sWw..
  ....Ww.w....Ww..
  ....gg.g....gg..
  ................`);

/** Quarter turns from heading up, in the order of the elements. */
const LEFT_FIRST = [3, 0, 1, 2];
const UP_FIRST = [0, 1, 2, 3];

function facings(first: El, poses: readonly Art[], palette: Palette, turns = LEFT_FIRST): Family {
  const sprite = (facing: number): Sprite => {
    return (_, phase) => turn(paint(poses[beat(phase, 2)], palette), turns[facing]);
  };
  return series(first, first + turns.length - 1, sprite);
}

/** A cow stays on its feet: it leans up or down to show those headings. */
function cow(facing: number): Sprite {
  const side = paint(COW, INKS);
  return () => [side, shift(side, 0, -1), flip(side), shift(flip(side), 0, 1)][facing];
}

/** The fence grows as the cow's end draws near. */
function enclosedCow(stage: number): Sprite {
  const isFence = (x: number, y: number): boolean => y === 13 || (x % 5 === 0 && y >= 11 - stage);
  const fence = plot(TILE, (x, y) => (isFence(x, y) ? HUES.wood[3] : undefined));
  return () => layer(paint(COW, INKS), fence);
}

export const CREATURES: Family = [
  ...facings(El.FIREFLYl, [FIREFLY, FIREFLY_2], HUES.red),
  ...facings(El.A_FIREFLYl, [FIREFLY, FIREFLY_2], HUES.green),
  ...facings(El.BUTTERFLYl, [BUTTERFLY, BUTTERFLY_2], HUES.pink),
  ...facings(El.A_BUTTERFLYl, [BUTTERFLY, BUTTERFLY_2], HUES.blue),
  ...facings(El.STONEFLYl, [BUTTERFLY, BUTTERFLY_2], HUES.iron),
  ...facings(El.DRAGONFLYl, [DRAGONFLY, DRAGONFLY_2], HUES.teal),
  ...facings(El.BITERu, [BITER, BITER_2], HUES.orange, UP_FIRST),
  ...series(El.COWl, El.COWd, cow),
  ...series(El.COW_ENCLOSED1, El.COW_ENCLOSED7, enclosedCow),
  [El.GHOST, fixed(GHOST)],
];
