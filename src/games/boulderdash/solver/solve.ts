import { Random } from '../../../grid/random.js';
import { startPlay } from '../engine/engine.js';
import type { Start } from '../engine/start.js';
import type { Input } from '../input.js';
import { proveImpossible } from './proofs.js';
import { Search } from './search.js';
import { tidied } from './tidy.js';

type Verdict =
  | { readonly verdict: 'won'; readonly moves: Input[]; readonly simulated: number }
  | { readonly verdict: 'impossible' | 'unknown'; readonly reason: string; readonly simulated: number };

interface SolveOptions {
  /** Simulated frames, for the search and the tidying together. */
  readonly budget: number;
  readonly random?: Random;
  /** Search even if the level can be proved impossible, which is how the proofs are tested. */
  readonly withoutProofs?: boolean;
}

export function solveLevel(
  start: Start,
  { budget, random = new Random('solver'), withoutProofs }: SolveOptions,
): Verdict {
  const proof = withoutProofs ? undefined : proveImpossible(start);
  if (proof) return { verdict: 'impossible', reason: proof.reason, simulated: 0 };
  const search = new Search(startPlay(start), random);
  const born = search.startAfter([], budget);
  const moves = born && search.win([born], budget);
  if (!born || !moves) {
    const reason =
      born || search.spent >= budget
        ? `no win was found in ${search.spent} frames`
        : 'the solver found no living player to move';
    return { verdict: 'unknown', reason, simulated: search.spent };
  }
  return { verdict: 'won', moves: tidied(search, born, moves, budget), simulated: search.spent };
}
