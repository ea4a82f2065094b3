// Nothing is random and positions are few, so every one is tried: a solution is the shortest, and none is a proof.
import { findShortest, WON } from '../../search/shortest.js';
import { settle, slide, startPlay } from './engine/engine.js';
import { positionOf, restore } from './engine/position.js';
import type { Level } from './level.js';
import { lossOf } from './replay.js';
import { DIRECTIONS } from './tile.js';

type Verdict = { readonly simulated: number; readonly positions: number } & (
  | { readonly verdict: 'won'; readonly solution: string }
  | { readonly verdict: 'impossible' | 'unknown'; readonly reason: string }
);

/** `budget` counts steps, in each of which every moving tile moves one cell. On a crowded board a step counts as several. */
export function solveLevel(level: Level, { budget }: { readonly budget: number }): Verdict {
  const state = startPlay(level);
  settle(state);
  const opening = { simulated: state.clock, positions: 1 };
  if (state.status === 'won') return { verdict: 'won', solution: '', ...opening };
  if (state.status !== 'playing') {
    return { verdict: 'impossible', reason: `${lossOf(state)} before the first move`, ...opening };
  }
  const result = findShortest({
    start: positionOf(state),
    moves: DIRECTIONS,
    play(position, direction) {
      restore(state, position);
      slide(state, direction);
      if (state.status === 'won') return WON;
      return state.status === 'playing' ? positionOf(state) : undefined;
    },
    isSpent: () => state.effort >= budget,
  });
  const { positions } = result;
  const figures = { simulated: state.clock, positions };
  if (result.end === 'won') return { verdict: 'won', solution: result.moves.join(''), ...figures };
  const count = `${positions.toLocaleString('en-US')} position${positions === 1 ? '' : 's'}`;
  if (result.end === 'exhausted') {
    return { verdict: 'impossible', reason: `no move wins from the ${count} that can be reached`, ...figures };
  }
  return { verdict: 'unknown', reason: `the ${result.end} ran out after ${count}`, ...figures };
}
