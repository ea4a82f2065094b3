// A level's cells as stacks of tiles, which are easier to edit than indices.
import type { Level } from '../level.js';
import type { Tile } from '../tile.js';

type Stack = readonly Tile[];

export function stacksOf({ cells, tiles }: Level): Stack[] {
  return cells.map((stack) => stack.map((index) => tiles[index]));
}

/** The level with these cells, and only the kinds that they hold. */
export function withStacks(level: Omit<Level, 'tiles' | 'cells'>, stacks: readonly Stack[]): Level {
  const tiles = [...new Set(stacks.flat())];
  return { ...level, tiles, cells: stacks.map((stack) => stack.map((tile) => tiles.indexOf(tile))) };
}

export function edited(level: Level, edit: (stack: Stack, cell: number) => Stack): Level {
  return withStacks(level, stacksOf(level).map(edit));
}

/** Lays a tile on top of each of the cells. */
export function withTile(level: Level, tile: Tile, cells: readonly number[]): Level {
  return edited(level, (stack, cell) => (cells.includes(cell) ? [tile, ...stack] : stack));
}

export function cellsHolding({ cells, tiles }: Level, matches: (tile: Tile) => boolean): number[] {
  return cells.flatMap((stack, cell) => (stack.some((index) => matches(tiles[index])) ? [cell] : []));
}
