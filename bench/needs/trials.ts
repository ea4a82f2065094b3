import type { Cave } from '../../dist/games/boulderdash/cave.js';
import { huntsOf, shortcutOf } from '../../dist/games/boulderdash/making/confirm.js';
import type { Level as ChipsLevel } from '../../dist/games/chips/level.js';
import { restraintsOf } from '../../dist/games/chips/making/needs.js';
import { solveLevel } from '../../dist/games/chips/solver/solve.js';
import { demandsOf } from '../../dist/games/demands.js';
import { type Brief, DEFAULT_BUDGET } from '../../dist/games/game.js';
import type { Level as KourikuLevel } from '../../dist/games/kouriku/level.js';
import { confirm } from '../../dist/games/kouriku/making/confirm.js';
import { Rejection } from '../../dist/grid/rejection.js';

/** For each way round a demand of a kept cave, whether a search with the default budget of `solve` wins that way. */
export type Trial = (cave: unknown, brief: Brief) => boolean[];

/** Every level has a search of its own, proved or not, so that this also tests the proofs and the sharing of searches. */
export const huntCave: Trial = (cave, brief) =>
  huntsOf(cave as Cave, brief)
    .filter(({ restraint }) => !restraint.isBroken)
    .map((hunt) => shortcutOf(hunt, DEFAULT_BUDGET) !== undefined);

export const huntChips: Trial = (cave, brief) =>
  restraintsOf(cave as ChipsLevel, brief).flatMap(({ altered }) =>
    altered ? solveLevel(altered, { budget: DEFAULT_BUDGET }).verdict === 'won' : [],
  );

export const huntKouriku: Trial = (cave, brief) =>
  demandsOf(brief).map((demand) => {
    try {
      confirm(cave as KourikuLevel, { ...brief, conditions: [demand] }, DEFAULT_BUDGET);
      return false;
    } catch (error) {
      if (error instanceof Rejection) return true;
      throw error;
    }
  });
