import { artStrip, layer, paint, shift, turn } from '../../../pixels/pixel-art.js';
import { emblem, HUES, INKS } from '../../../pixels/sprite-kit.js';
import { El } from '../element-ids.js';
import { GEM } from './emblems.js';
import { badged, type Family, fixed, type Sprite, series } from './sprite.js';
import { bricks } from './terrain.js';

const [CLOCK, SWEET, POT, SKULL, GRAVE, CRATE] = artStrip(`
  ..44...33...44.. ................ .....L.......... ................ ................ 5444444444444443
  .4443.4443.4432. .....455443..... ..........L..... ....WWWWWWww.... .....455443..... 4222222222222242
  .43.44444433.32. ....45WWW333.... .......L........ ...WWWWWWWWww... ...4554444433... 4254333233323242
  ...44WWWWWW33... ...45W333WW33... ...LLLLlLLLLl... ..WWWWWWWWWWww.. ...5444114433... 4225433233323242
  ..44WWWKWWWW32.. ...4W33WW33W2... .wwwwwwwwwGGGGg. ..WWWWWWWWWWww.. ..454441143332.. 4232543233323242
  ..4WWWWKWWWWw2.. ...4W3W33W3W2... ..gggggggggggg.. ..WKKKWWWWKKKw.. ..444111111332.. 4233254233323242
  .44WWWWKWWWWw32. ...3W3WW3W3W2... .34443333332221. ..WKKKWWWWKKKw.. ..444111111332.. 4233325433323242
  .43WWWWKKKKWw32. ...33W333W322... 3455433333322211 ..WKKKWWWWKKKw.. ..444431133332.. 4233322543323242
  .43WWWWWWWWWw22. ....33WWW322.... 3454333333322211 ..wWWWWKKWWWww.. ..444331133332.. 4233323254323242
  .33WWWWWWWWww22. .....322222..... 3443333333222211 ...wwWWKKWWww... ..443331133322.. 4233323225423242
  ..3wWWWWWWwww2.. .......Ww....... 3333333332222111 .....WWWWWw..... ..433333333322.. 4233323232543242
  ..33wwwwwwww22.. .......Ww....... .33333222222111. .....WKWKWK..... ..433333333222.. 4233323233254242
  ...32wwwwww22... .......Ww....... ..222222221111.. .WW..wwwwww..Ww. ..333333322222.. 4233323233325442
  ....22222222.... .......Ww....... ...1111111111... ..WWWW....WWww.. .L33l22222L222l. 4222222222222542
  ...32......22... .......Ww....... ...2O.YOOY.O1... .....wWWWWw..... lLlllLllLllllLll 4444444444444442
  ................ ................ ..22ROORROOR11.. .Wwww......wwww. nnnnnnnnnnnnnnnn 3222222222222221`);

const [BOMB, LAUNCHER, ROCKET, DOOR] = artStrip(`
  ................ ................ ................ 5555555555555554
  .........NNN.... ................ ................ 5444444444444442
  ........N...N... ................ ................ 5422222222222232
  ......wwGg...... ......ww........ ................ 5423333333333432
  .....344433..... ......Gg........ ..RR............ 5423333333333432
  ...3455433322... 44.44444444443R. ...RRr.......... 5423333333333432
  ...45W5433322... 4344555544443RRR .O.WWWWWWWWWRR.. 5423333333333432
  ..345543333221.. 3233333333332RRr OYYWWWWBBWWWRRRR 5423333333333432
  ..344433333221.. 22.22222222221r. OYYwwwwbbwwwrrrr 5423333333333432
  ..333333332221.. .....Gg..Gg..... .O.wwwwwwwwwrr.. 5423333333333432
  ..233333322211.. .....Gg..Gg..... ...RRr.......... 5423333333333432
  ..223322222111.. .....Gg......... ..rr............ 5423333333333432
  ...2222222111... ................ ................ 5423333333333432
  ...1122211111... ................ ................ 5424444444444432
  .....111111..... ................ ................ 5333333333333332
  ................ ................ ................ 4222222222222221`);

/** A key's bow and its door's lock share a shape, so that colour is not the only clue. */
const BOWS = artStrip(`
  ..4554.. 55555554 ...55...
  .544443. 54444432 ...54...
  544..432 54....32 ..5443..
  54....32 54....32 ..5..3..
  44....32 44....32 .54..32.
  443..332 44....32 .4....2.
  .333332. 43333332 44333332
  ..2222.. 32222222 32222222`);
const [SHANK, SPARK] = artStrip(`
  ...43... ...Y....
  ...43... .O.Y.O..
  ...4333. ..YWY...
  ...43... YYWWWYY.
  ...4333. ..YWY...
  ...3222. .O.Y.O..`);
const LOCK_HUES = [HUES.red, HUES.gold, HUES.blue];

function key(lock: number): Sprite {
  return () => emblem([...BOWS[lock], ...SHANK], LOCK_HUES[lock]);
}

function door(lock: number): Sprite {
  const white = { 2: INKS.w, 3: INKS.w, 4: INKS.W, 5: INKS.W };
  return badged(fixed(DOOR, LOCK_HUES[lock]), BOWS[lock], white);
}

function walledKey(lock: number): Sprite {
  return (theme, phase) => layer(bricks(theme, phase), key(lock)(theme, phase));
}

/** The spark eats its way along the fuse, and the shell glows on every other stage. */
function litBomb(stage: number): Sprite {
  return () => layer(paint(BOMB, stage % 2 ? HUES.red : HUES.iron), shift(emblem(SPARK), 6 - stage, -6));
}

function rocket(quarters: number): Sprite {
  return () => turn(paint(ROCKET, INKS), quarters);
}

export const ITEMS: Family = [
  ...series(El.KEY1, El.KEY3, key),
  ...series(El.DOOR1, El.DOOR3, door),
  ...series(El.WALLED_KEY1, El.WALLED_KEY3, walledKey),
  [El.DIAMONDRELEASEKEY, () => emblem([...GEM.slice(0, -1), ...SHANK], HUES.diamond)],
  [El.CLOCK, fixed(CLOCK, HUES.gold)],
  [El.TIMEPENALTY, fixed(CLOCK, { ...HUES.red, W: INKS.g, w: INKS.g, K: INKS.W })],
  [El.SWEET, fixed(SWEET, HUES.pink)],
  [El.POT, fixed(POT, HUES.iron)],
  [El.SKELETON, fixed(SKULL)],
  [El.GRAVESTONE, fixed(GRAVE, HUES.iron)],
  [El.SOKOBANBOX, fixed(CRATE, HUES.wood)],
  [El.BOMB, fixed(BOMB, HUES.iron)],
  ...series(El.IGNITEDBOMB1, El.IGNITEDBOMB7, litBomb),
  [El.ROCKET_LAUNCHER, fixed(LAUNCHER, HUES.green)],
  [El.ROCKETr, rocket(0)],
  [El.ROCKETd, rocket(1)],
  [El.ROCKETl, rocket(2)],
  [El.ROCKETu, rocket(3)],
];
