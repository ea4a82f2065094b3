// Finds a level's shortest solution.

import { Rejection } from '../../../graph/rejection.js';
import type { Design, Proof } from '../../maker.js';
import type { Level } from '../level.js';
import { solveLevel } from '../solver.js';
import { allows, MEASURES } from './measure-table.js';
import { type Measures, measuresOf } from './measures.js';
import { tooManyPositions } from './needs.js';

/** Steps of the engine, for each search. */
export const BUDGET = 500_000;

export function prove(level: Level): Proof<Level> {
  const result = solveLevel(level, { budget: BUDGET });
  if (result.verdict === 'impossible') {
    throw new Rejection(
      'impossible',
      'no moves win; add walls to stop at, or leave the exit and crystals to be fitted',
    );
  }
  if (result.verdict !== 'won') throw tooManyPositions();
  const { solution, positions } = result;
  return { cave: { ...level, solution }, measures: measuresOf(level, solution, positions) };
}

/** Whether a level that has been fitted to its `moves` meets the other ranges of `@require` too. */
export function meetsMeasures(level: Level, design: Design): boolean {
  if (design.conditions.every((it) => it.kind !== 'measure' || it.measure === 'moves')) return true;
  const result = solveLevel(level, { budget: BUDGET });
  return result.verdict === 'won' && isWithin(measuresOf(level, result.solution, result.positions), design);
}

function isWithin(measures: Measures, design: Design): boolean {
  return MEASURES.every(({ name }) => allows(design, name, measures[name]));
}
