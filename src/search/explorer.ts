// What the searches over macro moves have in common.
import type { Appraisal } from './archive.js';

/** A game in progress that the search can save, load and play on. */
export interface Explorer<State> {
  /** Frames simulated so far, by all lines of play together. */
  readonly spent: number;
  /** A copy of the game as it stands, in `into` if given. */
  save(into?: State): State;
  load(state: State): void;
  /** Plays one macro move. */
  advance(): void;
  /** Whether it is in the middle of a plan, which is worth going on with whatever the score. */
  readonly isBusy?: boolean;
  /** Undefined if there is no point in going on from here. */
  appraise(): Appraisal | undefined;
  /** The moves played since the last `load` or `takeMoves`. */
  takeMoves(): readonly number[];
  /** Whether the search should end, because the game is won or the budget is spent. */
  isOver(): boolean;
}

/** The moves that lead to a state. States share the part that they have in common. */
export interface Trail {
  readonly before: Trail | undefined;
  readonly moves: readonly number[];
}

export interface Start<State> {
  readonly state: State;
  readonly trail: Trail;
}

export function movesOf(trail: Trail): number[] {
  const parts: (readonly number[])[] = [];
  for (let part: Trail | undefined = trail; part; part = part.before) parts.push(part.moves);
  return parts.reverse().flat();
}

/** Stirs a number into a key. The result fits in 30 bits, which V8 keeps unboxed. */
export function mix(key: number, value: number): number {
  const stirred = Math.imul(key ^ value, 0x2c1b3c6d) + 0x297a2d39;
  return (stirred ^ (stirred >>> 15)) & 0x3fffffff;
}
