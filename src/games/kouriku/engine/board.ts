// What never changes while a level is played.
import type { Size } from '../../../grid/geometry.js';
import type { Level } from '../level.js';
import { coloursOf, type Direction, isMobile, type PlayTile, type Tile, type WallTile } from '../tile.js';

/** Stands among cells for beyond the edge, and for a tile that has been removed. */
export const NOWHERE = -1;

/** A kind of tile, with its colours as masks. */
export interface Kind<Of extends Tile = PlayTile> {
  /** Its place in the level's `tiles`. */
  readonly index: number;
  readonly tile: Of;
  readonly colour: number;
  readonly switches: number;
  readonly isMobile: boolean;
}

export class Board implements Size {
  readonly width: number;
  readonly height: number;
  /** The colours that tiles have or switch, in the order of their bits. */
  readonly colours: readonly string[];
  /** By index. Those of WallTiles are missing. */
  readonly kinds: Kind[] = [];
  /** By cell. */
  readonly walls: readonly (readonly Kind<WallTile>[])[];

  constructor({ width, height, tiles, cells }: Level) {
    this.width = width;
    this.height = height;
    this.colours = coloursOf(tiles);
    const wallKinds: Kind<WallTile>[] = [];
    tiles.forEach((tile, index) => {
      const masks = { index, colour: this.maskOf([tile.colour ?? '']), switches: this.maskOf(tile.switches) };
      if (tile.sort === 'play') this.kinds[index] = { ...masks, tile, isMobile: isMobile(tile) };
      else wallKinds[index] = { ...masks, tile, isMobile: false };
    });
    this.walls = cells.map((stack) => stack.flatMap((index) => wallKinds[index] ?? []));
  }

  maskOf(colours: readonly string[]): number {
    return this.colours.reduce((mask, colour, bit) => (colours.includes(colour) ? mask | (1 << bit) : mask), 0);
  }

  /** How many cells lie between this one and the edge. */
  roomAhead(cell: number, direction: Direction): number {
    const x = cell % this.width;
    const y = (cell - x) / this.width;
    if (direction === 'N') return y;
    if (direction === 'W') return x;
    return direction === 'S' ? this.height - 1 - y : this.width - 1 - x;
  }

  ahead(cell: number, direction: Direction): number {
    if (this.roomAhead(cell, direction) === 0) return NOWHERE;
    if (direction === 'N') return cell - this.width;
    if (direction === 'S') return cell + this.width;
    return direction === 'W' ? cell - 1 : cell + 1;
  }
}
