import type { Box, Point, Size } from '../grid/geometry.js';
import type { Grid } from '../grid/grid.js';

/** Red, green, blue and alpha, a byte each, in reading order. */
export interface Picture extends Size {
  readonly pixels: Uint8ClampedArray<ArrayBuffer>;
}

/** A game's sprites, in the colours of one cave. */
export interface TileSet {
  /** The side of a sprite, in pixels. */
  readonly size: number;
  /** `phase` counts the steps of an animation, meant for about eight a second. A still picture leaves it out. */
  sprite(element: number, phase?: number): Picture;
  /** The same with no ground behind it, for a thing that passes over others. Without this, `sprite` serves. */
  cutout?(element: number, phase?: number): Picture;
}

/** All that is needed to draw one level. */
export interface Scene {
  readonly grid: Grid;
  readonly tiles: TileSet;
  /** The tile for an element's name, if the game's vocabulary numbers them otherwise. */
  tileNamed?(name: string): number;
  /** The part that a picture shows, if the map has a dead margin. */
  readonly visible?: Box;
  /** The cells that the player passes on the way to a win, in order. Empty if no win is known. */
  readonly route: readonly Point[];
  /** In a game of slides, the route move by move. */
  readonly slides?: readonly Slide[];
  /** The rooms of a mission, in order. They are named where the route is shown. */
  readonly stages?: readonly { readonly name: string; readonly box: Box; readonly optional: boolean }[];
}

export interface Slide {
  /** The direction that was pressed, as a step. */
  readonly pressed: Point;
  /** From the cell that it starts in, which is the only one if the player stays put. */
  readonly cells: readonly Point[];
}
