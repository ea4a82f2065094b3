import type { Cave } from '../../dist/games/boulderdash/cave.js';
import { huntsOf, shortcutOf } from '../../dist/games/boulderdash/making/confirm.js';
import type { Level as ChipsLevel } from '../../dist/games/chips/level.js';
import { restraintsOf } from '../../dist/games/chips/making/needs.js';
import { solveLevel } from '../../dist/games/chips/solver/solve.js';
import { demandsOf } from '../../dist/games/demands.js';
import { DEFAULT_BUDGET } from '../../dist/games/engine.js';
import type { Level as KourikuLevel } from '../../dist/games/kouriku/level.js';
import { confirm } from '../../dist/games/kouriku/making/confirm.js';
import type { Design } from '../../dist/games/maker.js';
import { Rejection } from '../../dist/graph/rejection.js';

/** For each way round a demand of a kept cave, whether a search with the default budget of `solve` wins that way. */
export type Trial = (cave: unknown, design: Design, lastLevel: number) => boolean[];

/** Every level has a search of its own, proved or not, so that this also tests the proofs and the sharing of searches. */
export const huntCave: Trial = (cave, design, lastLevel) =>
  huntsOf(cave as Cave, design)
    .filter(({ restraint, level }) => !restraint.isBroken && level.start.level <= lastLevel)
    .map((hunt) => shortcutOf(hunt, DEFAULT_BUDGET) !== undefined);

export const huntChips: Trial = (cave, design) =>
  restraintsOf(cave as ChipsLevel, design).flatMap(({ altered }) =>
    altered ? solveLevel(altered, { budget: DEFAULT_BUDGET }).verdict === 'won' : [],
  );

export const huntKouriku: Trial = (cave, design) =>
  demandsOf(design).map((demand) => {
    try {
      confirm(cave as KourikuLevel, { ...design, conditions: [demand] }, DEFAULT_BUDGET);
      return false;
    } catch (error) {
      if (error instanceof Rejection) return true;
      throw error;
    }
  });
