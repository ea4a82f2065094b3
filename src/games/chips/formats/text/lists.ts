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

export function pointOf(cell: number): Point {
  return { x: cell % SIDE, y: Math.floor(cell / SIDE) };
}

export function defaultChips({ top, bottom }: Layers): number {
  let chips = 0;
  for (let cell = 0; cell < CELLS; cell++) {
    if (top[cell] === Tile.IcChip) chips++;
    if (bottom[cell] === Tile.IcChip) chips++;
  }
  return chips;
}

/** Each button leads to the next machine in reading order, wrapping round. A cell that has both is only a button. */
export function defaultWires({ top, bottom }: Layers, { button, machine }: Circuit): Wire[] {
  const buttons: number[] = [];
  const machines: number[] = [];
  for (let cell = 0; cell < CELLS; cell++) {
    if (top[cell] === button || bottom[cell] === button) buttons.push(cell);
    else if (top[cell] === machine || bottom[cell] === machine) machines.push(cell);
  }
  if (machines.length === 0) return [];
  return buttons.map((from) => ({ from: pointOf(from), to: pointOf(machines.find((to) => to > from) ?? machines[0]) }));
}

/** The actors in reading order, once the last Chip has traded places with the first. MS lists only the monsters. */
export function defaultCreatures({ top, ruleset }: Pick<Level, 'top' | 'ruleset'>): Point[] {
  const cells: number[] = [];
  for (let cell = 0; cell < CELLS; cell++) if (top[cell] !== Tile.Floor && isActor(top[cell])) cells.push(cell);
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
