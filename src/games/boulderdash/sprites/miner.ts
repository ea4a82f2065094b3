import {
  type Art,
  artStrip,
  type Color,
  colorAt,
  flip,
  layer,
  mix,
  paint,
  plot,
  shift,
} from '../../../pixels/pixel-art.js';
import { beat, emblem, HUES, INKS, PHASES, TILE, WHITE } from '../../../pixels/sprite-kit.js';
import { El } from '../element-ids.js';
import { GLUE } from './emblems.js';
import { badged, type Family, fixed, type Sprite, series } from './sprite.js';
import { steel } from './terrain.js';

const [MINER, SHAFT, SHUT_EXIT, OPEN_EXIT, DOLL, JACKHAMMER] = artStrip(`
  .....YYYYYy..... WWWWWWWWWWWWWWWW ...4555555554... ...4555555554... ................ ..RRRRRRRRRRRr..
  ....YYgWWgYy.... W554KKKKKKKK455W .45433333333443. .45433333333443. .....445443..... ..rr..wwwG..rr..
  ...YYgWWWWgYy... W5KKKKKKKKKKKK5W 4533llllllll3332 4533WWWWWWWW3332 ....44544433.... .....YYYYYy.....
  ...YYYgCCgYyy... W3KKKKKKKKKKKK3W 53llllllllllll32 53WWWWWWWWWWWW32 ....4K4444K3.... .....YWYYYy.....
  ..YYYYYYYYyyyy.. W3KKKKKKKKKKKK3W 53llllllWlllll32 53WWWWWWlWWWWW32 ....44444433.... .....YYYYYy.....
  ....ssssssss.... W3KKKKKKKKKKKK3W 53llllllWWllll32 53WWWWWWllWWWW32 ....34KKKK32.... .....yyyyyy.....
  ....SSKSSKSs.... W3KKKKKKKKKKKK3W 53llllllWWWlll32 53WWWWWWlllWWW32 .....333322..... ......wwGg......
  ....SSKSSKSs.... W3KKKKKKKKKKKK3W 53llWWWWWWWWll32 53WWllllllllWW32 ......RRRr...... ......wwGg......
  ....wSSssSSG.... W3KKKKKKKKKKKK3W 53llWWWWWWWWll32 53WWllllllllWW32 .44444434433332. .......wG.......
  ...BBwWWWWwBb... W3KKKKKKKKKKKK3W 53llllllWWWlll32 53WWWWWWlllWWW32 .33224444332222. .......wG.......
  ..BBOOwWWwOObb.. W3KKKKKKKKKKKK3W 53llllllWWllll32 53WWWWWWllWWWW32 .....4R4R32..... .......wG.......
  ..BbOOOwwOOObb.. W3KKKKKKKKKKKK3W 53llllllWlllll32 53YWWWWWlWWWWY32 .....44R332..... .......wG.......
  ..SSYYYYYYYYSs.. W3KKKKKKKKKKKK3W 53llllllllllll32 53YYWWWWWWWWYY32 .....4R3R22..... ...O...wG...O...
  ....BBBbbBBb.... W3KKKKKKKKKKKK3W 53llllllllllll32 53YYYYYYYYYYYY32 .....43..32..... ....O..wG..O....
  ....BBb..BBb.... W33KKKKKKKKKK33W 5444444444444442 5444444444444442 .....43..32..... ..O....W.....O..
  ...NNNn..NNNn... WWWWWWWWWWWWWWWW 2222222222222222 2222222222222222 ....433..332.... .......W........`);

const [HELD_BOMB, HELD_LAUNCHER, HELD_SPOON, HELD_HANDLE, CORNERS] = artStrip(`
  ....Y. ........ ....ww ...... LLL........LLL
  ...O.. ........ ...wWw ...... L............L
  .GGg.. lLLLLLRR ..Nww. SRRRRR L............L
  GwGgg. llllllrr .N.... ...wG. ..............
  GGggg. ..g..... N..... ...YY. ..............
  .ggg.. ..g..... ...... ...yy. ..............`);

/** The ink of the sparks that fly from a hammer at work. */
const SPARK = 'O';

/** He blinks once in each round of phases. */
const miner: Sprite = (_, phase) => paint(MINER, phase === PHASES - 1 ? { ...INKS, K: INKS.s } : INKS);

function holding(tool: Art): Sprite {
  return (theme, phase) => layer(miner(theme, phase), shift(emblem(tool), 4, 4));
}

/** The entrance shows who will come out of it. */
const entrance: Sprite = (theme, phase) => layer(paint(SHAFT, HUES.gold), miner(theme, phase));

/** He steps out of a white glare. */
function arriving(stage: number): Sprite {
  return (theme, phase) => {
    const figure = miner(theme, phase);
    return plot(TILE, (x, y) => {
      const color = colorAt(figure, x, y);
      return color === undefined ? undefined : mix(color, WHITE, 0.9 - 0.3 * stage);
    });
  };
}

const openExit: Sprite = (_, phase) => paint(OPEN_EXIT, beat(phase, 2) ? { ...HUES.green, W: INKS.Y } : HUES.green);

/** In the game it passes for steel. Its corners are marked, so that an author can find it. */
function hiddenExit(mark: Color): Sprite {
  return (theme, phase) => {
    const corners = paint([...CORNERS, ...CORNERS.slice(-2), ...CORNERS.toReversed()], { L: mark });
    return layer(steel(theme, phase), corners);
  };
}

const drilling: Sprite = (theme, phase) => shift(holding(HELD_HANDLE)(theme, phase), 0, beat(phase, 1));
const jackhammer: Sprite = (_, phase) => shift(paint(JACKHAMMER, INKS), 0, beat(phase, 1));

function flipped(sprite: Sprite): Sprite {
  return (theme, phase) => flip(sprite(theme, phase));
}

export const MINER_AND_DOORS: Family = [
  [El.GUY, miner],
  [El.GUYBOMB, holding(HELD_BOMB)],
  [El.GUYROCKETLAUNCER, holding(HELD_LAUNCHER)],
  [El.GUYSTIRRING, holding(HELD_SPOON)],
  [El.GUYGLUED, badged(miner, GLUE, HUES.gold)],
  [El.GUYHAMMERl, flipped(drilling)],
  [El.GUYHAMMERr, drilling],
  [El.HAMMERACTIVEl, flipped(jackhammer)],
  [El.HAMMERACTIVEr, jackhammer],
  [El.PNEUMATIC_HAMMER, fixed(JACKHAMMER.map((row) => row.replaceAll(SPARK, '.')))],
  ...series(El.GUYBIRTH1, El.GUYBIRTH3, arriving),
  [El.DUMMY, fixed(DOLL, HUES.wood)],

  [El.INBOX, entrance],
  [El.OUTBOX, fixed(SHUT_EXIT, { ...HUES.green, l: HUES.green[1] })],
  [El.OUTBOXopen, openExit],
  [El.HIDDENOUTBOX, hiddenExit(INKS.L)],
  [El.HIDDENOUTBOXopen, hiddenExit(WHITE)],
];
