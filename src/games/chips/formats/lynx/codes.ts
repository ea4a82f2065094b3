// The Lynx's own numbers for terrain and actors.
import { Direction, facingOf, kindOf, Tile } from '../../tiles.js';

/** In the order of their codes. There are no thin walls to the north or west, and there are two kinds of chip. */
export const TERRAIN: readonly Tile[] = [
  Tile.Floor,
  Tile.Wall,
  Tile.Ice,
  Tile.Dirt,
  Tile.FakeBlueWall,
  Tile.ForceNorth,
  Tile.ForceEast,
  Tile.ForceSouth,
  Tile.ForceWest,
  Tile.ForceRandom,
  Tile.IceSoutheast,
  Tile.IceSouthwest,
  Tile.IceNorthwest,
  Tile.IceNortheast,
  Tile.Teleport,
  Tile.IceBoots,
  Tile.FireBoots,
  Tile.ForceBoots,
  Tile.WaterBoots,
  Tile.Fire,
  Tile.Water,
  Tile.Thief,
  Tile.PopupWall,
  Tile.ToggleOpen,
  Tile.ToggleClosed,
  Tile.GreenButton,
  Tile.RedDoor,
  Tile.BlueDoor,
  Tile.YellowDoor,
  Tile.GreenDoor,
  Tile.RedKey,
  Tile.BlueKey,
  Tile.YellowKey,
  Tile.GreenKey,
  Tile.BlueButton,
  Tile.IcChip,
  Tile.Socket,
  Tile.Exit,
  Tile.AppearingWall,
  Tile.HiddenWall,
  Tile.Gravel,
  Tile.ThinWallEast,
  Tile.ThinWallSouth,
  Tile.ThinWallSoutheast,
  Tile.Bomb,
  Tile.Trap,
  Tile.BrownButton,
  Tile.CloneMachine,
  Tile.RedButton,
  Tile.IcChip,
  Tile.RealBlueWall,
  Tile.Hint,
];

/** The socket opens once all of these are collected. */
export const REQUIRED_CHIP = TERRAIN.indexOf(Tile.IcChip);
export const SPARE_CHIP = TERRAIN.lastIndexOf(Tile.IcChip);

/** By tile. One that the Lynx lacks becomes floor. */
export const TERRAIN_CODES = Uint8Array.from({ length: 256 }, (_, tile) => Math.max(0, TERRAIN.indexOf(tile)));

/** Numbered from 1. */
const KINDS: readonly Tile[] = [
  Tile.Chip,
  Tile.Bug,
  Tile.Paramecium,
  Tile.Fireball,
  Tile.Glider,
  Tile.Ball,
  Tile.Block,
  Tile.Tank,
  Tile.Walker,
  Tile.Blob,
  Tile.Teeth,
];
const FACINGS: readonly Direction[] = [Direction.North, Direction.East, Direction.South, Direction.West];
const ON_CLONE_MACHINE = 0x80;

export function actorCode(actor: Tile, terrain: Tile): number {
  const code = (KINDS.indexOf(kindOf(actor)) + 1) * FACINGS.length + FACINGS.indexOf(facingOf(actor));
  return terrain === Tile.CloneMachine ? code | ON_CLONE_MACHINE : code;
}

/** Undefined if the code means nothing. */
export function actorOf(code: number, terrain: Tile): Tile | undefined {
  const kind = KINDS[Math.floor((code & ~ON_CLONE_MACHINE) / FACINGS.length) - 1];
  const facing = FACINGS[code % FACINGS.length];
  if (kind !== Tile.Block) return kind === undefined ? undefined : kind + facing;
  return facing === Direction.North && terrain !== Tile.CloneMachine ? Tile.Block : Tile.CloneBlock + facing;
}
