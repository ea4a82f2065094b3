import { DEFAULT_BUDGET } from '../games/engine.js';
import type { LevelMend } from '../games/mending.js';
import { menderOf } from '../pipeline/tasks/mending.js';
import { optionsOf, wholeNumber } from './arguments.js';
import { CaveHandle } from './cave.js';
import type { Cave } from './types.js';

export interface MendOptions {
  /** Only this level. Without it, all. */
  readonly level?: number | undefined;
  /** Simulated frames for solving a level as it is. Up to half as many again go into the search for a mend. */
  readonly budget?: number | undefined;
  /** Also change a level that the solver gave up on. */
  readonly unknown?: boolean | undefined;
  /** Change a few cells sooner than lower a quota. */
  readonly keepQuota?: boolean | undefined;
  /** Fit the quotas and times anew. */
  readonly refit?: boolean | undefined;
  /** Report what the fairness checks find. */
  readonly fairness?: boolean | undefined;
}

export interface MendResult {
  /** With the changes, and a replay for each level that is won or mended. */
  readonly cave: Cave;
  readonly levels: readonly LevelMend[];
}

/** Throws an `InputError` for another game's level, or a cave of an Amiga game. */
export function mend(cave: Cave, options?: MendOptions): MendResult {
  const { home, data } = CaveHandle.open(cave);
  const { level, budget = DEFAULT_BUDGET, unknown, keepQuota, refit, fairness } = optionsOf(options);
  const mended = menderOf(home.game, home.format)(data, {
    levels: level === undefined ? level : [wholeNumber('level', level, 1, home.game.levels)],
    budget: wholeNumber('budget', budget, 1),
    unknown,
    keepQuota,
    refit,
    fairness,
  });
  return { cave: new CaveHandle(home, mended.cave), levels: mended.levels };
}
