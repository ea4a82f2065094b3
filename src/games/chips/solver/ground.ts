// The engine's rules of terrain, in the form that planning needs.
import { back, NOWHERE, neighbour } from '../engine/compass.js';
import { ARROWS, ENTRANTS, Entrant, isBoots, isClosed, isDoor, isKey, SURFACES, Surface } from '../engine/terrain.js';
import { CELLS } from '../level.js';
import { DIRECTIONS, type Direction, TILE_COUNT, Tile } from '../tiles.js';

export const enum Ground {
  Wall = 1 << 0,
  /** Stops a block, though Chip may enter. */
  ChipOnly = 1 << 1,
  Ice = 1 << 2,
  Force = 1 << 3,
  Door = 1 << 4,
  /** A key or boots. */
  Item = 1 << 5,
  /** Stepping here changes something that matters, so a route does not cross it in passing. */
  Weighty = 1 << 6,
  /** Water and bombs, which use up a block. */
  Pit = 1 << 7,
  /** Moves on what enters it. */
  Conveyor = 1 << 8,
}

const WEIGHTY = [Tile.Socket, Tile.Exit, Tile.PopupWall, Tile.GreenButton, Tile.RedButton, Tile.BlueButton];

function groundOf(tile: Tile): number {
  if (ENTRANTS[tile] === Entrant.Nobody || tile === Tile.AppearingWall || tile === Tile.RealBlueWall) {
    return Ground.Wall;
  }
  let ground = ENTRANTS[tile] === Entrant.Chip ? Ground.ChipOnly : 0;
  if (SURFACES[tile] === Surface.Ice) ground |= Ground.Ice | Ground.Conveyor;
  if (SURFACES[tile] === Surface.Force) ground |= Ground.Force | Ground.Conveyor;
  if (tile === Tile.Teleport || tile === Tile.Trap) ground |= Ground.Conveyor;
  if (isDoor(tile)) ground |= Ground.Door | Ground.Weighty;
  if (isKey(tile) || isBoots(tile)) ground |= Ground.Item;
  if (WEIGHTY.includes(tile)) ground |= Ground.Weighty;
  if (tile === Tile.Water || tile === Tile.Bomb) ground |= Ground.Pit;
  return ground;
}

const TILES = Array.from({ length: TILE_COUNT }, (_, tile): Tile => tile);

export const GROUND = Uint16Array.from(TILES, groundOf);

/** Where each force floor points. `NOWHERE` for the random one and for other tiles. */
export const ARROW = Int8Array.from(TILES, (tile) =>
  GROUND[tile] & Ground.Force && tile !== Tile.ForceRandom ? ARROWS[tile] : NOWHERE,
);

const CLOSED = Uint8Array.from(TILES, (tile) =>
  DIRECTIONS.reduce((edges: number, edge) => edges | (Number(isClosed(tile, edge)) << edge), 0),
);

/** Items are the four keys and then the four boots. */
export const ITEM_COUNT = 8;

export function itemOf(keyOrBoots: Tile): number {
  return keyOrBoots - Tile.BlueKey;
}

/** The item that opens a door. */
export function keyOf(door: Tile): number {
  return door - Tile.BlueDoor;
}

export const EDGES = 4 * CELLS;

/** A cell and a direction as one number. */
export function edgeOf(cell: number, direction: Direction): number {
  return (cell << 2) | direction;
}

export function cellOf(edge: number): number {
  return edge >> 2;
}

export function directionOf(edge: number): Direction {
  return edge & 3;
}

/** The next cell, unless the map's edge or a thin wall is in the way. */
export function across(terrain: Uint8Array, cell: number, direction: Direction): number {
  const next = neighbour(cell, direction);
  if (next === NOWHERE || CLOSED[terrain[cell]] & (1 << direction)) return NOWHERE;
  return CLOSED[terrain[next]] & (1 << back(direction)) ? NOWHERE : next;
}

export function cellsWith(terrain: Uint8Array, tile: Tile): number[] {
  const cells: number[] = [];
  for (let cell = terrain.indexOf(tile); cell >= 0; cell = terrain.indexOf(tile, cell + 1)) cells.push(cell);
  return cells;
}
