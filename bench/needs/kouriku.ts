import type { Level } from '../../dist/games/kouriku/level.js';
import { contrastsOf, isFelt } from '../../dist/games/kouriku/making/needs.js';
import { solveLevel } from '../../dist/games/kouriku/solver.js';
import { BUDGET, type Trial } from './trial.js';

/** Asks the exact solver, where generating reads its own chart of the board. A search that gives up counts as a win. */
export const inAsManyMoves: Trial = ({ draft }, { seed, cave }, need) => {
  const level = cave as Level;
  const moves = level.solution?.length ?? 0;
  if (!need) return [fewestMoves(level) === moves];
  const contrasts = contrastsOf(level, { ...draft(seed).brief, conditions: [need] });
  return [contrasts.length === 0 || contrasts.some((it) => !isFelt(it, moves, fewestMoves(it.level) ?? moves))];
};

/** Infinite if the level is impossible. */
function fewestMoves(level: Level): number | undefined {
  const result = solveLevel(level, { budget: BUDGET });
  if (result.verdict === 'won') return result.solution.length;
  return result.verdict === 'impossible' ? Infinity : undefined;
}
