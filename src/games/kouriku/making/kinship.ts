// Which tiles are forms of one another.
import type { Axis } from '../../../grid/geometry.js';
import { BEHAVIOUR, coloursOf, DIRECTIONS, type Direction, isDirection, type Tile } from '../tile.js';

const FACINGS = ['NORTH', 'EAST', 'SOUTH', 'WEST', ...DIRECTIONS];

/** A mirror that reverses an axis, or that lets the two trade places. */
export type Mirror = Axis | 'diagonal';

const IMAGES: Readonly<Record<Mirror, Readonly<Record<Direction, Direction>>>> = {
  x: { N: 'N', E: 'W', S: 'S', W: 'E' },
  y: { N: 'S', E: 'E', S: 'N', W: 'W' },
  diagonal: { N: 'W', E: 'S', S: 'E', W: 'N' },
};

/** The name that a tile shares with its other facings: `ARROW` for `ARROW_NORTH`. */
export function unturnedName(tile: Tile): string {
  const hasFacing =
    tile.sort === 'play' &&
    (tile.pointAt !== undefined || isDirection(tile.moving) || tile.movement.length < DIRECTIONS.length);
  return hasFacing ? withoutWords(tile.name, FACINGS) : tile.name;
}

/** The name that it shares with its other colours too: `GATE` for `RED_GATE`. */
export function familyName(tile: Tile): string {
  const colours = coloursOf([tile]).map((colour) => colour.toUpperCase());
  return withoutWords(unturnedName(tile), colours);
}

function withoutWords(name: string, words: readonly string[]): string {
  const kept = name.split('_').filter((word) => !words.includes(word));
  return kept.join('_') || name;
}

/** The tile that acts as this one's mirror image, or itself if there is none. One of its own family comes first. */
export function mirrorTwin(tile: Tile, axis: Mirror, tiles: readonly Tile[]): Tile {
  const image = conductOf(tile, axis);
  if (image === conductOf(tile)) return tile;
  const twins = tiles.filter((other) => conductOf(other) === image);
  return twins.find((twin) => unturnedName(twin) === unturnedName(tile)) ?? twins[0] ?? tile;
}

/** All that the engine reads of a tile, as seen in a mirror if an axis is given. */
function conductOf(tile: Tile, axis?: Mirror): string {
  const turned = (motion: string): string => (axis && isDirection(motion) ? IMAGES[axis][motion] : motion);
  const facings = tile.sort === 'play' && {
    moving: turned(tile.moving),
    pointAt: tile.pointAt && turned(tile.pointAt),
    movement: tile.movement.map(turned).sort(),
  };
  return JSON.stringify({ ...tile, ...facings }, [...BEHAVIOUR]);
}
