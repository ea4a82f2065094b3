// Tells what is chance from what is design. Each layer gets a mix, and what is placed with care stays as a detail.
import { El } from '../element-ids.js';
import { ELEMENT_NAMES } from '../elements.js';
import { familyOf } from '../vocabulary.js';
import { areaOf, boxAround, boxBetween, cellsIn, commonest, grouped } from './boxes.js';
import { placedAmong } from './chance.js';
import { isDoorway, NO_MATERIAL, type Playfield } from './field.js';
import { isFloor, layersOf, ownersOf } from './layers.js';
import { type Layer, tileAt } from './motifs.js';

/** Elements with their numbers of cells, the commonest first. */
export type Mix = readonly { readonly element: El; readonly count: number }[];

/** A layer of the map, with the mix of elements that fills it. */
export interface Coat extends Layer {
  readonly mix: Mix;
  /** Other things lie on it. */
  readonly isFloor: boolean;
}

export interface CavePlan {
  readonly field: Playfield;
  /** From the bottom up. The first is the ground. */
  readonly coats: readonly Coat[];
  /** By cell: the coat that shows there, or would but for a detail. */
  readonly coatAt: readonly Coat[];
  /** By cell: the floor that lies under it. */
  readonly floorAt: readonly Coat[];
  /** The cells that keep their own element. */
  readonly details: ReadonlySet<number>;
}

export function planOf(field: Playfield): CavePlan {
  const layers = layersOf(field);
  const ring = ringCoats(field);
  const owners = ownersOf(field, [...layers, ...ring]);
  const details = new Set([...field.cells.keys()].filter((cell) => isDoorway(field.cells[cell])));
  const coats = layers.map((layer, index): Coat => {
    const shown = layer.cells.filter((cell) => owners[cell] === index && field.materials[cell] !== NO_MATERIAL);
    const placed = new Set(placedIn(field, layer, shown, index === 0));
    for (const cell of placed) details.add(cell);
    const rest = shown.filter((cell) => !placed.has(cell));
    return { ...layer, mix: mixOf(field, rest), isFloor: index === 0 || isFloor(layer) };
  });
  coats.push(...ring);
  const floors = coats.filter((coat) => coat.isFloor);
  const floorAt = new Array<Coat>(field.cells.length).fill(coats[0]);
  for (const floor of floors) for (const cell of floor.cells) floorAt[cell] = floor;
  return { field, coats, coatAt: Array.from(owners, (owner) => coats[owner]), floorAt, details };
}

/** A motif that covers most of the cave, so that it does not matter where each copy or flaw falls. */
export function isWallpaper(field: Playfield, { tile, box }: Layer): boolean {
  return tile !== undefined && areaOf(box) * 2 > areaOf(field);
}

function placedIn(field: Playfield, layer: Layer, shown: readonly number[], isGround: boolean): number[] {
  const { tile } = layer;
  if (!tile) return placedAmong(field, shown, isGround || isFloor(layer));
  return isWallpaper(field, layer) ? [] : shown.filter((cell) => tileAt(field, tile, cell) !== field.materials[cell]);
}

/** The stretches of the outer ring that are not of the border. */
function ringCoats(field: Playfield): Coat[] {
  const [right, bottom] = [field.width - 1, field.height - 1];
  const sides = [
    boxBetween(0, 0, right, 0),
    boxBetween(0, bottom, right, bottom),
    boxBetween(0, 1, 0, bottom - 1),
    boxBetween(right, 1, right, bottom - 1),
  ];
  const runs: number[][] = [];
  for (const side of sides.map((box) => cellsIn(field, box))) {
    side.forEach((cell, at) => {
      const element = field.cells[cell];
      if (element === field.border || isDoorway(element)) return;
      if (element !== field.cells[side[at - 1]]) runs.push([]);
      runs[runs.length - 1].push(cell);
    });
  }
  return runs.map((cells) => ({
    shape: 'box',
    box: boxAround(field, cells),
    cells,
    mix: mixOf(field, cells),
    isFloor: false,
  }));
}

function mixOf(field: Playfield, cells: readonly number[]): Mix {
  const mix = grouped(cells, (cell) => field.materials[cell]).map(([material, alike]) => ({
    element: commonest(alike.map((cell) => field.cells[cell])) ?? material,
    count: alike.length,
  }));
  return mix.length > 0 ? mix : [{ element: field.border, count: 1 }];
}

/** Whether the cell belongs to something that lies on a floor. */
export function isFigure({ coatAt, details }: CavePlan, cell: number): boolean {
  return details.has(cell) || !coatAt[cell].isFloor;
}

/** What the cell is drawn from. */
export function mixAt(plan: CavePlan, cell: number): Mix {
  const { mix, tile } = plan.coatAt[cell];
  const isKept = plan.details.has(cell) || tile || mix.length === 1;
  return isKept ? [{ element: plan.field.cells[cell], count: 1 }] : mix;
}

/** The cells of a motif's copies that differ from its tile, as changes of one element to another. */
export function flawsOf({ field, coatAt }: CavePlan, coat: Coat): { from: number; to: El; count: number }[] {
  const { tile } = coat;
  if (!tile || !isWallpaper(field, coat)) return [];
  const flaws = coat.cells.filter(
    (cell) => coatAt[cell] === coat && ![NO_MATERIAL, tileAt(field, tile, cell)].includes(field.materials[cell]),
  );
  return grouped(flaws, (cell) => `${tileAt(field, tile, cell)} ${field.materials[cell]}`).map(([, cells]) => ({
    from: tileAt(field, tile, cells[0]),
    to: field.cells[cells[0]],
    count: cells.length,
  }));
}

/** Whether a fly here follows a wall through open space. Its mirror image would circle on the spot. */
export function isPatrol(plan: CavePlan, cell: number): boolean {
  const { cells, width } = plan.field;
  const family = familyOf(cells[cell]);
  if (!/(FIRE|BUTTER)FLY$/.test(family) || !isFigure(plan, cell)) return false;
  const steps = [-width, 1, width, -1];
  const facing = 'urdl'.indexOf(ELEMENT_NAMES[cells[cell]].slice(-1));
  const [ahead, hand] = [steps[facing], steps[(facing + (family.endsWith('FIREFLY') ? 3 : 1)) % steps.length]];
  return (
    cells[cell + hand] !== El.SPACE && [-hand, -ahead, -hand - ahead].every((step) => cells[cell + step] === El.SPACE)
  );
}

/** How many cells are likely to change when the mixes are rolled again. */
export function chanceChanges({ coats }: CavePlan): number {
  return coats.reduce((sum, { mix, tile }) => {
    const total = mix.reduce((cells, { count }) => cells + count, 0);
    return tile ? sum : sum + total - mix.reduce((same, { count }) => same + (count * count) / total, 0);
  }, 0);
}
