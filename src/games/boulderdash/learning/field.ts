// The map that is learnt from.
import { type Grid, makeGrid } from '../../../grid/grid.js';
import { El } from '../element-ids.js';
import { ELEMENT_NAMES, FLAGS, PLAIN } from '../elements.js';
import { Flag } from '../flags.js';
import { familyOf, isExit } from '../vocabulary.js';
import { boxAround, boxBetween, cellsIn, commonest, endOf, isOnRing } from './boxes.js';

/** In `materials`, a cell that says nothing of the ground or the shapes: the ring, an entrance or an exit. */
export const NO_MATERIAL = -1;
/** One or two spare lines of steel are a thick border, and more are padding. */
const PADDING = 3;

export interface Playfield extends Grid {
  /** Each cell's element, with all facings as one. */
  readonly materials: Int16Array;
  readonly border: El;
}

const FAMILIES = ELEMENT_NAMES.map((_, element) => familyOf(element));
const MATERIALS = FAMILIES.map((family) => FAMILIES.indexOf(family));

/** One element stands for all facings of its family. */
export function materialOf(element: El): number {
  return MATERIALS[element];
}

export function isDoorway(element: El): boolean {
  return element === El.INBOX || isExit(element) || (FLAGS[element] & Flag.Player) !== 0;
}

/** The map without the steel that pads a small cave out. */
export function fieldOf(whole: Grid): Playfield {
  const inUse = [...whole.cells.keys()].filter((cell) => whole.cells[cell] !== El.STEELWALL);
  const used = boxAround(whole, inUse.length > 0 ? inUse : [0, whole.cells.length - 1]);
  const start = (place: number): number => (place > PADDING ? place - 1 : 0);
  const end = (place: number, side: number): number => (side - 1 - place > PADDING ? place + 1 : side - 1);
  const [right, bottom] = [end(endOf(used, 'x'), whole.width), end(endOf(used, 'y'), whole.height)];
  const box = boxBetween(start(used.x), start(used.y), right, bottom);
  const grid = makeGrid(box, 0);
  grid.cells.set(cellsIn(whole, box).map((cell) => PLAIN[whole.cells[cell]]));
  const materials = Int16Array.from(grid.cells, (element, cell) =>
    isOnRing(grid, cell) || isDoorway(element) ? NO_MATERIAL : MATERIALS[element],
  );
  const border = commonest(grid.cells.filter((_, cell) => isOnRing(grid, cell))) ?? El.STEELWALL;
  return { ...grid, materials, border };
}
