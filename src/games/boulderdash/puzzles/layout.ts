// A chamber as the search sees it: six kinds of tile, and the doors.

import type { Site } from '../../../graph/puzzles/inventor.js';
import type { Size } from '../../../grid/geometry.js';
import { copyGrid, type Grid } from '../../../grid/grid.js';
import { El } from '../element-ids.js';
import { FLAGS } from '../elements.js';
import { Flag } from '../flags.js';
import { Kind, kindsOf } from '../kinds.js';
import { defaultSettings } from '../settings.js';

export const enum Tile {
  Space,
  Dirt,
  Boulder,
  Diamond,
  /** Things roll off it. */
  Brick,
  Steel,
}

/** By `Tile`. */
export const ELEMENTS: readonly El[] = [El.SPACE, El.DIRT, El.BOULDER, El.DIAMOND, El.WALL, El.STEELWALL];

const KINDS = kindsOf(defaultSettings());

/** All of a chamber but what its floor holds. */
export interface Room extends Size {
  /** The floor and the doors are space. */
  readonly bare: Uint8Array;
  readonly floor: readonly number[];
  /** A solution lets nothing fall or roll into these, so it is all the same what lies beyond them. */
  readonly doors: readonly number[];
  readonly entrance: number;
  /** In the end the player must be free to walk to all of these. */
  readonly goals: readonly number[];
  /** The doors that are joined outside, the entrance among them. Empty if it is joined to none. */
  readonly linked: readonly number[];
}

export function roomOf({ grid, floor, entrance, exits, linked }: Site): Room {
  const { width, height, cells } = grid;
  const isFloor = new Set(floor);
  // An outbox is a wall until the end, so the goal is the cell before it.
  const isShut = (door: number): boolean => KINDS[cells[door]] === Kind.Exit;
  const before = (door: number): number => floor.find((cell) => besideOf(cell, width).includes(door)) ?? door;
  const doors = [...new Set([entrance, ...exits, ...linked])].filter((door) => !isShut(door));
  const bare = new Uint8Array(cells.length).fill(Tile.Steel);
  for (const cell of floor)
    if (!isFloor.has(cell + width) && isRounded(cells[cell + width])) bare[cell + width] = Tile.Brick;
  for (const cell of [...floor, ...doors]) bare[cell] = Tile.Space;
  const joined = linked.filter((door) => !isShut(door));
  return {
    width,
    height,
    bare,
    floor,
    doors,
    entrance,
    goals: exits.map((door) => (isShut(door) ? before(door) : door)),
    linked: joined.length > 0 ? [entrance, ...joined] : [],
  };
}

function isRounded(element: El): boolean {
  return (FLAGS[element] & Flag.SlopedUp) !== 0;
}

export function besideOf(cell: number, width: number): number[] {
  return [cell - 1, cell + 1, cell - width, cell + width];
}

export function gridOf({ grid, floor }: Site, tiles: Uint8Array): Grid {
  const filled = copyGrid(grid);
  for (const cell of floor) filled.cells[cell] = ELEMENTS[tiles[cell]];
  return filled;
}

/** The room with what the site's floor holds, which must be tiles. */
export function tilesOf({ grid, floor }: Site, { bare }: Room): Uint8Array {
  const tiles = bare.slice();
  for (const cell of floor) tiles[cell] = ELEMENTS.indexOf(grid.cells[cell]);
  return tiles;
}
