// What tiles are called in a `tiles` statement.
import { didYouMean } from '../../../../diagnostics/diagnostics.js';
import { DIRECTIONS, type Direction, kindOf, Tile } from '../../tiles.js';

/** By `Direction`. */
const COMPASS = ['north', 'west', 'south', 'east'];
/** In the order of the doors, and of the keys. */
const COLOURS = ['blue', 'red', 'green', 'yellow'];
const CORNERS = { southeast: 'se', southwest: 'sw', northwest: 'nw', northeast: 'ne' };
const FORCE_FLOORS = [Tile.ForceNorth, Tile.ForceWest, Tile.ForceSouth, Tile.ForceEast];

/** Codes that the MS game uses for itself. */
const COMBINATION = 0x20;
const CHIP_DROWNED = 0x33;
const CHIP_SWIMMING = 0x3c;
const FROM_CHIP_DROWNED = [
  ...['chip drowned', 'chip burned', 'chip bombed'],
  ...['unused 1', 'unused 2', 'unused 3', 'exiting', 'exit 1', 'exit 2'],
];

/** A tile and its names. The first name is the one that is written. */
type Naming = readonly [tile: number, ...names: string[]];

const CREATURES: readonly Naming[] = [
  [Tile.Chip, 'chip'],
  [Tile.Bug, 'bug', 'bee'],
  [Tile.Fireball, 'fireball', 'flame'],
  [Tile.Ball, 'ball'],
  [Tile.Tank, 'tank'],
  [Tile.Glider, 'glider', 'ghost'],
  [Tile.Teeth, 'teeth', 'frog'],
  [Tile.Walker, 'walker', 'dumbbell'],
  [Tile.Blob, 'blob'],
  [Tile.Paramecium, 'paramecium', 'centipede'],
];

function each(nouns: readonly string[], ...endings: string[]): string[] {
  return endings.flatMap((ending) => nouns.map((noun) => `${noun} ${ending}`));
}

function eitherWay(noun: string, ...adjectives: string[]): string[] {
  return adjectives.flatMap((adjective) => [`${adjective} ${noun}`, `${noun} ${adjective}`]);
}

function toggle(state: string): string[] {
  const nouns = ['toggle wall', 'toggle door'];
  return [...nouns.flatMap((noun) => eitherWay(noun, state)), `toggle ${state}`];
}

const THIN_WALL = ['wall', 'partition', 'blocked'];
const FORCE_FLOOR = ['force floor', 'force', 'slide floor', 'slide'];

const NAMINGS: readonly Naming[] = [
  [Tile.Floor, 'empty', 'floor'],
  [Tile.Wall, 'wall'],
  [Tile.IcChip, 'computer chip', 'ic chip'],
  [Tile.Water, 'water'],
  [Tile.Fire, 'fire'],
  [Tile.Dirt, 'dirt'],
  [Tile.Ice, 'ice'],
  [Tile.Gravel, 'gravel'],
  [Tile.Socket, 'socket'],
  [Tile.Exit, 'exit'],
  [Tile.Thief, 'thief', 'spy'],
  [Tile.Teleport, 'teleport'],
  [Tile.Bomb, 'bomb'],
  [Tile.Trap, 'beartrap', 'trap', 'bear trap'],
  [Tile.PopupWall, 'popup wall', 'pass once'],
  [Tile.Hint, 'hint button'],
  [Tile.CloneMachine, 'clone machine', 'cloner', 'cloning machine'],
  [Tile.Block, 'block', 'moveable block', 'movable block'],
  [Tile.HiddenWall, ...each(['invisible wall', 'inv wall'], 'permanent'), 'hidden wall'],
  [Tile.AppearingWall, ...each(['invisible wall', 'inv wall'], 'temporary'), 'invisible wall'],
  [Tile.FakeBlueWall, 'blue wall fake', 'blue block floor', 'blue block fake'],
  [Tile.RealBlueWall, 'blue wall real', 'blue block wall', 'blue block real'],
  [Tile.ToggleClosed, ...toggle('closed')],
  [Tile.ToggleOpen, ...toggle('open')],
  [Tile.GreenButton, ...eitherWay('button', 'green', 'toggle')],
  [Tile.RedButton, ...eitherWay('button', 'red', 'clone')],
  [Tile.BrownButton, ...eitherWay('button', 'brown', 'trap')],
  [Tile.BlueButton, ...eitherWay('button', 'blue', 'tank')],
  [Tile.WaterBoots, ...eitherWay('boots', 'water'), 'water shield', 'flippers'],
  [Tile.FireBoots, ...eitherWay('boots', 'fire'), 'fire shield'],
  [Tile.IceBoots, ...eitherWay('boots', 'ice'), 'spiked shoes', 'spike shoes', 'skates', 'ice skates'],
  [Tile.ForceBoots, ...eitherWay('boots', 'force', 'slide'), 'magnet', 'suction boots'],
  [Tile.ThinWallSoutheast, ...each(THIN_WALL, 'southeast', 'se')],
  [Tile.ForceRandom, ...each(FORCE_FLOOR, 'random', 'any'), 'random slide floor'],
  ...Object.entries(CORNERS).map(
    ([corner, short], index): Naming => [
      Tile.IceSoutheast + index,
      ...each(['ice corner', 'ice wall'], corner, short),
      `ice ${short}`,
    ],
  ),
  ...COLOURS.flatMap((colour, index): Naming[] => [
    [Tile.BlueDoor + index, ...eitherWay('door', colour)],
    [Tile.BlueKey + index, ...eitherWay('key', colour)],
  ]),
  ...COMPASS.flatMap((point, facing): Naming[] => [
    [Tile.ThinWallNorth + facing, ...each(THIN_WALL, point)],
    [FORCE_FLOORS[facing], ...each(FORCE_FLOOR, point)],
    [Tile.CloneBlock + facing, ...each(['block', 'cloning block'], point)],
    [CHIP_SWIMMING + facing, `(chip swimming ${point})`, `(chip swimming ${point[0]})`],
    ...CREATURES.map(([kind, ...nouns]): Naming => [kind + facing, ...each(nouns, point)]),
  ]),
  [COMBINATION, '(combination)'],
  ...FROM_CHIP_DROWNED.map((name, index): Naming => [CHIP_DROWNED + index, `(${name})`]),
];

const TILE_OF_NAME = new Map(NAMINGS.flatMap(([tile, ...names]) => names.map((name) => [name, tile] as const)));
const NAME_OF_TILE = new Map(NAMINGS.map(([tile, name]) => [tile, name]));

/** c4's manual lists these, though c4 refuses them. They take no part in prefixes, which stay as c4 reads them. */
const MANUAL_ONLY = new Map([
  ['hidden wall permanent', Tile.HiddenWall],
  ['hidden wall temporary', Tile.AppearingWall],
]);

/** The second character of each symbol that a group defines, and its tile. */
type Group = readonly (readonly [suffix: string, tile: number])[];

const GROUPS = new Map<string, Group>([
  ['door', COLOURS.map((colour, index) => [colour[0], Tile.BlueDoor + index])],
  ['key', COLOURS.map((colour, index) => [colour[0], Tile.BlueKey + index])],
  ...CREATURES.flatMap(([kind, ...nouns]) =>
    nouns.map((noun): [string, Group] => [noun, DIRECTIONS.map((facing) => [facingLetter(facing), kind + facing])]),
  ),
]);

export function facingLetter(facing: Direction): string {
  return COMPASS[facing][0];
}

export function groupNamed(name: string): Group | undefined {
  return GROUPS.get(name);
}

/** The name that defines all four facings of a monster, or of Chip. */
export function groupNameOf(creature: number): string | undefined {
  return CREATURES.find(([kind]) => kind === kindOf(creature))?.[1];
}

export function nameOf(tile: number): string {
  return NAME_OF_TILE.get(tile) ?? `0x${tile.toString(16).toUpperCase()}`;
}

/** All that a name in lower case may mean: one tile if it is exact, or else each tile that has a name starting so. */
export function tilesNamed(name: string): number[] {
  const exact = /^0x[0-9a-f]{2}$/.test(name) ? Number(name) : (TILE_OF_NAME.get(name) ?? MANUAL_ONLY.get(name));
  if (exact !== undefined) return [exact];
  const tiles = new Set<number>();
  for (const [known, tile] of TILE_OF_NAME) if (known.startsWith(name)) tiles.add(tile);
  return [...tiles];
}

export function suggestName(name: string): string | undefined {
  return didYouMean(name, [...TILE_OF_NAME.keys(), ...GROUPS.keys()]);
}
