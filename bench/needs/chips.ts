import type { Level } from '../../dist/games/chips/level.js';
import { without } from '../../dist/games/chips/making/needs.js';
import { solveLevel } from '../../dist/games/chips/solver/solve.js';
import { BUDGET, type Trial } from './trial.js';

/** Knows groups such as KEY, and searches for longer than generating does. */
export const takenAway: Trial = ({ draft }, { seed, cave }, need) => {
  const level = need ? without(cave as Level, need, draft(seed).brief) : (cave as Level);
  return [solveLevel(level, { budget: BUDGET }).verdict === 'won'];
};
