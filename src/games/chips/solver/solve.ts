import { PLAIN_LUCK, startPlay } from '../engine/start.js';
import type { Level, Solution } from '../level.js';
import { recordSolution } from '../replay.js';
import { Atlas } from './atlas.js';
import { Pilot } from './pilot.js';
import { disprove } from './proofs.js';
import { findWin } from './search.js';
import { tidied } from './tidy.js';

type Verdict =
  | { readonly verdict: 'won'; readonly solution: Solution; readonly simulated: number }
  | { readonly verdict: 'impossible' | 'unknown'; readonly reason: string; readonly simulated: number };

interface SolveOptions {
  /** Simulated ticks, for the search and the tidying together. Planning is charged in ticks too. */
  readonly budget: number;
}

/** Tidying may take as long as the search did, and at least this long. */
const TIDYING_TICKS = 60_000;

/** Plays by the Lynx rules, whatever the level's own. */
export function solveLevel(level: Level, { budget }: SolveOptions): Verdict {
  const proof = disprove(level);
  if (proof) return { verdict: 'impossible', reason: proof, simulated: 0 };
  const start = startPlay(level, PLAIN_LUCK);
  const pilot = new Pilot(start, new Atlas(start));
  // The last errand may run a little over.
  const simulated = (): number => Math.min(pilot.spent, budget);
  pilot.limit = budget;
  const win = findWin(pilot);
  if (!win) {
    const end = simulated() < budget ? ', and the solver has nothing more to try' : '';
    return { verdict: 'unknown', reason: `no win was found in ${simulated()} ticks${end}`, simulated: simulated() };
  }
  pilot.limit = Math.min(budget, pilot.spent + Math.max(pilot.spent, TIDYING_TICKS));
  const solution = recordSolution(level, PLAIN_LUCK, tidied(pilot, win));
  if (!solution) throw new Error(`The solver's win of "${level.title}" did not play again`);
  return { verdict: 'won', solution, simulated: simulated() };
}
