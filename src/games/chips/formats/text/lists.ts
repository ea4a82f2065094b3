// The three lists of a level: what c4 makes them when the text is silent, and what an overlay's labels can stand on.
import type { Point } from '../../../../grid/geometry.js';
import { CELLS, type Level, SIDE, type Wire } from '../../level.js';
import { isActor, isChip, isMonster, Tile } from '../../tiles.js';

export type Layers = Pick<Level, 'top' | 'bottom'>;

/** A kind of wire. `list` is both the statement and the property of a level. */
export interface Circuit {
  readonly list: 'traps' | 'cloners';
  readonly button: Tile;
  readonly machine: Tile;
}

export const CIRCUITS: readonly Circuit[] = [
  { list: 'traps', button: Tile.BrownButton, machine: Tile.Trap },
  { list: 'cloners', button: Tile.RedButton, machine: Tile.CloneMachine },
];

const IS_ACTOR = Array.from({ length: 256 }, (_, tile) => isActor(tile));

export function pointOf(cell: number): Point {
  return { x: cell % SIDE, y: Math.floor(cell / SIDE) };
}

/** A pack is converted before loops over cells are compiled, so the native search is much the faster. */
function cellsWith({ top, bottom }: Layers, tile: Tile): number[] {
  const cells: number[] = [];
  for (const layer of [top, bottom]) {
    for (let cell = layer.indexOf(tile); cell >= 0; cell = layer.indexOf(tile, cell + 1)) cells.push(cell);
  }
  return cells;
}

export function defaultChips(layers: Layers): number {
  return cellsWith(layers, Tile.IcChip).length;
}

/** Each button leads to the next machine in reading order, wrapping round. A cell that has both is only a button. */
export function defaultWires(layers: Layers, { button, machine }: Circuit): Wire[] {
  const inOrder = (tile: Tile): number[] => [...new Set(cellsWith(layers, tile))].sort((a, b) => a - b);
  const buttons = inOrder(button);
  if (buttons.length === 0) return [];
  const machines = inOrder(machine).filter((cell) => !buttons.includes(cell));
  if (machines.length === 0) return [];
  return buttons.map((from) => ({ from: pointOf(from), to: pointOf(machines.find((to) => to > from) ?? machines[0]) }));
}

/** The actors in reading order, once the last Chip has traded places with the first. MS lists only the monsters. */
export function defaultCreatures({ top, ruleset }: Pick<Level, 'top' | 'ruleset'>): Point[] {
  const cells: number[] = [];
  for (let cell = 0; cell < CELLS; cell++) if (IS_ACTOR[top[cell]]) cells.push(cell);
  const chip = cells.findLastIndex((cell) => isChip(top[cell]));
  if (chip > 0) [cells[0], cells[chip]] = [cells[chip], cells[0]];
  return cells.filter((cell) => ruleset === 'lynx' || isMonster(top[cell])).map(pointOf);
}

/** The tile that a wire's label means: the lower one, if the cell has two. */
export function terminalAt({ top, bottom }: Layers, cell: number): Tile {
  return bottom[cell] === Tile.Floor ? top[cell] : bottom[cell];
}

export function hasMonster({ top, bottom }: Layers, cell: number): boolean {
  return isMonster(top[cell]) || isMonster(bottom[cell]);
}

/** The cells that `border` paints. */
export const EDGE_CELLS: readonly number[] = Array.from({ length: CELLS }, (_, cell) => cell).filter((cell) =>
  Object.values(pointOf(cell)).some((coordinate) => coordinate === 0 || coordinate === SIDE - 1),
);

export const LISTS = ['creatures', 'cloners', 'traps'] as const;
export type List = (typeof LISTS)[number];

/** As many items as fit in a field. */
export const LONGEST_LIST: Readonly<Record<List, number>> = { creatures: 127, cloners: 31, traps: 25 };
