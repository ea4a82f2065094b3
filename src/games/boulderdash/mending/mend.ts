// Leaves each level of a cave with a winning replay, by the smallest change that it finds.
import type { LevelMend, Mended, MendRequest } from '../../mending.js';
import { buildCave } from '../build.js';
import { type Cave, LEVELS } from '../cave.js';
import type { Start } from '../engine/start.js';
import { FIXED_SEED } from '../flatten.js';
import type { Input } from '../input.js';
import { haveSameMap, Level } from '../level.js';
import { proveOfCave } from '../proofs/any-seed.js';
import { doubtOf } from '../proofs/proofs.js';
import { recordReplay } from '../replay.js';
import { solveLevel } from '../solver/solve.js';
import { withChanges } from './apply.js';
import { changesOf, warningsOf } from './cure.js';
import { Effort } from './effort.js';
import { unfairnessOf } from './fairness.js';
import type { LevelOutcome } from './outcome.js';
import { refitted } from './refit.js';
import { winsOf, withLiveReplays } from './replays.js';
import { findCure } from './search.js';

/** Shares of the request's budget: for going on from old replays, and for a cure. */
const SHARE = { hints: 1 / 20, cure: 1 / 2 };
/** A smaller cave has less to search, so it gets its share of the frames, down to a limit. */
const USUAL_AREA = 880;
const FEWEST_FRAMES = 200_000;
/** The share that is left for a map on which the search has failed once. */
const AFTER_FAILURE = 1 / 4;
const MOST_HINTS = 3;

export function mend(original: Cave, request: MendRequest): Mended<Cave> {
  let outcomes: LevelOutcome[] = [];
  for (const level of LEVELS.filter((it) => request.levels?.includes(it) ?? true)) {
    outcomes.push(examine(original, level, request, outcomes));
  }
  const applied = (): Cave => withChanges(original, new Map(outcomes.map((it) => [it.start.level, it.changes])));
  if (request.refit && !original.amiga) outcomes = refitted(original, applied(), outcomes);
  let cave = applied();
  const levels = outcomes.map(
    ({ start: { level }, fault, isProved, moves, changes, warnings, simulated }): LevelMend => {
      const live = withLiveReplays(cave, level, moves && recordReplay(buildCave(cave, level, FIXED_SEED), moves));
      cave = live.cave;
      const [win] = winsOf(cave, level);
      const verdict = win ? (changes.length > 0 ? 'mended' : 'won') : isProved ? 'impossible' : 'unknown';
      const unfair = win && request.fairness && { unfair: unfairnessOf(cave, win) };
      return {
        level,
        verdict,
        ...(fault && { fault }),
        changes,
        replays: live.changes,
        warnings,
        ...unfair,
        simulated,
      };
    },
  );
  return { cave, levels };
}

function examine(cave: Cave, level: number, request: MendRequest, earlier: readonly LevelOutcome[]): LevelOutcome {
  const start = buildCave(cave, level, FIXED_SEED);
  const unchanged = { start, changes: [], warnings: [], simulated: 0 };
  if (winsOf(cave, level).length > 0) return unchanged;
  const proof = proveOfCave(cave, start);
  const twins = earlier.filter((it) => haveSameMap(it.start, start));
  const hints = hintsOf(cave, level, twins);
  const { moves, simulated = 0, reason = '' } = proof ? { reason: proof.reason } : winAsItIs(start, hints, request);
  if (moves) return { ...unchanged, moves, simulated };

  const doubt = proof && doubtOf(cave, start);
  const fault = {
    name: proof && !doubt ? proof.name : 'unsolved',
    message: doubt ? `as it was read, ${reason}; but the cave was only partly understood: ${doubt}` : reason,
  };
  const failed = { ...unchanged, fault, isProved: proof && !doubt, simulated };
  if (!failed.isProved && !request.unknown) return failed;
  if (cave.amiga)
    return { ...failed, warnings: [{ name: 'amiga', message: 'a cave of an Amiga game is not changed' }] };

  const alike = twins.findLast((it) => it.fault?.name === fault.name);
  const most = request.budget * SHARE.cure;
  const frames = Math.min(most, Math.max(FEWEST_FRAMES, (most * start.grid.cells.length) / USUAL_AREA));
  const effort = new Effort(frames * (alike && !alike.cure ? AFTER_FAILURE : 1));
  const others = LEVELS.filter((it) => it !== level).map(
    (other) => earlier.find((it) => it.start.level === other)?.cure?.draft.start ?? buildCave(cave, other, FIXED_SEED),
  );
  const cure = findCure({ start, others, precedent: alike?.cure, hints, keepQuota: request.keepQuota }, effort);
  const searched = { ...failed, simulated: simulated + effort.spent };
  if (!cure) return { ...searched, warnings: [{ name: 'no-mend', message: 'no mend was found within the budget' }] };
  return { ...searched, cure, moves: cure.moves, changes: changesOf(cure), warnings: warningsOf(cure) };
}

/** The level's dead replays, and the wins of the levels that share its map. */
function hintsOf(cave: Cave, level: number, twins: readonly LevelOutcome[]): (readonly Input[])[] {
  const own = cave.replays.filter((it) => it.level === level).map(({ moves }) => [...moves]);
  return [...own, ...twins.flatMap(({ moves }) => (moves ? [moves] : [])).reverse()].slice(0, MOST_HINTS);
}

interface Answer {
  readonly moves?: readonly Input[];
  readonly simulated?: number;
  readonly reason?: string;
}

function winAsItIs(start: Start, hints: readonly (readonly Input[])[], { budget }: MendRequest): Answer {
  const effort = new Effort(budget * SHARE.hints);
  if (hints.length > 0) {
    const level = Level.of(start);
    const openings = hints.map((moves) => effort.openingOf(level, moves));
    const solution = effort.solve({ level, goal: { kind: 'win', tidy: true }, openings, budget });
    if (solution) return { moves: solution.moves, simulated: effort.spent };
  }
  const answer = solveLevel(start, { budget });
  return { ...answer, simulated: answer.simulated + effort.spent };
}
