// Finds the areas that one tile covers, over and over.
import type { Box, Size } from '../../../grid/geometry.js';
import { AXES, areaOf, cellsIn, grouped, heaviestBox, placeOf, SIDE } from './boxes.js';
import { NO_MATERIAL, type Playfield } from './field.js';

/** Its copies are laid from the corner of the map. Where it has `NO_MATERIAL`, what lies under it shows. */
export interface Tile extends Size {
  readonly materials: readonly number[];
}

const LARGEST = { width: 16, height: 10 };
/** How many periods get a tile fitted to them. */
const PERIODS_TRIED = 14;
/** A cell of the tile is fixed if this share of the copies agree. */
const AGREEMENT = 0.7;
/** In bits, as the savings of cells are. */
const WEIGHT = { mismatch: -0.6, flaw: -4, unused: -0.02, tileCell: 1.6, fixedCell: 2 };

function phaseOf(field: Size, tile: Size, cell: number): number {
  return (placeOf(field, cell, 'y') % tile.height) * tile.width + (placeOf(field, cell, 'x') % tile.width);
}

export function tileAt(field: Size, tile: Tile, cell: number): number {
  return tile.materials[phaseOf(field, tile, cell)];
}

export interface Layer {
  readonly shape: 'box' | 'outline' | 'diagonal' | 'motif';
  readonly box: Box;
  /** All that it paints, in reading order. Later layers may cover them. */
  readonly cells: readonly number[];
  readonly tile?: Tile;
}

/** `costs` has the bits that each cell takes so far, or NaN if it is covered. */
export function motifsOf(field: Playfield, costs: Float64Array): Layer[] {
  const guesses: { period: Size; box: Box; saving: number }[] = [];
  for (let height = 1; height <= Math.min(LARGEST.height, field.height / 2 - 1); height++) {
    for (let width = height === 1 ? 2 : 1; width <= Math.min(LARGEST.width, field.width / 2 - 1); width++) {
      const period = { width, height };
      const weights = recurrences(field, costs, period);
      const box = heaviestBox(field, weights);
      if (!box || !holdsCopies(box, period)) continue;
      // What is the same all over recurs at any period, and is no motif.
      const cells = cellsIn(field, box).filter((cell) => weights[cell] > 0);
      const plain = grouped(cells, (cell) => field.materials[cell])[0]?.[1].length ?? 0;
      const saving = cells.reduce((sum, cell) => sum + weights[cell], 0) * (1 - plain / (cells.length + 1));
      guesses.push({ period, box, saving: saving - (areaOf(period) * WEIGHT.tileCell) / 2 });
    }
  }
  return guesses
    .sort((a, b) => b.saving - a.saving)
    .slice(0, PERIODS_TRIED)
    .flatMap(({ period, box }) => fitted(field, costs, period, box) ?? []);
}

/** Positive for the cells that come again a period away, both across and down. */
function recurrences({ materials, width }: Playfield, costs: Float64Array, period: Size): Float64Array {
  const recurs = (cell: number, step: number): boolean =>
    materials[cell + step] === materials[cell] || materials[cell - step] === materials[cell];
  return costs.map((cost, cell) => {
    if (Number.isNaN(cost)) return WEIGHT.unused;
    return recurs(cell, period.width) && recurs(cell, period.height * width) ? cost : WEIGHT.mismatch;
  });
}

/** Two copies are a pair, and three a row. The last may lack the gap after it. */
function holdsCopies(box: Box, period: Size): boolean {
  const sides = AXES.map((axis) => SIDE[axis]).filter((side) => period[side] > 1);
  const copies = sides.map((side) => box[side] / period[side]);
  return Math.min(...copies) > 1.5 && Math.max(...copies) > 2.4 && Math.min(box.width, box.height) > 1;
}

function fitted(field: Playfield, costs: Float64Array, period: Size, guess: Box): Layer | undefined {
  const rough = tileOver(field, costs, period, guess);
  const weights = costs.map((cost, cell) => {
    const material = tileAt(field, rough, cell);
    if (Number.isNaN(cost) || material === NO_MATERIAL) return WEIGHT.unused;
    return material === field.materials[cell] ? cost : WEIGHT.flaw;
  });
  const box = heaviestBox(field, weights);
  if (!box || !holdsCopies(box, period)) return undefined;
  const tile = tileOver(field, costs, period, box);
  if (new Set(tile.materials).size < 2) return undefined;
  const cells = cellsIn(field, box).filter((cell) => tileAt(field, tile, cell) !== NO_MATERIAL);
  return { shape: 'motif', box, cells, tile };
}

function tileOver(field: Playfield, costs: Float64Array, period: Size, box: Box): Tile {
  const materials = new Array<number>(areaOf(period)).fill(NO_MATERIAL);
  const open = cellsIn(field, box).filter((cell) => !Number.isNaN(costs[cell]));
  for (const [phase, cells] of grouped(open, (cell) => phaseOf(field, period, cell))) {
    const [[material, alike]] = grouped(cells, (cell) => field.materials[cell]);
    const saving = alike.reduce((sum, cell) => sum + costs[cell], (cells.length - alike.length) * WEIGHT.flaw * 0.5);
    if (alike.length >= Math.max(2, cells.length * AGREEMENT) && saving > WEIGHT.fixedCell) materials[phase] = material;
  }
  return { ...period, materials };
}
