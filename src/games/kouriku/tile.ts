// A kind of tile is a set of property values, and nothing else. Plain data.
import type { Art, Palette } from '../../pixels/pixel-art.js';

/** Clockwise. */
export const DIRECTIONS = ['N', 'E', 'S', 'W'] as const;
export const ALIGNMENTS = ['neutral', 'hero', 'enemy'] as const;
export const COLLECT_ROLES = ['no', 'collector', 'collectable', 'collectwait', 'collectmewait'] as const;
export const DIR_TYPES = ['pid', 'flame', 'block'] as const;
export const STOP_TYPES = ['wall', 'sticky', 'hole'] as const;

export type Direction = (typeof DIRECTIONS)[number];
export type CollectRole = (typeof COLLECT_ROLES)[number];

/** A block that is `push` takes a direction from another tile; one that is `stop` does not. */
export type Motion = Direction | 'stop' | 'push';

export interface Sprite {
  readonly art: Art;
  readonly palette: Palette;
}

interface TileBase {
  /** Its `Type`, in upper case. The engine never reads it. */
  readonly name: string;
  /** While its colour is inactive, a tile is as good as absent. */
  readonly colour?: string;
  /** The colours that it toggles when a tile arrives on it. */
  readonly switches: readonly string[];
  /** What stands for it in a map, unless a legend says otherwise. */
  readonly character?: string;
  readonly description?: string;
  readonly sprite?: Sprite;
  /** While its colour is inactive. */
  readonly inactiveSprite?: Sprite;
  /** In the second stage of collecting, when an exit has opened. */
  readonly openSprite?: Sprite;
}

export interface PlayTile extends TileBase {
  readonly sort: 'play';
  /** When the level starts. */
  readonly moving: Motion;
  readonly liveable: boolean;
  readonly moveable: boolean;
  readonly givesDirections: boolean;
  readonly forceDirections: boolean;
  readonly pointAt?: Direction;
  readonly alignment: (typeof ALIGNMENTS)[number];
  readonly murderer: boolean;
  readonly suicidal: boolean;
  readonly important: boolean;
  readonly collect: CollectRole;
  readonly dirType: (typeof DIR_TYPES)[number];
  /** The directions that another tile may order it in. */
  readonly movement: readonly Direction[];
  readonly inTheWay: boolean;
}

/** It is `Colourful` if it has a colour. */
export interface WallTile extends TileBase {
  readonly sort: 'wall';
  readonly stopType: (typeof STOP_TYPES)[number];
}

export type Tile = PlayTile | WallTile;

export type Property = keyof PlayTile | keyof WallTile;

/** The properties that bear on play. The keys of players' profiles depend on this list and its order. */
export const BEHAVIOUR: readonly Property[] = [
  'colour',
  'switches',
  'stopType',
  'moving',
  'liveable',
  'moveable',
  'givesDirections',
  'forceDirections',
  'pointAt',
  'alignment',
  'murderer',
  'suicidal',
  'important',
  'collect',
  'dirType',
  'movement',
  'inTheWay',
];

/** What a definition leaves unsaid: scenery that does nothing. */
export const PLAIN_PLAY_TILE: Omit<PlayTile, 'name'> = {
  sort: 'play',
  switches: [],
  moving: 'stop',
  liveable: false,
  moveable: false,
  givesDirections: false,
  forceDirections: false,
  alignment: 'neutral',
  murderer: false,
  suicidal: false,
  important: false,
  collect: 'no',
  dirType: 'pid',
  movement: DIRECTIONS,
  inTheWay: false,
};

export const PLAIN_WALL_TILE: Omit<WallTile, 'name'> = { sort: 'wall', switches: [], stopType: 'wall' };

/** Whether the tile can ever leave its cell. */
export function isMobile({ moveable, dirType, moving }: PlayTile): boolean {
  return moveable || dirType === 'block' || isDirection(moving);
}

/** The colours that the tiles have or switch. */
export function coloursOf(tiles: readonly Tile[]): string[] {
  return [...new Set(tiles.flatMap(({ colour, switches }) => [colour ?? [], switches].flat()))];
}

export function isDirection(motion: string): motion is Direction {
  return motion === 'N' || motion === 'E' || motion === 'S' || motion === 'W';
}

export const OPPOSITE: Readonly<Record<Direction, Direction>> = { N: 'S', E: 'W', S: 'N', W: 'E' };
