// What the player needs, besides a `Playing`, of a game that is played move by move and has no clock.
import type { Point } from '../grid/geometry.js';

/** The moves of one attempt. A move lasts for as many frames as the level is `busy`. */
export interface Turns {
  /** The moves that have ended and changed something. */
  readonly moves: number;
  /** How many have been collected. */
  readonly prizes: number;
  readonly canUndo: boolean;
  /** Takes back the last move, even one that is under way or has lost the level. */
  undo(): void;
}

/** The moves to compare a win with. */
export type Par =
  /** `shortest` is proven. `stored` is the level's own solution, which may not be. */
  | { readonly basis: 'shortest' | 'stored'; readonly moves: number }
  | { readonly basis: 'impossible' | 'unknown'; readonly moves?: undefined };

export interface Puzzle {
  /** Tells this board from others. Its name, its place in the set and its solution are no part of it. */
  readonly key: string;
  /** In percent of the map's width and height. */
  readonly place?: Point;
  /** How many there are to collect. */
  readonly prizes: number;
  /** The first call searches, for a fraction of a second at most. */
  par(): Par;
}

/** A set whose levels stand on a map. */
export interface World {
  readonly levelsPerMap: number;
  /** What is collected, in lower case. An "s" makes the plural. */
  readonly prize: string;
  /** One for each cave. */
  readonly puzzles: readonly Puzzle[];
}
