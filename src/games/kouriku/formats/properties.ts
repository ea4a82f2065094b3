// The properties of a tile, under the names that files give them and in the order that they are written.
import { ALIGNMENTS, COLLECT_ROLES, DIR_TYPES, DIRECTIONS, type PlayTile, STOP_TYPES, type Tile } from '../tile.js';
import { CHARACTER, COLOUR, COLOURS, choice, FLAG, MOVEMENT, TEXT, type Value } from './values.js';

interface TileProperty {
  readonly name: string;
  readonly field: keyof PlayTile | 'stopType';
  readonly value: Value<unknown>;
  /** How its lack is written, if not as `none`. */
  readonly absent?: string;
}

/** An empty one is none. */
const DESCRIPTION: Value<string> = { ...TEXT, read: (property, report) => TEXT.read(property, report) || undefined };

const COMMON: readonly TileProperty[] = [
  { name: 'Description', field: 'description', value: DESCRIPTION, absent: '""' },
  { name: 'Character', field: 'character', value: CHARACTER },
  { name: 'Colour', field: 'colour', value: COLOUR },
  { name: 'Switches', field: 'switches', value: COLOURS },
];

export const PROPERTIES: Readonly<Record<Tile['sort'], readonly TileProperty[]>> = {
  play: [
    ...COMMON,
    { name: 'Moving', field: 'moving', value: choice(['stop', 'push', ...DIRECTIONS]) },
    { name: 'Liveable', field: 'liveable', value: FLAG },
    { name: 'Moveable', field: 'moveable', value: FLAG },
    { name: 'GivesDirections', field: 'givesDirections', value: FLAG },
    { name: 'ForceDirections', field: 'forceDirections', value: FLAG },
    { name: 'PointAt', field: 'pointAt', value: choice(DIRECTIONS, { orNone: true }) },
    { name: 'Alignment', field: 'alignment', value: choice(ALIGNMENTS) },
    { name: 'Murderer', field: 'murderer', value: FLAG },
    { name: 'Suicidal', field: 'suicidal', value: FLAG },
    { name: 'Important', field: 'important', value: FLAG },
    { name: 'Collect', field: 'collect', value: choice(COLLECT_ROLES) },
    { name: 'DirType', field: 'dirType', value: choice(DIR_TYPES) },
    { name: 'Movement', field: 'movement', value: MOVEMENT },
    { name: 'InTheWay', field: 'inTheWay', value: FLAG },
  ],
  wall: [...COMMON, { name: 'StopType', field: 'stopType', value: choice(STOP_TYPES) }],
};

export const KEYWORDS: Readonly<Record<Tile['sort'], string>> = { play: 'PlayTile', wall: 'WallTile' };

export const SPRITES = [
  { name: 'Sprite', field: 'sprite' },
  { name: 'InactiveSprite', field: 'inactiveSprite' },
  { name: 'OpenSprite', field: 'openSprite' },
] as const;

export type Sprites = Pick<Tile, (typeof SPRITES)[number]['field']>;
