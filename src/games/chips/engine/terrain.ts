// What each kind of terrain allows, as tables.
import { Input, inputOf } from '../level.js';
import { Direction, Tile } from '../tiles.js';
import { back, left, right } from './compass.js';

/** Who may enter a tile, as a mask. */
export const enum Entrant {
  Nobody = 0,
  Chip = 1,
  Block = 2,
  Fireball = 4,
  OtherMonster = 8,
  All = 15,
}

const CODES = 256;

function table(rows: readonly (readonly [value: number, tiles: readonly Tile[]])[]): Uint8Array {
  const values = new Uint8Array(CODES);
  for (const [value, tiles] of rows) for (const tile of tiles) values[tile] = value;
  return values;
}

const ICE = [Tile.Ice, Tile.IceSoutheast, Tile.IceSouthwest, Tile.IceNorthwest, Tile.IceNortheast];
const FORCE_FLOORS = [Tile.ForceNorth, Tile.ForceWest, Tile.ForceSouth, Tile.ForceEast, Tile.ForceRandom];
const THIN_WALLS = [
  Tile.ThinWallNorth,
  Tile.ThinWallWest,
  Tile.ThinWallSouth,
  Tile.ThinWallEast,
  Tile.ThinWallSoutheast,
];
const BUTTONS = [Tile.GreenButton, Tile.RedButton, Tile.BrownButton, Tile.BlueButton];
const DOORS = [Tile.BlueDoor, Tile.RedDoor, Tile.GreenDoor, Tile.YellowDoor];
const BOOTS = [Tile.WaterBoots, Tile.FireBoots, Tile.IceBoots, Tile.ForceBoots];

/** Chip is listed for doors, sockets and walls that he can expose, although more decides whether he gets in. */
export const ENTRANTS = table([
  [Entrant.All, [Tile.Floor, Tile.Water, Tile.Bomb, Tile.Trap, Tile.Teleport, Tile.ToggleOpen]],
  [Entrant.All, [Tile.RedKey, Tile.BlueKey, ...ICE, ...FORCE_FLOORS, ...THIN_WALLS, ...BUTTONS]],
  [Entrant.Chip | Entrant.Block | Entrant.Fireball, [Tile.Fire]],
  [Entrant.Chip | Entrant.Block, [Tile.Gravel]],
  [Entrant.Chip, [Tile.Dirt, Tile.Thief, Tile.Hint, Tile.PopupWall, Tile.FakeBlueWall, Tile.Exit, Tile.IcChip]],
  [Entrant.Chip, [Tile.YellowKey, Tile.GreenKey, Tile.Socket, ...DOORS, ...BOOTS]],
  [Entrant.Chip, [Tile.AppearingWall, Tile.RealBlueWall]],
]);

const CLOSED_EDGES = table([
  [Input.North, [Tile.ThinWallNorth]],
  [Input.West, [Tile.ThinWallWest]],
  [Input.South, [Tile.ThinWallSouth]],
  [Input.East, [Tile.ThinWallEast]],
  [Input.South | Input.East, [Tile.ThinWallSoutheast, Tile.IceNorthwest]],
  [Input.North | Input.West, [Tile.IceSoutheast]],
  [Input.North | Input.East, [Tile.IceSouthwest]],
  [Input.South | Input.West, [Tile.IceNortheast]],
]);

export const enum Surface {
  Firm,
  Ice,
  Force,
}

export const SURFACES = table([
  [Surface.Ice, ICE],
  [Surface.Force, FORCE_FLOORS],
]);

/** Where each force floor points, but for the random one. */
export const ARROWS = table([
  [Direction.North, [Tile.ForceNorth]],
  [Direction.West, [Tile.ForceWest]],
  [Direction.South, [Tile.ForceSouth]],
  [Direction.East, [Tile.ForceEast]],
]);

export function isClosed(tile: Tile, edge: Direction): boolean {
  return (CLOSED_EDGES[tile] & inputOf(edge)) !== 0;
}

/** The facing of what slides over this ice. Only a corner changes it. */
export function bent(ice: Tile, facing: Direction): Direction {
  if (!isClosed(ice, facing)) return facing;
  return isClosed(ice, left(facing)) ? right(facing) : left(facing);
}

function entrantOf(kind: Tile): Entrant {
  if (kind === Tile.Chip) return Entrant.Chip;
  if (kind === Tile.Block) return Entrant.Block;
  return kind === Tile.Fireball ? Entrant.Fireball : Entrant.OtherMonster;
}

/** Whether the tile itself lets this kind of actor in, moving in this direction. */
export function admits(tile: Tile, kind: Tile, direction: Direction): boolean {
  return (ENTRANTS[tile] & entrantOf(kind)) !== 0 && !isClosed(tile, back(direction));
}

export function isDoor(tile: Tile): boolean {
  return tile >= Tile.BlueDoor && tile <= Tile.YellowDoor;
}

export function isKey(tile: Tile): boolean {
  return tile >= Tile.BlueKey && tile <= Tile.YellowKey;
}

export function isBoots(tile: Tile): boolean {
  return tile >= Tile.WaterBoots && tile <= Tile.ForceBoots;
}

/** The place of a key or a door in the order blue, red, green, yellow. */
export function colourOf(keyOrDoor: Tile): number {
  return keyOrDoor - (isKey(keyOrDoor) ? Tile.BlueKey : Tile.BlueDoor);
}

export function bitOfBoots(boots: Tile): number {
  return 1 << (boots - Tile.WaterBoots);
}
