// One character for each tile: c4's own where it has one. An actor's character does not show its facing.
import { type Level, SIDE } from './level.js';
import { Direction, isActor, kindOf, Tile } from './tiles.js';

const TILE_OF_CODE: ReadonlyMap<string, number> = new Map([
  [' ', Tile.Floor],
  ['#', Tile.Wall],
  ['$', Tile.IcChip],
  [',', Tile.Water],
  ['&', Tile.Fire],
  [';', Tile.Dirt],
  [':', Tile.Gravel],
  ['=', Tile.Ice],
  ['E', Tile.Exit],
  ['H', Tile.Socket],
  ['6', Tile.Bomb],
  ['?', Tile.Hint],
  ['@', Tile.Chip + Direction.South],
  ['[', Tile.Block],
  ['~', Tile.ThinWallNorth],
  ['|', Tile.ThinWallWest],
  ['_', Tile.ThinWallSouth],
  ['!', Tile.ThinWallEast],
  ['/', Tile.ThinWallSoutheast],
  ['^', Tile.ForceNorth],
  ['<', Tile.ForceWest],
  ['v', Tile.ForceSouth],
  ['>', Tile.ForceEast],
  ['x', Tile.ForceRandom],
  // Each ice corner has the shape of its two walls.
  ['F', Tile.IceSoutheast],
  ['7', Tile.IceSouthwest],
  ['J', Tile.IceNorthwest],
  ['L', Tile.IceNortheast],
  ['B', Tile.BlueDoor],
  ['R', Tile.RedDoor],
  ['G', Tile.GreenDoor],
  ['Y', Tile.YellowDoor],
  ['b', Tile.BlueKey],
  ['r', Tile.RedKey],
  ['g', Tile.GreenKey],
  ['y', Tile.YellowKey],
  ['w', Tile.WaterBoots],
  ['f', Tile.FireBoots],
  ['i', Tile.IceBoots],
  ['s', Tile.ForceBoots],
  ['1', Tile.GreenButton],
  ['2', Tile.RedButton],
  ['3', Tile.BrownButton],
  ['4', Tile.BlueButton],
  ['X', Tile.ToggleClosed],
  ['O', Tile.ToggleOpen],
  ['+', Tile.CloneMachine],
  ['U', Tile.Trap],
  ['*', Tile.Teleport],
  ['S', Tile.Thief],
  ['M', Tile.RealBlueWall],
  ['m', Tile.FakeBlueWall],
  ['h', Tile.HiddenWall],
  ['a', Tile.AppearingWall],
  ['p', Tile.PopupWall],
  ['A', Tile.Bug],
  ['Q', Tile.Fireball],
  ['o', Tile.Ball],
  ['K', Tile.Tank],
  ['V', Tile.Glider],
  ['T', Tile.Teeth],
  ['W', Tile.Walker],
  ['Z', Tile.Blob],
  ['P', Tile.Paramecium],
]);

/** Stands for the tiles that were never meant for a map. */
const UNKNOWN = '`';

function facingless(tile: number): number {
  return isActor(tile) ? kindOf(tile) : tile;
}

const CODE_OF_TILE = new Map([...TILE_OF_CODE].map(([code, tile]) => [facingless(tile), code]));

export function codeOfTile(tile: number): string | undefined {
  return CODE_OF_TILE.get(facingless(tile));
}

/** A monster faces north. */
export function tileOfCode(character: string): number | undefined {
  return TILE_OF_CODE.get(character);
}

/** The top layer. */
export function mapRows(level: Level): string[] {
  const codes = Array.from(level.top, (tile) => codeOfTile(tile) ?? UNKNOWN);
  return Array.from({ length: SIDE }, (_, y) => codes.slice(y * SIDE, (y + 1) * SIDE).join(''));
}
