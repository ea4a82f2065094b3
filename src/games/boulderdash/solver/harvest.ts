// How many diamonds can be had, with a way to the exit still open? The quotas are fitted to the answer.
import { movesOf, type Start, type Trail } from '../../../search/explorer.js';
import { step } from '../engine/engine.js';
import type { State } from '../engine/state.js';
import { Input } from '../input.js';
import { Kind } from '../kinds.js';
import type { Bot } from './bot.js';
import type { Search } from './search.js';
import { isExpanding } from './walking/tolls.js';

interface HarvestOptions {
  /** A harvest of fewer diamonds is of no use, so the search goes on until it has these or has spent `limit`. */
  readonly atLeast: number;
  readonly limit: number;
  readonly patience: number;
}

export interface Playthrough {
  /** From the first frame. Those of a harvest may stop short of the exit. */
  readonly moves: Input[];
  readonly diamonds: number;
}

/** The quota of the level that `search` plays is the most that is looked for. */
export function harvest(
  search: Search,
  starts: readonly Start<State>[],
  { atLeast, limit, patience }: HarvestOptions,
): Playthrough | undefined {
  const { bot } = search;
  const hasRace = starts.some(({ state }) => state.cells.some(isExpanding));
  let best: { diamonds: number; trail: Trail } | undefined;
  const won = search.win(starts, limit, (trail) => {
    const { diamonds } = bot.state;
    if (diamonds <= (best?.diamonds ?? -1) || !canLeaveInTime(bot) || (hasRace && !outrunsWalls(bot))) return;
    best = { diamonds, trail };
    if (diamonds >= atLeast) search.stopAt(Math.min(limit, search.spent + patience));
  });
  if (won && bot.state.diamonds >= (best?.diamonds ?? 0)) return { diamonds: bot.state.diamonds, moves: won };
  return best && { diamonds: best.diamonds, moves: movesOf(best.trail) };
}

/** Fetching a diamond is tried this often, walking and snapping in turn, before it is left where it is. */
const TRIES = 2;
/** Frames after a trip in which it shows whether the player is doomed or shut in. */
const SETTLING = 4;
/** After so many failed trips in a row, the clock has run out or the player is stuck, whichever diamond he goes for. */
const MOST_FAILURES = 100;

/**
 * Goes for the nearest diamond each time, and takes back any trip that cuts the exit off. That costs two surveys
 * a diamond and leaves nothing to tidy. Undefined if the exit cannot be walked to from the start.
 */
export function glean(bot: Bot, from: Start<State>): Playthrough | undefined {
  const safe = from.state.clone();
  const arrived = from.state.clone();
  let moves = movesOf(from.trail);
  bot.load(safe, [...moves]);
  if (!canLeaveInTime(bot)) return undefined;
  const hasRace = safe.cells.some(isExpanding);
  const tries = new Uint8Array(safe.cells.length);
  for (let failures = 0; bot.owed > 0 && failures < MOST_FAILURES; failures++) {
    const { cells, free } = bot.finds(Kind.Diamond);
    const target = cells.subarray(0, free).find((cell) => tries[cell] < TRIES);
    if (target === undefined) break;
    bot.goTo(target, { snaps: tries[target]++ > 0 });
    const trip = [...bot.pilot.moves];
    arrived.copyFrom(bot.state);
    const hasGained = arrived.diamonds > safe.diamonds && bot.wait(SETTLING);
    if (hasGained && canLeaveInTime(bot) && (!hasRace || outrunsWalls(bot))) {
      safe.copyFrom(arrived);
      moves = trip;
      failures = 0;
    }
    bot.load(safe, [...moves]);
  }
  return { diamonds: safe.diamonds, moves };
}

/** Leaves a few frames for dodging. */
const SPARE_FRAMES = 4;

function canLeaveInTime({ field, state }: Bot): boolean {
  const exits = field.finds[Kind.Exit];
  return exits.free > 0 && (field.steps[exits.cells[0]] + SPARE_FRAMES) * state.frameMs < state.timeMs;
}

/** Whether the walls that are growing now leave each cell of the walk to the exit open until the player is past it. */
function outrunsWalls(bot: Bot): boolean {
  const walk = bot.scriptTo([bot.finds(Kind.Exit).cells[0]])?.cells;
  if (!walk || !bot.charge(walk.length + SPARE_FRAMES)) return false;
  const trial = bot.bookmark.copyFrom(bot.state);
  for (let frame = 0; frame < SPARE_FRAMES; frame++) step(trial, Input.Idle);
  return walk.every((cell) => {
    step(trial, Input.Idle);
    return !isExpanding(trial.cells[cell]);
  });
}
