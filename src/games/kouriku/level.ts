// The levels and worlds of Kouriku Snow. Plain data.
import type { Point, Size } from '../../grid/geometry.js';
import type { Tile } from './tile.js';

export const WORLD_LEVELS = 15;
export const LONGEST_SIDE = 64;
/** Of one level. The engine keeps them as the bits of one character. */
export const MOST_COLOURS = 16;

/** Of a world. */
export interface Header {
  readonly name: string;
  /** The text of the file, if it has more than its levels tell, such as comments. */
  readonly manuscript?: string;
}

export interface Level extends Size {
  readonly name: string;
  readonly author: string;
  readonly remark: string;
  /** The kinds that the level uses, standard or the user's, so that it can be played by itself. */
  readonly tiles: readonly Tile[];
  /** In reading order. Each is a stack of indices into `tiles`, topmost first; bare snow is an empty one. */
  readonly cells: readonly (readonly number[])[];
  /** The colours that start inactive. */
  readonly inactive: readonly string[];
  /** The best known, as a letter of `DIRECTIONS` for each move. */
  readonly solution?: string;
  /** Where it stands on the map of its world, in percent of the map's width and height. */
  readonly place?: Point;
}
