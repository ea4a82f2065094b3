// Chip, the blocks that he pushes, and the tiles that only show what became of him.
import type { Picture } from '../../../pixels/picture.js';
import { type Art, artStrip, flip, layer, type Palette, paint, shift } from '../../../pixels/pixel-art.js';
import { beat, emblem, HUES, INKS, PHASES, shades } from '../../../pixels/sprite-kit.js';
import { Direction, Tile } from '../tiles.js';
import { exit } from './machines.js';
import { type Family, facing, facings, type Sprite } from './sprite.js';
import { fire, water } from './terrain.js';

/** Codes that no rule gives a meaning. A file may hold them all the same. */
export const enum Effect {
  Combination = 0x20,
  Drowned = 0x33,
  Burned = 0x34,
  Bombed = 0x35,
  Unused = 0x36,
  Exiting = 0x39,
  ExitFading = 0x3a,
  ExitFaded = 0x3b,
}

const [BACK, SIDEWAYS, FRONT] = artStrip(`
  ...CCCCCC... ....NCCNn... ...CCCCCC...
  ..CNNNNNnC.. ..NNNCCNNn.. ..CNNNNNnC..
  .CNNNNNNNnC. .NNNNCCNNNn. .CNNNNNNNnC.
  BBNNNNNNNnBB ..SSSBBBNNn. BBNSSNSSSnBB
  BBNNNNNNnnBB ..SESBCBNnn. BBSSESSESsBB
  bbnNNNNnnnbb .SSESbbbnnn. bbSSESSESsbb
  ..snnnnnns.. ..SSSSSsnn.. ..SSSSSSSs..
  ...444433... ...sSSs43... ...sSrrSs...
  .4443333332. ...443333... .444WWWW332.
  .43WWWWWW32. ...43WW32... .4343WW3232.
  .SS333332Ss. ...43SS32... .SS433332Ss.
  ...BBBBBb... ....BBBb.... ...BBBBBb...
  ...Bb..Bb... ....BBBb.... ...Bb..Bb...
  ..WWw..WWw.. ...WWWWw.... ..WWw..WWw..`);

const [CRATE] = artStrip(`
  wwG5555555555wwG
  wG444444444444Gg
  G42222222222224g
  5424333233332542
  5423433233325342
  5423343233253342
  5423334232533342
  5422222452222242
  5423333543333342
  5423325234333342
  5423253233433342
  5422533233343342
  5425333233334342
  w44444444444444g
  wG222222222222Gg
  Ggg1111111111ggg`);

const [RIPPLES, BURST, QUESTION] = artStrip(`
  ..W......W.. .....Y...... 333333333333
  W..C.WW.C..W .R..OYO...R. 3333WWWW3333
  .C...CC...C. ..ROOYOOOR.. 333WW33WW333
  ...WWWWWW... ..OYYWYYYO.. 333WW33WW333
  .WWC....CWW. .OOYWWWWYO.. 3333333WW333
  WC..WWWW..CW YYYWWWWWWYO. 333333WW3333
  WC..CCCC..CW .OYWWWWWWYYY 33333WW33333
  .WWC....CWW. ..OYWWWWYOO. 33333WW33333
  ...WWWWWW... ..OYYYWYYO.. 333333333333
  .C........C. ..ROOOYOOR.. 33333WW33333
  ....C..C.... .R...OYO..R. 33333WW33333
  ............ ......Y..... 333333333333`);

const [ARROW] = artStrip(`
  ...WW...
  ..WWWW..
  .WWWWWW.
  WWWWWWWW
  ...WW...
  ...WW...
  ...WW...
  ...WW...`);

/** By `Direction`. East is the mirror image of west. */
const POSES: readonly Art[] = [BACK, SIDEWAYS, FRONT, SIDEWAYS];
const HEAD_ROWS = 8;
const UNUSED_CODES = 3;

function pose(direction: Direction, palette: Palette, rows?: number): Picture {
  const picture = emblem(POSES[direction].slice(0, rows), palette);
  return direction === Direction.East ? flip(picture) : picture;
}

/** His eyes, `E`, shut once in each round of phases. */
function clothes(phase: number): Palette {
  return { ...HUES.orange, E: phase === PHASES - 1 ? INKS.s : INKS.K };
}

function silhouette(ink: string): Picture {
  return emblem(FRONT.map((row) => row.replace(/[^.]/g, ink)));
}

const crate: Sprite = () => paint(CRATE, HUES.wood);
const arrow: Sprite = () => emblem(ARROW);
const spare: Sprite = () => emblem(QUESTION, shades(0x596078));

/** For a code that is no tile at all. */
export const unknown: Sprite = () => emblem(QUESTION, HUES.pink);

export const CHIP_AND_BLOCKS: Family = [
  ...facings(Tile.Chip, (direction) => (phase) => pose(direction, clothes(phase))),
  [Tile.Block, crate],
  ...facings(Tile.CloneBlock, (direction) => (phase) => layer(crate(phase), facing(arrow, direction)(phase))),
  ...facings(
    Tile.Swimmer,
    (direction) => (phase) => layer(water(phase), shift(pose(direction, clothes(phase), HEAD_ROWS), 0, beat(phase, 4))),
  ),
  [Effect.Drowned, (phase) => layer(water(phase), paint(RIPPLES, INKS))],
  [Effect.Burned, (phase) => layer(fire(phase), silhouette('g'))],
  [Effect.Bombed, (phase) => (beat(phase, 1) ? flip(emblem(BURST)) : emblem(BURST))],
  [Effect.Exiting, (phase) => layer(exit(phase), pose(Direction.South, clothes(0)))],
  [Effect.ExitFading, (phase) => layer(exit(phase), silhouette('L'))],
  [Effect.ExitFaded, (phase) => layer(exit(phase), silhouette('W'))],
  [Effect.Combination, spare],
  ...Array.from({ length: UNUSED_CODES }, (_, index): Family[number] => [Effect.Unused + index, spare]),
];
