// Floors, walls and the elements.
import { mod } from '../../../grid/geometry.js';
import type { Picture } from '../../../pixels/picture.js';
import { artStrip, layer, type Palette, paint, plot, turn } from '../../../pixels/pixel-art.js';
import { beat, emblem, HUES, INKS, PHASES, SIDE, shades, TILE } from '../../../pixels/sprite-kit.js';
import { Direction, Tile } from '../tiles.js';
import { type Family, facing, facings, type Sprite } from './sprite.js';

const [FLOOR, WALL, UNSEEN_WALL, DIRT, GRAVEL, POPUP] = artStrip(`
  4444444444444443 5555555555555553 44.444.44.444.44 3333433333233333 2212442122122441 ................
  4333333333333332 5444444444444421 4..............4 3233333433333343 4422331245421331 .4444......4444.
  4333333333333332 5433333333333321 ................ 3333233333443333 3321211233321212 .4332......3332.
  4333333333333332 5434333333334321 4..............4 3443333233223323 1124542112112442 .43..........32.
  4333333333333332 5432333333332321 4..............4 3223333333333333 2213332244212332 .42.11111111.32.
  4333333333333332 5433333333333321 4..............4 3333343333233433 4421112133124111 ....13333334....
  4333333333333332 5433333333333321 ................ 3333333443333333 3312442211213212 ....13344334....
  4333333443333332 5433333333333321 4..............4 2334333223334333 2121331245421244 ....13455434....
  4333333443333332 5433333333333321 4..............4 3333333333333323 1442112133321133 ....13544534....
  4333333333333332 5433333333333321 ................ 3323344333233333 2331245421112211 ....13433434....
  4333333333333332 5433333333333321 4..............4 3333322333334433 2112133312442454 ....13333334....
  4333333333333332 5434333333334321 4..............4 3433333343332233 4542211221331333 .43.44444444.32.
  4333333333333332 5432333333332321 4..............4 3333233333333333 3331244212112111 .43..........32.
  4333333333333332 5433333333333321 ................ 3333333233433323 1112133124542442 .4333......3332.
  4333333333333332 5222222222222221 4..............4 3244333333333333 2442211213331331 .2222......2222.
  3222222222222222 3111111111111111 44.444.44.444.44 3322334333323333 1331242121112112 ................`);

const [WATER, ICE, FLAMES, LEAPING_FLAMES, ICE_RAIL, THIN_WALL] = artStrip(`
  3333333333333333 5555555555555554 ................ ........R....... 5555555555555555 5555555555555554
  3334433333333333 5333333333333332 ......R......... .......RR....... 5444444444444443 4333333333333332
  3345543333333333 5333335333333332 ......RR........ ..R....RRR...... 5443322222222221 2222222222222221
  4433334433333333 533335333W333332 .....RRR....R... ..R...RROR...... 543221KKKKKKKKKK KKKKKKKKKKKKKKKK
  3333333333222333 53335333W3333332 .....RORR...R... .RR...ROORR..R.. 54321K.......... ................
  3333333332333233 5335333W33333332 ..R.RROORR.RR... .RRR.RROOOR..R.. 5421K........... ................
  3222333333333333 533333W333333332 ..R.ROOOOR.RRR.. .RORRROOYORRRR.. 542K............ ................
  2333233333333333 53333W3333333332 .RRRROOYOORROR.. .ROORROYYOORRRR. 542K............ ................
  3333333333344333 5333333333333332 .RORROYYYOROORR. RROOOOOYYYOOROR. 542K............ ................
  3333333333455433 5333333333335332 .ROOOOYYYOOOOOR. RROYOOYYYYYOOOR. 542K............ ................
  3333333344333344 5333333333353332 RROYOYYWYYOOYOR. ROOYYYYYWYYOYORR 542K............ ................
  3332223333333333 5333333333533332 RROYYYWWWYYYYORR RROYYYYWWWYYYORR 542K............ ................
  3323332333333333 5333533335333332 .ROOYYWWWWYYOOR. .ROOYYWWWWYYOOR. 542K............ ................
  3333333333322233 5335333333333332 .RROOYYWWYYOORR. .RROOYYWWYYOORR. 542K............ ................
  3333333333233323 5333333333333332 ..rRROOOOOORRr.. ..rRROOOOOORRr.. 542K............ ................
  3333333333333333 4222222222222222 ...rrrrrrrrrr... ...rrrrrrrrrr... 531K............ ................`);

const [EYE, GAP] = artStrip(`
  ..wwww.. ..WWWW..
  .wWWWWw. .WKKKKW.
  wWWbbWWw WKKKKKKW
  wWWbbWWw WKKKKKKW
  .wWWWWw. WKKKKKKW
  ..wwww.. WKKKKKKW`);

const STEEL = shades(0x8590ad);
const BLUE_STEEL = shades(0x3f62d8);
const BELT = shades(0x1f6b48);
const RANDOM_BELT = shades(0x5b3a94);
const EMBERS = shades(0x421a1c, 0.3);
/** In pixels, from one chevron of a force floor to the next. It divides the tile, so that a run of them is seamless. */
const CHEVRON_PITCH = 8;

export const floor: Picture = paint(FLOOR, shades(0x252d42, 0.22));
const wall = (palette: Palette): Picture => paint(WALL, palette);
const ice: Sprite = () => paint(ICE, shades(0xb4e4f2, 0.6));
const thinWall: Sprite = () => paint(THIN_WALL, shades(0xb9c2da));

export const water: Sprite = (phase) => {
  const waves = shades(0x1d62c9, 0.7);
  const drift = (phase * SIDE) / PHASES;
  return plot(TILE, (x, y) => waves[WATER[y][mod(x - drift, SIDE)]]);
};

export const fire: Sprite = (phase) =>
  layer(paint(FLOOR, EMBERS), paint(beat(phase, 2) ? LEAPING_FLAMES : FLAMES, INKS));

/** Stripes that run towards a smaller `depth`. */
function stripes(belt: Palette, light: Palette, phase: number, depth: (x: number, y: number) => number): Picture {
  const inks = [light[5], light[3], light[3], belt[1]];
  return plot(TILE, (x, y) => {
    if (x === 0 || x === SIDE - 1) return belt[1];
    return inks[mod(depth(x, y) + phase * 2, CHEVRON_PITCH)] ?? belt[2];
  });
}

const fromMiddle = (at: number): number => Math.floor(Math.abs(at - (SIDE - 1) / 2));
const forceNorth: Sprite = (phase) => stripes(BELT, HUES.green, phase, (x, y) => y - fromMiddle(x) - 1);
const forceRandom: Sprite = (phase) =>
  stripes(RANDOM_BELT, HUES.pink, phase, (x, y) => -fromMiddle(x) - fromMiddle(y) + 2);

/** The first is open to the south and east, and each next one is turned clockwise. */
const ICE_CORNERS = [Tile.IceSoutheast, Tile.IceSouthwest, Tile.IceNorthwest, Tile.IceNortheast];

export const TERRAIN: Family = [
  [Tile.Floor, () => floor],
  [Tile.Wall, () => wall(STEEL)],
  [Tile.RealBlueWall, () => wall(BLUE_STEEL)],
  [Tile.FakeBlueWall, () => layer(wall(BLUE_STEEL), emblem(GAP))],
  [Tile.HiddenWall, () => paint(UNSEEN_WALL, STEEL)],
  [Tile.AppearingWall, () => layer(paint(UNSEEN_WALL, STEEL), emblem(EYE))],
  [Tile.PopupWall, () => paint(POPUP, STEEL)],
  ...facings(Tile.ThinWallNorth, (edge) => facing(thinWall, edge)),
  [Tile.ThinWallSoutheast, () => layer(facing(thinWall, Direction.South)(0), facing(thinWall, Direction.East)(0))],
  [Tile.Dirt, () => paint(DIRT, shades(0x7a5230, 0.8))],
  [Tile.Gravel, () => paint(GRAVEL, shades(0x6f6a66, 0.7))],
  [Tile.Water, water],
  [Tile.Fire, fire],
  [Tile.Ice, ice],
  ...ICE_CORNERS.map((tile, quarters): Family[number] => [
    tile,
    (phase) => layer(ice(phase), turn(paint(ICE_RAIL, shades(0x4a86c8)), quarters)),
  ]),
  [Tile.ForceNorth, forceNorth],
  [Tile.ForceWest, facing(forceNorth, Direction.West)],
  [Tile.ForceSouth, facing(forceNorth, Direction.South)],
  [Tile.ForceEast, facing(forceNorth, Direction.East)],
  [Tile.ForceRandom, forceRandom],
];
