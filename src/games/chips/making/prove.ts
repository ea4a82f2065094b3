// Solves a level, and fits its clock.

import { Rejection } from '../../../graph/rejection.js';
import { clamp } from '../../../grid/geometry.js';
import type { Design, Proof } from '../../maker.js';
import { type Level, TICKS_PER_SECOND } from '../level.js';
import { solveLevel } from '../solver/solve.js';
import { type Measures, measuresOf } from './measures.js';
import { MOST_SECONDS, SETTINGS } from './settings.js';

/** Simulated ticks, for the level and for each way round a demand. */
export const BUDGET = 200_000;
/** The largest share of the time limit that a solution may use, even of one that the generator has set. */
const MOST_OF_CLOCK = 0.75;
/** In seconds. A person has to explore a map that he sees nine cells of, and to think before he commits himself. */
const CLOCK = { perSecond: 4, perPush: 3, perSlide: 3, perEncounter: 3, extra: 40, least: 100, roundedTo: 25 };

export function prove(level: Level, design: Design): Proof<Level> {
  const result = solveLevel(level, { budget: BUDGET });
  if (result.verdict === 'impossible') {
    throw new Rejection('impossible', 'no moves win; check that keys, boots and blocks suffice, and come in time');
  }
  if (result.verdict !== 'won') {
    throw new Rejection('unsolved', 'the solver gave up; use fewer loose blocks and monsters, or leave more room');
  }
  const { solution } = result;
  if (level.seconds > 0 && solution.ticks > level.seconds * TICKS_PER_SECOND * MOST_OF_CLOCK) {
    throw new Rejection(
      'too-little-time',
      'the solution takes most of the clock; raise Time, or leave it to be fitted',
    );
  }
  const isTimeSet = design.drawings.every(({ settings }) => SETTINGS.valueIn(settings, 'Time') !== undefined);
  const cave = { ...level, solution, seconds: isTimeSet ? level.seconds : fittedTime(measuresOf(level, solution)) };
  return { cave, measures: measuresOf(cave, solution) };
}

function fittedTime({ seconds, pushes, slides, encounters }: Measures): number {
  const { perSecond, perPush, perSlide, perEncounter, extra, least, roundedTo } = CLOCK;
  const time = seconds * perSecond + pushes * perPush + slides * perSlide + encounters * perEncounter + extra;
  return clamp(Math.ceil(time / roundedTo) * roundedTo, least, MOST_SECONDS);
}
