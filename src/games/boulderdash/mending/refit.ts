// Fits the quotas and times of a finished cave as those of a generated one are fitted.

import { Rejection } from '../../../graph/rejection.js';
import { Random } from '../../../random/random.js';
import type { Change, MendNote, TermChange } from '../../mending.js';
import { buildCave } from '../build.js';
import { type Cave, LEVELS } from '../cave.js';
import { FIXED_SEED } from '../flatten.js';
import { prove } from '../making/prove.js';
import { recordReplay, SOLVER_NAME, verifyReplay } from '../replay.js';
import { atLevel } from '../settings.js';
import { TERM_KEYS, withChanges } from './apply.js';
import { warningsOf } from './cure.js';
import type { LevelOutcome } from './outcome.js';
import { winsOf } from './replays.js';

const KINDS = ['quota', 'time'] as const;

/** `mended` has the changes of the outcomes, whose quotas and times are replaced. */
export function refitted(original: Cave, mended: Cave, outcomes: readonly LevelOutcome[]): LevelOutcome[] {
  const fitted = fit(mended);
  return outcomes.map((outcome) => {
    const { level } = outcome.start;
    const warned = (why: string): LevelOutcome => ({ ...outcome, warnings: [...outcome.warnings, notRefitted(why)] });
    if (typeof fitted === 'string') return warned(fitted);
    const terms = KINDS.map((kind): TermChange => {
      const [from, to] = [original, fitted].map(({ settings }) => atLevel(settings[TERM_KEYS[kind]], level));
      return { kind, from, to, why: 'it is refitted' };
    }).filter(({ from, to }) => from !== to);
    const changes: Change[] = [...outcome.changes.filter(({ kind }) => kind === 'cell'), ...terms];
    const changed = withChanges(original, new Map([[level, changes]]));
    const spoilt = winsOf(original, level).find((it) => it.player !== SOLVER_NAME && !verifyReplay(changed, it).won);
    if (spoilt) return warned(`the replay by ${spoilt.player || 'an unnamed player'} would no longer win`);
    const moves = [...fitted.replays[level - 1].moves];
    if (!recordReplay(buildCave(changed, level, FIXED_SEED), moves)) return warned('the fitted win did not hold');
    // The fitted quota and time replace those of the cure, so its warnings about them no longer apply.
    const quota = terms.find(({ kind }) => kind === 'quota')?.to;
    const warnings = outcome.cure ? warningsOf({ ...outcome.cure, quota, most: quota, time: undefined }) : [];
    return { ...outcome, moves, changes, warnings };
  });
}

/** The cave with fitted terms and a replay for each level, or why there is none. */
function fit(cave: Cave): Cave | string {
  const drawings = LEVELS.map((level) => ({
    grid: buildCave(cave, level, FIXED_SEED).grid,
    settings: [],
    placements: [],
  }));
  try {
    return prove(cave, { random: new Random('refit'), drawings, conditions: [] }).cave;
  } catch (error) {
    if (!(error instanceof Rejection)) throw error;
    return error.reason === 'too-few-diamonds'
      ? 'the solver got too few diamonds for five rising quotas'
      : 'the solver did not win all five levels';
  }
}

function notRefitted(why: string): MendNote {
  return { name: 'not-refitted', message: `the quota and time are not refitted, since ${why}` };
}
