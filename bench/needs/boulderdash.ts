import { buildCave } from '../../dist/games/boulderdash/build.js';
import { type Cave, LEVELS } from '../../dist/games/boulderdash/cave.js';
import { El } from '../../dist/games/boulderdash/element-ids.js';
import { FIXED_SEED } from '../../dist/games/boulderdash/flatten.js';
import { solveLevel } from '../../dist/games/boulderdash/solver/solve.js';
import { familyOf } from '../../dist/games/boulderdash/vocabulary.js';
import type { Trial } from './trial.js';

const BUDGET = 100_000;

/** Keeps the fitted quotas. The proofs stay out of it, as the quotas were fitted with the bounds on which they rest. */
export const inSteel: Trial = (_, { cave }, need) =>
  LEVELS.map((level) => {
    const start = buildCave(cave as Cave, level, FIXED_SEED);
    const family = need && familyOf(need.element);
    const cells = start.grid.cells.map((element) => (familyOf(element) === family ? El.STEELWALL : element));
    const altered = { ...start, grid: { ...start.grid, cells } };
    return solveLevel(altered, { budget: BUDGET }).verdict === 'won';
  });
