import type { Game, Proof } from '../games/game.js';
import type { Tally } from './tally.js';
import type { Outcome, Proven } from './trial.js';

export interface KeptCave extends Proof<unknown> {
  /** Its place among the kept caves, from 1. */
  readonly index: number;
  readonly seed: string;
  readonly name: string;
}

interface Collection {
  readonly game: Game;
  /** How many caves to keep: at least 1. */
  readonly count: number;
  /** Is told of every candidate that is looked at. */
  readonly tally: Tally;
  readonly onProgress?: (tally: Tally) => void;
}

/** How many candidates a run may draw unless the user says otherwise. */
export function defaultAttempts(count: number): number {
  return Math.max(200, 50 * count);
}

/**
 * Keeps the proven caves that repeat no earlier one. All that depends on a run's earlier candidates happens here, so
 * outcomes that arrive in the order of their numbers give the same caves wherever they were tried.
 */
export async function* collect(
  outcomes: AsyncIterable<Outcome> | Iterable<Outcome>,
  { game, count, tally, onProgress }: Collection,
): AsyncGenerator<KeptCave> {
  const fingerprints = new Set<number>();
  const namesakes = new Map<string, number>();

  // A player picks a cave by its name, so the second "Dens" becomes "Dens 2".
  const keep = ({ cave, seed, measures }: Proven): KeptCave => {
    const { name: given, remark } = game.describe(cave);
    const nth = (namesakes.get(given) ?? 0) + 1;
    namesakes.set(given, nth);
    const name = nth === 1 ? given : `${given} ${nth}`;
    return { index: tally.kept, seed, name, measures, cave: game.relabel(cave, { name, remark }) };
  };

  for await (const outcome of outcomes) {
    if (outcome.kind === 'rejected') {
      tally.reject(outcome);
    } else if (fingerprints.has(outcome.fingerprint)) {
      tally.reject({ reason: 'duplicate', advice: 'the generator has few different maps; give it more to roll' });
    } else {
      fingerprints.add(outcome.fingerprint);
      tally.keep();
      yield keep(outcome);
    }
    onProgress?.(tally);
    if (tally.kept >= count) return;
  }
}
