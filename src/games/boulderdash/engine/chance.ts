// Draws from the main generator, as GLib makes them.
import type { State } from './state.js';

const MILLION = 1_000_000;
/** Outputs from here up would favour small results, so they are discarded. */
const FIRST_BIASED = 4_294_000_000;
const COIN_BIT = 1 << 15;

function nextOutput(state: State): number {
  return state.tape.at(state.tapePlace++);
}

export function drawMillionths(state: State): number {
  let output = nextOutput(state) >>> 0;
  while (output >= FIRST_BIASED) output = nextOutput(state) >>> 0;
  return (output % MILLION) | 0;
}

/** Uses up a draw even if the outcome is certain. */
export function chance(state: State, millionths: number): boolean {
  return drawMillionths(state) < millionths;
}

/** `limit` is a power of two. */
export function drawBelow(state: State, limit: number): number {
  return nextOutput(state) & (limit - 1);
}

export function tossHeads(state: State): boolean {
  return (nextOutput(state) & COIN_BIT) !== 0;
}
