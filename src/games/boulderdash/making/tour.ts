// A tour is a tidy win that takes at least the quota. A level's solution is its tour, cut short once the exit opens.
import { Rejection } from '../../../graph/rejection.js';
import type { Design } from '../../maker.js';
import type { Input } from '../input.js';
import { haveSameMap, type Level } from '../level.js';
import { hasWon, type Opening } from '../pilot/pilot.js';
import { tourOfChambers } from '../puzzles/tour.js';
import type { Ban } from '../referee.js';
import type { Playthrough } from '../solver/harvest.js';
import { solve } from '../solver/solve.js';
import { aimsAt, isUnset } from './aims.js';
import { chambersOf } from './chambers.js';
import { asksForMechanic, hasMission } from './demands.js';
import { rangeOf } from './measure-table.js';
import { subgoalsOf } from './restraints.js';

export interface Tour extends Playthrough {
  /** With the quota that the tour meets. */
  readonly level: Level;
}

/** In simulated frames. A search for diamonds gives up early after `patience` frames without a gain. */
interface Effort {
  readonly budget: number;
  readonly patience: number;
}

const WITHOUT_PUSHES: Effort = { budget: 4000, patience: 500 };
const PLAIN: Effort = { budget: 40_000, patience: 2000 };
/** `DiamondsRequired=tight` is a share of what the solver collects, so the solver must get nearly all. */
const TIGHT: Effort = { budget: 60_000, patience: 8000 };
/** An amoeba or a magic wall takes thousands of frames before it yields anything. */
const MECHANIC: Effort = { budget: 250_000, patience: 40_000 };
/** Where nothing can make diamonds, or the moves of another level have shown the way. */
const IMPATIENT: Effort = { ...MECHANIC, patience: 8000 };
/** The lowest quota of a mission takes all its stages, so a search that has met it has little left to find. */
const MISSION: Effort = { budget: 100_000, patience: 5000 };
/** For finding how many diamonds can be had without meeting a demand. `confirm` searches longer afterwards. */
const UNDER_BANS: Effort = { budget: 100_000, patience: 20_000 };
const enum Budget {
  SolveWithoutPushes = 10_000,
  Solve = 300_000,
}

/** A solution without pushes depends on no luck. */
const NO_PUSHES: readonly Ban[] = [{ kinds: ['pushed'] }];

/** Walking is enough if it gets this share of the diamonds on the map. */
const GOOD_GLEANING = 0.7;
/** The most diamonds sought that the cave has yet to make. With more, the solver would hurry and not wait for them. */
const MOST_MADE = 60;
/**
 * The most diamonds sought beyond the quota. Each costs a flood of the map, which would be quadratic in a large cave.
 */
const MOST_SOUGHT = 250;

/** A harvest may end where the exit only seems to be in reach. Then its last few diamonds are left out. */
const DIAMONDS_GIVEN_UP = [0, 1, 2, 4, 8];

function unsolved(): Rejection {
  return new Rejection('unsolved', 'the solver found no way to both diamonds and the exit; open the cave up');
}

function birthOf(level: Level): Opening {
  const born = level.after([]);
  if (!born) throw unsolved();
  return born;
}

function bansOf(design: Design): readonly Ban[] {
  return rangeOf(design, 'pushes').high > 0 ? [] : NO_PUSHES;
}

function soughtOf(level: Level, atLeast: number): number {
  return Math.min(level.stock.lying, atLeast + MOST_SOUGHT);
}

/** The level with a quota of the most that is worth looking for. */
function aimedHigh(level: Level, atLeast: number): Level {
  return level.with({ quota: Math.max(1, atLeast, soughtOf(level, atLeast)) + (level.stock.canMake ? MOST_MADE : 0) });
}

function gleaned(level: Level, opening: readonly Input[], forbidden: readonly Ban[] = []): Playthrough | undefined {
  return solve({ level, goal: { kind: 'glean' }, forbidden, openings: [opening], budget: Infinity }).solution;
}

function tidied(level: Level, moves: Input[], forbidden: readonly Ban[]): Input[] {
  const goal = { kind: 'win', tidy: true } as const;
  return solve({ level, goal, forbidden, openings: [moves], budget: Budget.Solve }).solution?.moves ?? moves;
}

/** The most that a search gets out of a level under some bans, up to `enough`, if it gets out at all. */
export function harvestUnder(
  given: Level,
  forbidden: readonly Ban[],
  enough: number,
  design: Design,
): Playthrough | undefined {
  const level = given.with({ quota: Math.max(1, Math.min(enough, aimedHigh(given, given.stock.lying).quota)) });
  const walked = gleaned(level, [], forbidden);
  if (walked && walked.diamonds >= level.quota) return walked;
  const { budget, patience } = isWalkingCave(given, design) ? WITHOUT_PUSHES : UNDER_BANS;
  const openings = walked ? [[], walked.moves] : [[]];
  const found = solve({ level, goal: { kind: 'harvest', atLeast: 0, patience }, forbidden, openings, budget }).solution;
  return found && found.diamonds > (walked?.diamonds ?? -1) ? found : walked;
}

function isWalkingCave(level: Level, design: Design): boolean {
  return !asksForMechanic(design) && !level.stock.canMake;
}

/** A budget at least as large as those that the level's own solution may have been found with. */
export function fullBudget(level: Level, design: Design): number {
  const isPlain =
    isWalkingCave(level, design) && isUnset(design, 'DiamondsRequired') && level.quota <= level.stock.lying;
  return isPlain ? WITHOUT_PUSHES.budget + (aimsAt(design, 'tight') ? TIGHT : PLAIN).budget : Budget.Solve;
}

/** How many diamonds a player could have if he went on collecting, in place of the last move of this win. */
export function harvestBeyond(level: Level, moves: readonly Input[]): number {
  const { diamonds } = level.play(moves);
  return Math.max(diamonds, gleaned(aimedHigh(level, diamonds), moves.slice(0, -1))?.diamonds ?? 0);
}

/** Where the tour of another level leads in this one, if they share a map. Speeds and timers may spoil it. */
function retrace(level: Level, other: Tour | undefined): Input[] | undefined {
  if (!other || !haveSameMap(level.start, other.level.start)) return undefined;
  const end = level.play(other.moves);
  if (hasWon(end)) return other.moves.slice(0, end.frame);
  const route = other.level.routeAfter(birthOf(other.level), other.moves);
  return [...level.follow(birthOf(level), route).trail.moves];
}

/** A tour of as many diamonds as the solver can get. */
export function richestTour(given: Level, atLeast: number, design: Design, other?: Tour): Tour {
  const alike = given.with({ quota: other?.diamonds ?? atLeast });
  const retraced = retrace(alike, other);
  if (other && retraced && hasWon(alike.play(retraced)))
    return { level: alike, diamonds: other.diamonds, moves: retraced };

  // Quotas rise, so a level need not yield more than the next. Level 1 may look for more, for the measure `spare`.
  const isCapped = other && (retraced || given.start.level > 1);
  const level = isCapped ? given.with({ quota: Math.max(atLeast, other.diamonds) }) : aimedHigh(given, atLeast);
  const lying = soughtOf(given, atLeast);
  const isTight = aimsAt(design, 'tight');
  const thorough = hasMission(design) ? MISSION : given.stock.canMake && !retraced ? MECHANIC : IMPATIENT;
  const isPlain = !asksForMechanic(design) && lying >= atLeast;
  const planned = tourOfChambers(level, chambersOf(level, design));
  const walked = isPlain || planned ? gleaned(level, planned ?? []) : undefined;
  const opening = retraced ?? walked?.moves;
  const openings = [planned ?? [], ...(opening ? [opening] : [])];
  const subgoals = subgoalsOf(level, design);
  let found = walked;
  const tryFor = (wanted: number, { budget, patience }: Effort, forbidden: readonly Ban[]): void => {
    if (found && found.diamonds >= Math.min(wanted, level.quota)) return;
    const next = solve({
      level,
      goal: { kind: 'harvest', atLeast, patience },
      subgoals,
      forbidden,
      openings,
      budget,
    }).solution;
    if (next && next.diamonds > (found?.diamonds ?? -1)) found = next;
  };
  if (isPlain) tryFor(Math.max(atLeast, lying * GOOD_GLEANING), WITHOUT_PUSHES, NO_PUSHES);
  const enough = isTight ? Math.min(lying * GOOD_GLEANING, other?.diamonds ?? Infinity) : lying / 2;
  tryFor(Math.max(atLeast, enough), isPlain ? (isTight ? TIGHT : PLAIN) : thorough, bansOf(design));
  if (!found) throw unsolved();
  if (found.diamonds === 0) return { level, ...found };

  for (const givenUp of DIAMONDS_GIVEN_UP) {
    const diamonds = Math.max(1, found.diamonds - givenUp);
    const met = level.with({ quota: diamonds });
    const moves = cutShort(met, found.moves);
    if (moves)
      return { level: met, diamonds, moves: found === walked || planned ? moves : tidied(met, moves, bansOf(design)) };
  }
  throw unsolved();
}

/** A tour for the quota that the level has. */
export function tourForQuota(level: Level, design: Design, other?: Tour): Tour {
  const diamonds = birthOf(level).state.diamondsNeeded;
  const planned = tourOfChambers(level, chambersOf(level, design));
  if (planned && hasWon(level.play(planned))) return { level, diamonds, moves: planned };
  const retraced = retrace(level, other);
  if (retraced && hasWon(level.play(retraced))) return { level, diamonds, moves: retraced };

  const openings = [planned ?? [], ...(retraced ? [retraced] : [])];
  const win = (forbidden: readonly Ban[], budget: number): Input[] | undefined =>
    solve({ level, goal: { kind: 'win' }, subgoals: subgoalsOf(level, design), forbidden, openings, budget }).solution
      ?.moves;
  const moves =
    (asksForMechanic(design) ? undefined : win(NO_PUSHES, Budget.SolveWithoutPushes)) ??
    win(bansOf(design), Budget.Solve);
  if (!moves) {
    const advice = 'the solver did not meet the quota with 15% of the time left; ask for less, or open the cave up';
    throw new Rejection('unsolved', advice);
  }
  // Tidying would cut the waits that let a chamber's solution forgive timing.
  return { level, diamonds, moves: planned ? moves : tidied(level, moves, bansOf(design)) };
}

/** Plays the moves until they meet the level's quota, then makes for the exit. */
export function cutShort(level: Level, moves: readonly Input[]): Input[] | undefined {
  return solve({ level, goal: { kind: 'leave' }, openings: [moves], budget: Budget.Solve }).solution?.moves;
}
