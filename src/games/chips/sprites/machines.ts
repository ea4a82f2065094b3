// Buttons and what they work, and the other fixtures.
import { mod } from '../../../grid/geometry.js';
import type { Picture } from '../../../pixels/picture.js';
import { type Art, artStrip, layer, type Palette, paint, plot } from '../../../pixels/pixel-art.js';
import { beat, emblem, HUES, INKS, PHASES, SIDE, shades, TILE } from '../../../pixels/sprite-kit.js';
import { Tile } from '../tiles.js';
import type { Family, Sprite } from './sprite.js';

const [SOCKET, TOGGLE_CLOSED, TOGGLE_OPEN, TRAP, CLONER, EXIT] = artStrip(`
  YYYYYYYYYYYYYYYy 5555555555555553 4443........3444 ................ YYKKYYKKYYKKYYKK 5555555555555554
  YggggggggggggggN 5444444444444421 42............24 .44444444444443. Y44444444444443K 5433333333333332
  YggYgYggggYgYggN 5432233223322321 4..............4 .4KwwKKwwKKwwK2. K42222222222223Y 543WWWWWWWWWW332
  YggKgKggggKgKggN 5422332233223321 3..............3 .4KWKKKWKKKWKK2. K42RR1111111123Y 53WWWWWWWWWWWW32
  YggKKKKKKKKKKggN 5423322332233221 ................ .4wKKKKKKKKKKw2. Y42R11111111123K 53WWWWWllWWWWW32
  YgYK22222222KYgN 5433223322332221 ................ .4wWKKKKKKKKWw2. Y42111111111123K 53WWWWllllWWWW32
  YggK2KKKKKK2KggN 5432233223322321 ................ .4KKKK1111KKKK2. K42111111111123Y 53WWWllllllWWW32
  YgYK2KK33KK2KYgN 5422332233223321 .......33....... .4KKK111111KKK2. K42111111111123Y 53WWllllllllWW32
  YgYK2KK33KK2KYgN 5423322332233221 .......33....... .4wKK111111KKw2. Y42111111111123K 53WWWWWllWWWWW32
  YggK2KKKKKK2KggN 5433223322332221 ................ .4wWKK1111KKWw2. Y42111111111123K 53WWWWWllWWWWW32
  YgYK22222222KYgN 5432233223322321 ................ .4KKKKKKKKKKKK2. K42111111111123Y 53WWWWWllWWWWW32
  YggKKKKKKKKKKggN 5422332233223321 ................ .4KKKKKKKKKKKK2. K42111111111R23Y 53YWWWWllWWWWY32
  YggKgKggggKgKggN 5423322332233221 3..............3 .4KKWKKKWKKKWK2. Y4211111111RR23K 53YYWWWWWWWWYY32
  YggYgYggggYgYggN 5433223322332221 4..............4 .4KwwKKwwKKwwK2. Y42222222222223K 53YYYYYYYYYYYY32
  YggggggggggggggN 5222222222222221 42............24 .32222222222222. K33333333333333Y 5444444444444442
  yNNNNNNNNNNNNNNN 3111111111111111 4443........3444 ................ KKYYKKYYKKYYKKYY 2222222222222222`);

const [BOMB, THIEF, HINT] = artStrip(`
  ........O.Y. ....4433.... .WWWWWWWWWw.
  .......NYW.. ...443332... WWWWbbbbWWWw
  ......N..O.. ..44333332.. WWWbbWWbbWWw
  ....wwG..... ..4KKKKKK2.. WWWWWWWbbWWw
  ..4443332... ..4KYKKYK2.. WWWWWWbbWWWw
  .45W433322.. ..4KKKKKK2.. WWWWWbbWWWWw
  .455333322.. ..43KKKK32N. WWWWWWWWWWWw
  .4RRRRRRr2.. .443333332NN WWWWWbbWWWWw
  .4RRRRRrr1.. 4433333NNNNN .wWWWwwwwww.
  .333332221.. S43333NNYNNn ..WWw.......
  ..3222211... .43333NNNNNn ..Ww........
  ...22111.... .322222nnnn. ..w.........`);

const [SQUARE_BUTTON, ROUND_BUTTON, DIAMOND_BUTTON, TRIANGLE_BUTTON] = artStrip(`
  ........ ..5544.. ...54... ...54...
  .555554. .543333. ..5443.. ...43...
  .543332. 543WW332 .543333. ..5433..
  .533332. 53W33W32 54333332 ..4332..
  .533332. 43W33W32 43333322 .543332.
  .533332. 433WW322 .333322. .433332.
  .422222. .333322. ..3322.. 54333332
  ........ ..2222.. ...22... 32222222`);

const [PLATE] = artStrip(`
  .GGGGGGGGGG.
  Gggggggggggg
  Gggggggggggg
  Gggggggggggg
  Gggggggggggg
  Gggggggggggg
  Gggggggggggg
  Gggggggggggg
  Gggggggggggg
  Gggggggggggg
  Gggggggggggg
  .gggggggggg.`);

const SWIRL_ARMS = 2;

function button(art: Art, hue: Palette): Sprite {
  return () => layer(emblem(PLATE), emblem(art, hue));
}

/** A spiral that turns once in a round of phases. */
const teleport: Sprite = (phase) => {
  const inks = [HUES.violet[1], HUES.violet[2], HUES.violet[3], HUES.diamond[4]];
  const middle = (SIDE - 1) / 2;
  return plot(TILE, (x, y) => {
    const radius = Math.hypot(x - middle, y - middle);
    if (radius > middle + 0.5) return undefined;
    if (radius > middle - 0.7) return HUES.violet[4];
    if (radius < 1) return INKS.W;
    const turns = (Math.atan2(y - middle, x - middle) / (2 * Math.PI)) * SWIRL_ARMS + radius / 6 + phase / PHASES;
    return inks[Math.floor(mod(turns, 1) * inks.length)];
  });
};

export function exit(phase: number): Picture {
  return paint(EXIT, beat(phase, 4) ? { ...HUES.green, W: HUES.gold[5] } : HUES.green);
}

export const MACHINES: Family = [
  [Tile.Exit, exit],
  [Tile.Socket, () => paint(SOCKET, HUES.teal)],
  [Tile.ToggleClosed, () => paint(TOGGLE_CLOSED, shades(0x6fa832))],
  [Tile.ToggleOpen, () => paint(TOGGLE_OPEN, shades(0x6fa832))],
  [Tile.Trap, () => paint(TRAP, HUES.wood)],
  [Tile.CloneMachine, () => paint(CLONER, HUES.iron)],
  [Tile.Teleport, teleport],
  [Tile.Bomb, (phase) => emblem(BOMB, beat(phase, 1) ? { ...HUES.iron, O: INKS.Y, Y: INKS.O } : HUES.iron)],
  [Tile.Thief, () => emblem(THIEF, HUES.violet)],
  [Tile.Hint, () => emblem(HINT)],
  [Tile.GreenButton, button(SQUARE_BUTTON, HUES.green)],
  [Tile.RedButton, button(ROUND_BUTTON, HUES.red)],
  [Tile.BrownButton, button(DIAMOND_BUTTON, shades(0xc98a48))],
  [Tile.BlueButton, button(TRIANGLE_BUTTON, shades(0x4f9bff))],
];
