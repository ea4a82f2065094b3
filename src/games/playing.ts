// What a player, a replay viewer or an animation needs of a game.
import type { Point } from '../grid/geometry.js';
import type { Grid } from '../grid/grid.js';

/** What a person asks for in one frame. */
export interface Control {
  readonly dx: -1 | 0 | 1;
  readonly dy: -1 | 0 | 1;
  readonly fire: boolean;
}

/** One level, being played. */
export interface Playing<Cave = unknown> {
  /** The map as it stands, to be drawn with the tiles of the level's scene. */
  readonly grid: Grid;
  /** The cell to keep in view. */
  readonly focus: Point;
  /** Frames played so far. */
  readonly frame: number;
  /** How long the last frame stays on screen, at the level's own speed. */
  readonly frameMs: number;
  readonly status: 'playing' | 'won' | 'lost';
  /** Plays one frame. A move is in the game's own code: see `moveOf`. */
  step(move: number): void;
  moveOf(control: Control): number;
  clone(): Playing<Cave>;
  /** A fingerprint of the map, the same on every machine. */
  digest(): number;
  /** Once it is won, the cave with this game added as a replay by that player. */
  recorded(player: string): Cave | undefined;
}

/** A stored replay that wins: the level at its start, and the moves to play on it. */
export interface Recording<Cave = unknown> {
  readonly start: Playing<Cave>;
  readonly moves: ArrayLike<number>;
}
