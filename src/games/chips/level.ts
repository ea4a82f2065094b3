// A level set of Chip's Challenge, as all of its formats share it. Plain data.
import type { Point, Size } from '../../grid/geometry.js';
import type { Direction } from './tiles.js';

export const SIDE = 32;
export const CELLS = SIDE * SIDE;
export const MAP_SIZE: Size = { width: SIDE, height: SIDE };
export const TICKS_PER_SECOND = 20;

export type Ruleset = 'lynx' | 'ms';

export const RULESET_NAMES: Readonly<Record<Ruleset, string>> = { lynx: 'Lynx', ms: 'MS' };

export interface Header {
  readonly ruleset: Ruleset;
  /** Those of a text source or a .dac file, each without its mark. */
  readonly comments?: readonly string[];
}

/** From a brown button to a trap, or from a red one to a clone machine. A file may point either end anywhere. */
export interface Wire {
  readonly from: Point;
  readonly to: Point;
}

/** One of a .dat file's optional fields. */
export interface OptionalField {
  readonly id: number;
  readonly data: Uint8Array;
}

export interface Level {
  /** The set's, repeated here since a level is played without its header. */
  readonly ruleset: Ruleset;
  /** Absent in a new level, which takes the number of its place in the set. */
  readonly number?: number;
  readonly title: string;
  readonly password: string;
  /** Empty if there is none, as is the author. */
  readonly hint: string;
  readonly author: string;
  /** For a generated level, how to draw it again. No player is shown it. */
  readonly remark?: string;
  /** Those of its part of a text source, each without its mark. */
  readonly comments?: readonly string[];
  /** Why Tile World may play another level than this one. Nothing can then be proved of it. */
  readonly doubt?: string;
  /** 0 means untimed. */
  readonly seconds: number;
  /** How many chips open the socket. */
  readonly chips: number;
  /** Tiles in reading order. What an actor stands on is in `bottom`. */
  readonly top: Uint8Array;
  readonly bottom: Uint8Array;
  readonly traps: readonly Wire[];
  readonly cloners: readonly Wire[];
  /** The order in which monsters move. Only the MS rules read it. */
  readonly creatures: readonly Point[];
  /** Those that nothing above stands for, in the file's order. */
  readonly fields: readonly OptionalField[];
  readonly solution?: Solution;
}

/** The keys that are down, as a mask: two make a diagonal. From 16 up, it is a mouse click under the MS rules. */
export const enum Input {
  None = 0,
  North = 1,
  West = 2,
  South = 4,
  East = 8,
}

export function inputOf(direction: Direction): Input {
  return 1 << direction;
}

export interface Move {
  readonly tick: number;
  readonly input: Input;
}

/** All that is left to chance when a level starts. */
export interface Luck {
  /** Of the generator that steers blobs. */
  readonly seed: number;
  /** From 0 to 7. It decides on which ticks teeth move. */
  readonly stepping: number;
  /** The direction that the random force floors turn on from. */
  readonly randomForce: Direction;
}

/** A record of a .tws file. */
export interface Solution extends Luck {
  /** One more than the tick on which Chip reaches the exit. */
  readonly ticks: number;
  /** In the order of their ticks. */
  readonly moves: readonly Move[];
}

export function cellAt({ x, y }: Point): number {
  return y * SIDE + x;
}
