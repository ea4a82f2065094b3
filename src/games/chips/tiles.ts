// The tiles of Chip's Challenge, numbered as in a .dat file.

/** In the order of the tiles that come in fours, which runs anticlockwise. */
export const enum Direction {
  North,
  West,
  South,
  East,
}

export const DIRECTIONS: readonly Direction[] = [Direction.North, Direction.West, Direction.South, Direction.East];

/** A tile with a facing is listed facing north; add a `Direction` for the others. */
export const enum Tile {
  Floor = 0x00,
  Wall = 0x01,
  IcChip = 0x02,
  Water = 0x03,
  Fire = 0x04,
  /** Stays unseen. */
  HiddenWall = 0x05,
  /** Thin walls are named for their closed edges. */
  ThinWallNorth = 0x06,
  ThinWallWest = 0x07,
  ThinWallSouth = 0x08,
  ThinWallEast = 0x09,
  Block = 0x0a,
  Dirt = 0x0b,
  Ice = 0x0c,
  ForceSouth = 0x0d,
  /** A block with a facing, as a clone machine needs. */
  CloneBlock = 0x0e,
  ForceNorth = 0x12,
  ForceEast = 0x13,
  ForceWest = 0x14,
  Exit = 0x15,
  BlueDoor = 0x16,
  RedDoor = 0x17,
  GreenDoor = 0x18,
  YellowDoor = 0x19,
  /** Ice corners are named for their open edges. */
  IceSoutheast = 0x1a,
  IceSouthwest = 0x1b,
  IceNorthwest = 0x1c,
  IceNortheast = 0x1d,
  FakeBlueWall = 0x1e,
  RealBlueWall = 0x1f,
  Thief = 0x21,
  Socket = 0x22,
  GreenButton = 0x23,
  RedButton = 0x24,
  ToggleClosed = 0x25,
  ToggleOpen = 0x26,
  BrownButton = 0x27,
  BlueButton = 0x28,
  Teleport = 0x29,
  Bomb = 0x2a,
  Trap = 0x2b,
  /** Shows itself when Chip bumps into it. */
  AppearingWall = 0x2c,
  Gravel = 0x2d,
  PopupWall = 0x2e,
  Hint = 0x2f,
  ThinWallSoutheast = 0x30,
  CloneMachine = 0x31,
  ForceRandom = 0x32,
  /** Meant only as a picture of Chip in the water. */
  Swimmer = 0x3c,
  Bug = 0x40,
  Fireball = 0x44,
  Ball = 0x48,
  Tank = 0x4c,
  Glider = 0x50,
  Teeth = 0x54,
  Walker = 0x58,
  Blob = 0x5c,
  Paramecium = 0x60,
  BlueKey = 0x64,
  RedKey = 0x65,
  GreenKey = 0x66,
  YellowKey = 0x67,
  WaterBoots = 0x68,
  FireBoots = 0x69,
  IceBoots = 0x6a,
  ForceBoots = 0x6b,
  Chip = 0x6c,
}

/** Codes from here up mean nothing. */
export const TILE_COUNT = 0x70;

const FACINGS = 4;

export function isChip(tile: number): boolean {
  return tile >= Tile.Chip && tile < Tile.Chip + FACINGS;
}

export function isMonster(tile: number): boolean {
  return tile >= Tile.Bug && tile < Tile.Paramecium + FACINGS;
}

export function isBlock(tile: number): boolean {
  return tile === Tile.Block || (tile >= Tile.CloneBlock && tile < Tile.CloneBlock + FACINGS);
}

/** Chip, a monster or a block. All else is terrain, keys and boots included. */
export function isActor(tile: number): boolean {
  return isChip(tile) || isMonster(tile) || isBlock(tile);
}

/** Tile World also plays a swimmer as a monster, which never moves of its own will. To c4 and the Lynx it is none. */
export function isActorInPlay(tile: number): boolean {
  return isActor(tile) || (tile >= Tile.Swimmer && tile < Tile.Swimmer + FACINGS);
}

export function isMonsterInPlay(tile: number): boolean {
  return isActorInPlay(tile) && !isChip(tile) && !isBlock(tile);
}

/** A plain block faces north. */
export function facingOf(actor: number): Direction {
  if (actor === Tile.Block) return Direction.North;
  return isBlock(actor) ? actor - Tile.CloneBlock : actor % FACINGS;
}

/** The actor's tile without its facing. Every block gives `Tile.Block`. */
export function kindOf(actor: number): Tile {
  return isBlock(actor) ? Tile.Block : actor - facingOf(actor);
}

/** Both layers of a cell as one element, for a `Grid`. A tile on plain floor is its own element. */
export function stacked(top: number, bottom: number): number {
  return top | (bottom << 8);
}

export function topOf(element: number): Tile {
  return element & 0xff;
}

export function bottomOf(element: number): Tile {
  return element >> 8;
}
