// A tour is a tidy win that takes at least the quota. A level's solution is its tour, cut short once the exit opens.
import { Rejection } from '../../../grid/rejection.js';
import type { Brief } from '../../game.js';
import type { Input } from '../input.js';
import { glean, type Harvest, type HarvestOptions, harvest } from '../solver/harvest.js';
import { hasWon } from '../solver/pilot.js';
import { Kind } from '../solver/terrain.js';
import { tidied } from '../solver/tidy.js';
import { asksForMechanic } from './demands.js';
import { haveSameMap, type Level, type Opening, type Stock } from './level.js';
import { rangeOf } from './measure-table.js';

export interface Tour extends Harvest {
  readonly level: Level;
}

type Effort = Omit<HarvestOptions, 'atLeast'>;

// In simulated frames. An amoeba or a magic wall takes thousands before it yields anything.
const WITHOUT_PUSHES: Effort = { budget: 4000, patience: 500 };
const PLAIN: Effort = { budget: 40_000, patience: 2000 };
const MECHANIC: Effort = { budget: 250_000, patience: 40_000 };
/** Where nothing can make diamonds, or the moves of another level have shown the way. */
const IMPATIENT: Effort = { ...MECHANIC, patience: 8000 };
const enum Budget {
  /** To get out once the quota is met. */
  Leave = 2500,
  SolveWithoutPushes = 10_000,
  Solve = 300_000,
}

/** Walking is enough if it gets this share of the diamonds on the map. */
const GOOD_GLEANING = 0.7;
/** No more are looked for beyond those on the map. A higher aim would make the solver too hasty to wait for them. */
const MOST_MADE = 60;
/** Beyond those that must be had. Each costs a survey, so all those of a large cave would take the square of its area. */
const MOST_SOUGHT = 250;

/** A harvest may end where the exit only seems to be in reach. Then its last few diamonds are left out. */
const DIAMONDS_GIVEN_UP = [0, 1, 2, 4, 8];

/** Each picks another of the shortest ways, which is cheaper than a search. */
const WALKS_OUT = 3;

function unsolved(): Rejection {
  return new Rejection('unsolved', 'the solver found no way to both diamonds and the exit; open the cave up');
}

function birthOf(level: Level): Opening {
  const born = level.after([]);
  if (!born) throw unsolved();
  return born;
}

/** Sets the quota to the most that is worth looking for. */
function aimHigh(level: Level, atLeast: number): Stock {
  const { stock } = level;
  const lying = Math.min(stock.lying, atLeast + MOST_SOUGHT);
  level.root.diamondsNeeded = Math.max(1, atLeast, lying) + (stock.canMake ? MOST_MADE : 0);
  return { ...stock, lying };
}

/** The most that a thorough search gets out of a level, if it gets out at all. */
export function bestHarvest(level: Level): Harvest | undefined {
  aimHigh(level, level.stock.lying);
  const born = level.after([]);
  return born && harvest(level.search, [born], { ...MECHANIC, atLeast: 0 });
}

/** How many diamonds a player could have if he went on collecting, in place of the last move of this win. */
export function harvestBeyond(level: Level, moves: readonly Input[]): number {
  const { diamonds } = level.play(moves);
  const quota = level.root.diamondsNeeded;
  aimHigh(level, diamonds);
  const atExit = level.after(moves.slice(0, -1));
  const gleaned = atExit && glean(level.search.run, atExit);
  level.root.diamondsNeeded = quota;
  return Math.max(diamonds, gleaned?.diamonds ?? 0);
}

/** Where the tour of another level leads in this one, if they share a map. Speeds and timers may spoil it. */
function retrace(level: Level, other: Tour | undefined): Input[] | undefined {
  if (!other || !haveSameMap(level.start, other.level.start)) return undefined;
  const end = level.play(other.moves);
  if (hasWon(end)) return other.moves.slice(0, end.frame);
  const plan = other.level.planAfter(birthOf(other.level), other.moves);
  return [...level.follow(birthOf(level), plan).trail.moves];
}

/** A tour of as many diamonds as the solver can get. It leaves the level's quota at that number, unless that is 0. */
export function richestTour(level: Level, atLeast: number, brief: Brief, other?: Tour): Tour {
  level.root.diamondsNeeded = other?.diamonds ?? atLeast;
  const retraced = retrace(level, other);
  if (other && retraced && hasWon(level.play(retraced))) return { level, diamonds: other.diamonds, moves: retraced };

  const { lying, canMake } = aimHigh(level, atLeast);
  if (other && retraced) level.root.diamondsNeeded = Math.max(atLeast, other.diamonds);
  const thorough = canMake && !retraced ? MECHANIC : IMPATIENT;
  const { run } = level.search;
  const born = birthOf(level);
  const isPlain = !asksForMechanic(brief) && lying >= atLeast;
  const gleaned = isPlain ? glean(run, born) : undefined;
  const opening = retraced ?? gleaned?.moves;
  const starts = [born, opening && level.after(opening)].filter((start) => start !== undefined);
  let found = gleaned;
  const tryFor = (wanted: number, effort: Effort, mayPush: boolean): void => {
    if (found && found.diamonds >= wanted) return;
    run.mayPush = mayPush && rangeOf(brief, 'pushes').high > 0;
    const next = harvest(level.search, starts, { ...effort, atLeast });
    if (next && next.diamonds > (found?.diamonds ?? -1)) found = next;
  };
  if (isPlain) tryFor(Math.max(atLeast, lying * GOOD_GLEANING), WITHOUT_PUSHES, false);
  tryFor(Math.max(atLeast, lying / 2), isPlain ? PLAIN : thorough, true);
  if (!found) throw unsolved();
  if (found.diamonds === 0) return { level, ...found };

  for (const given of DIAMONDS_GIVEN_UP) {
    const diamonds = Math.max(1, found.diamonds - given);
    level.root.diamondsNeeded = diamonds;
    const moves = cutShort(level, found.moves);
    if (moves)
      return { level, diamonds, moves: found === gleaned ? moves : tidied(level.search, birthOf(level), moves) };
  }
  throw unsolved();
}

/** A tour for the quota that the level has. */
export function tourForQuota(level: Level, brief: Brief, other?: Tour): Tour {
  const { search } = level;
  const born = birthOf(level);
  const diamonds = born.state.diamondsNeeded;
  const retraced = retrace(level, other);
  if (retraced && hasWon(level.play(retraced))) return { level, diamonds, moves: retraced };

  const starts = [born, retraced && level.after(retraced)];
  let moves: Input[] | undefined;
  search.run.mayPush = false;
  if (!asksForMechanic(brief)) moves = level.winFrom(starts, Budget.SolveWithoutPushes);
  if (!moves) {
    search.run.mayPush = rangeOf(brief, 'pushes').high > 0;
    moves = level.winFrom(starts, Budget.Solve);
  }
  if (!moves) {
    const advice = 'the solver did not meet the quota with 15% of the time left; ask for less, or open the cave up';
    throw new Rejection('unsolved', advice);
  }
  return { level, diamonds, moves: tidied(search, born, moves) };
}

/** Plays the moves until they meet the level's quota, then makes for the exit. */
export function cutShort(level: Level, moves: readonly Input[]): Input[] | undefined {
  const { search } = level;
  const { run } = search;
  run.load(level.root);
  for (let i = 0; i < moves.length && !run.state.gateOpen; i++) run.pilot.press(moves[i]);
  const opened = [...run.pilot.moves];
  const { cells, free } = run.finds(Kind.Exit);
  const [exit] = cells;
  const fork = run.bookmark.copyFrom(run.state);
  for (let walks = free > 0 ? WALKS_OUT : 0; walks > 0; walks--) {
    run.goTo(exit);
    if (hasWon(run.state)) return search.takeMoves();
    run.load(fork, [...opened]);
  }

  // The quota may be met in a spot with no way out yet, so the search may go on from further along too.
  const end = level.play(moves);
  const frames = [opened.length, (opened.length + end.frame) >> 1, end.frame - 1];
  const starts = frames.map((frame) => level.after(moves.slice(0, Math.max(frame, opened.length))));
  const found = level.winFrom(starts, Budget.Leave);
  // A search that roams for a way out may take longer than the whole tour.
  const win = hasWon(end) && !(found && found.length < end.frame) ? moves.slice(0, end.frame) : found;
  return win && starts[0] && tidied(search, starts[0], win);
}
