// Finds a level's shortest solution, and checks that it depends on what the generator demands.

import { Rejection } from '../../../grid/rejection.js';
import type { Brief, Proof } from '../../game.js';
import type { Level } from '../level.js';
import { solveLevel } from '../solver.js';
import { allows, MEASURES } from './measure-table.js';
import { type Measures, measuresOf } from './measures.js';
import { tooManyPositions, unmetDemand } from './needs.js';

/** Steps of the engine, for each search. */
export const BUDGET = 500_000;

export function prove(level: Level, brief: Brief): Proof<Level> {
  const result = solveLevel(level, { budget: BUDGET });
  if (result.verdict === 'impossible') {
    throw new Rejection(
      'impossible',
      'no moves win; add walls to stop at, or leave the exit and crystals to be fitted',
    );
  }
  if (result.verdict !== 'won') throw tooManyPositions();
  const { solution, positions } = result;
  const measures = measuresOf(level, solution, positions);
  // A wrong length is the plainer reason, and the caller gives it.
  const rejection = isWithin(measures, brief) && unmetDemand(level, solution.length, brief, BUDGET);
  if (rejection) throw rejection;
  return { cave: { ...level, solution }, measures };
}

/** Whether a level that has been fitted to its `moves` meets the other ranges of `@require` too. */
export function meetsMeasures(level: Level, brief: Brief): boolean {
  if (brief.conditions.every((it) => it.kind !== 'measure' || it.measure === 'moves')) return true;
  const result = solveLevel(level, { budget: BUDGET });
  return result.verdict === 'won' && isWithin(measuresOf(level, result.solution, result.positions), brief);
}

function isWithin(measures: Measures, brief: Brief): boolean {
  return MEASURES.every(({ name }) => allows(brief, name, measures[name]));
}
