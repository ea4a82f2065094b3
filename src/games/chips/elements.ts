// What a structure file calls the tiles, and which of them belong together.

import { STACK_SIGN, type StackFault } from '../../graph/vocabulary.js';
import type { Axis } from '../../grid/geometry.js';
import { SURFACES, Surface } from './engine/terrain.js';
import { bottomOf, Direction, isActor, isChip, stacked, TILE_COUNT, Tile, topOf } from './tiles.js';

/** Paints nothing. */
export const NONE = TILE_COUNT;
/** Under the Lynx rules he starts facing south, whatever his tile. */
export const PLAYER = Tile.Chip + Direction.South;

const FACINGS = ['NORTH', 'WEST', 'SOUTH', 'EAST'];

const MONSTERS = {
  BUG: Tile.Bug,
  FIREBALL: Tile.Fireball,
  BALL: Tile.Ball,
  TANK: Tile.Tank,
  GLIDER: Tile.Glider,
  TEETH: Tile.Teeth,
  WALKER: Tile.Walker,
  BLOB: Tile.Blob,
  PARAMECIUM: Tile.Paramecium,
};

function inFours(firsts: Readonly<Record<string, Tile>>): Record<string, Tile> {
  return Object.fromEntries(
    Object.entries(firsts).flatMap(([name, first]) =>
      FACINGS.map((facing, turn) => [`${name}_${facing}`, first + turn]),
    ),
  );
}

const TILES: Readonly<Record<string, number>> = {
  FLOOR: Tile.Floor,
  WALL: Tile.Wall,
  IC_CHIP: Tile.IcChip,
  CHIP: PLAYER,
  EXIT: Tile.Exit,
  SOCKET: Tile.Socket,
  WATER: Tile.Water,
  FIRE: Tile.Fire,
  DIRT: Tile.Dirt,
  GRAVEL: Tile.Gravel,
  BOMB: Tile.Bomb,
  THIEF: Tile.Thief,
  HINT: Tile.Hint,
  TELEPORT: Tile.Teleport,
  BLOCK: Tile.Block,
  ICE: Tile.Ice,
  ICE_SOUTHEAST: Tile.IceSoutheast,
  ICE_SOUTHWEST: Tile.IceSouthwest,
  ICE_NORTHWEST: Tile.IceNorthwest,
  ICE_NORTHEAST: Tile.IceNortheast,
  FORCE_NORTH: Tile.ForceNorth,
  FORCE_WEST: Tile.ForceWest,
  FORCE_SOUTH: Tile.ForceSouth,
  FORCE_EAST: Tile.ForceEast,
  FORCE_RANDOM: Tile.ForceRandom,
  RED_KEY: Tile.RedKey,
  BLUE_KEY: Tile.BlueKey,
  YELLOW_KEY: Tile.YellowKey,
  GREEN_KEY: Tile.GreenKey,
  RED_DOOR: Tile.RedDoor,
  BLUE_DOOR: Tile.BlueDoor,
  YELLOW_DOOR: Tile.YellowDoor,
  GREEN_DOOR: Tile.GreenDoor,
  WATER_BOOTS: Tile.WaterBoots,
  FIRE_BOOTS: Tile.FireBoots,
  ICE_BOOTS: Tile.IceBoots,
  FORCE_BOOTS: Tile.ForceBoots,
  GREEN_BUTTON: Tile.GreenButton,
  RED_BUTTON: Tile.RedButton,
  BROWN_BUTTON: Tile.BrownButton,
  BLUE_BUTTON: Tile.BlueButton,
  TOGGLE_OPEN: Tile.ToggleOpen,
  TOGGLE_CLOSED: Tile.ToggleClosed,
  TRAP: Tile.Trap,
  CLONE_MACHINE: Tile.CloneMachine,
  HIDDEN_WALL: Tile.HiddenWall,
  APPEARING_WALL: Tile.AppearingWall,
  POPUP_WALL: Tile.PopupWall,
  FAKE_BLUE_WALL: Tile.FakeBlueWall,
  REAL_BLUE_WALL: Tile.RealBlueWall,
  THIN_WALL_SOUTHEAST: Tile.ThinWallSoutheast,
  ...inFours({ THIN_WALL: Tile.ThinWallNorth, BLOCK: Tile.CloneBlock, ...MONSTERS }),
  NONE,
};

const ALIASES: Readonly<Record<string, number>> = {
  ...MONSTERS,
  ...inFours({ CHIP: Tile.Chip, CLONE_BLOCK: Tile.CloneBlock }),
  SPACE: Tile.Floor,
  PLAYER,
  COMPUTER_CHIP: Tile.IcChip,
  FLIPPERS: Tile.WaterBoots,
  SKATES: Tile.IceBoots,
  SUCTION_BOOTS: Tile.ForceBoots,
  CLONER: Tile.CloneMachine,
  BEAR_TRAP: Tile.Trap,
  SPY: Tile.Thief,
  RECESSED_WALL: Tile.PopupWall,
  TOGGLE_BUTTON: Tile.GreenButton,
  CLONE_BUTTON: Tile.RedButton,
  TRAP_BUTTON: Tile.BrownButton,
  TANK_BUTTON: Tile.BlueButton,
};

export const ELEMENT_NAMES: readonly string[] = Object.keys(TILES);
const BY_NAME = new Map(Object.entries({ ...TILES, ...ALIASES }));
const NAMES = new Map(Object.entries(TILES).map(([name, tile]) => [tile, name]));

export function findElement(name: string): number | undefined {
  return BY_NAME.get(name.toUpperCase());
}

function tileName(tile: number): string {
  return NAMES.get(isChip(tile) ? PLAYER : tile) ?? `TILE_${tile.toString(16).toUpperCase()}`;
}

export function nameOf(element: number): string {
  const [top, bottom] = [topOf(element), bottomOf(element)];
  return bottom === Tile.Floor ? tileName(top) : `${tileName(top)}${STACK_SIGN}${tileName(bottom)}`;
}

/** What lies in the cell once its actor has gone. */
export function terrainOf(element: number): Tile {
  return isActor(topOf(element)) ? bottomOf(element) : topOf(element);
}

/** That of the top tile. */
export function familyOf(element: number): string {
  return tileName(topOf(element)).replace(/_(NORTH|SOUTH|RANDOM|OPEN|CLOSED)?(EAST|WEST)?$/, '');
}

const FAMILY_NAMES = ELEMENT_NAMES.map((name) => familyOf(TILES[name]));

/** Wider than a family. Each has a code above `NONE`, in this order. */
const GROUPS: readonly (readonly [name: string, families: RegExp])[] = [
  ['KEY', /_KEY$/],
  ['DOOR', /_DOOR$/],
  ['BOOTS', /_BOOTS$/],
  ['BUTTON', /_BUTTON$/],
  ['BLUE_WALL', /_BLUE_WALL$/],
  ['MONSTER', new RegExp(`^(${Object.keys(MONSTERS).join('|')})$`)],
];
const FIRST_GROUP = NONE + 1;

export const FAMILIES: ReadonlyMap<string, number> = new Map([
  ...ELEMENT_NAMES.flatMap((name, index): [string, number][] =>
    name === FAMILY_NAMES[index] ? [] : [[FAMILY_NAMES[index], TILES[name]]],
  ),
  ...GROUPS.map(([name], index): [string, number] => [name, FIRST_GROUP + index]),
]);

/** The tiles that `needs` means by an element or a group's code. */
export function kinOf(need: number): { name: string; tiles: ReadonlySet<number> } {
  const [name, families] = GROUPS[need - FIRST_GROUP] ?? [familyOf(need), new RegExp(`^${familyOf(need)}$`)];
  return { name, tiles: new Set([...NAMES.keys()].filter((tile) => families.test(familyOf(tile)))) };
}

/** Only what the Lynx rules allow. */
export function stack(upper: number, lower: number): number | StackFault {
  const [top, bottom] = [nameOf(upper), nameOf(lower)];
  if (!isActor(upper)) {
    const hint = isActor(lower) ? `did you mean ${bottom}${STACK_SIGN}${top}?` : undefined;
    return { message: `${top} cannot lie on ${bottom}: only Chip, a block or a monster can`, hint };
  }
  if (isActor(topOf(lower)) || lower === NONE)
    return { message: `${top} cannot stand on ${bottom}, which is no terrain` };
  if (isChip(upper) && lower === Tile.CloneMachine) return { message: `${top} cannot stand on ${bottom}` };
  // Here a block's facing says where it goes, so a mirror has to turn it.
  const isAimed = SURFACES[lower] === Surface.Ice || [Tile.Trap, Tile.CloneMachine, Tile.Teleport].includes(lower);
  return stacked(upper === Tile.Block && isAimed ? Tile.CloneBlock : upper, lower);
}

function mirrorTable(one: string, other: string): number[] {
  return Array.from({ length: NONE + 1 }, (_, tile) => {
    const name = NAMES.get(tile) ?? '';
    return TILES[name.includes(one) ? name.replace(one, other) : name.replace(other, one)] ?? tile;
  });
}

const MIRRORED = { x: mirrorTable('WEST', 'EAST'), y: mirrorTable('NORTH', 'SOUTH') };

/** The thin wall in the southeast corner has no image, and stays as it is. */
export function mirrored(element: number, axis: Axis): number {
  return stacked(MIRRORED[axis][topOf(element)], MIRRORED[axis][bottomOf(element)]);
}
