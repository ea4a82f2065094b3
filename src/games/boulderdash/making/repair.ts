// Playing a solution in a game that runs a little differently, and mending it where it comes apart.
import type { Random } from '../../../random/random.js';
import type { Input } from '../input.js';
import type { Level } from '../level.js';
import { hasWon, type Opening } from '../pilot/pilot.js';
import type { EventPattern } from '../referee.js';
import { solve } from '../solver/solve.js';
import { followByEye, type TimedRoute, timedRouteOf } from './follow.js';

/** Simulated frames for the search of one repair. Working a mechanic anew takes more than fetching diamonds. */
const enum Budget {
  Repair = 4000,
  RepairMechanic = 25_000,
}

/** What the generator asks of a win, to guide the search for a repair. */
export interface Aims {
  readonly hasMechanic: boolean;
  readonly subgoals: readonly EventPattern[];
}

const NO_AIMS: Aims = { hasMechanic: false, subgoals: [] };

/** A route may have gone wrong some frames before it came to a stop. */
const REWIND = 12;

/** How a solution fares under another play seed, which must draw the same map. */
export function underSeed(
  level: Level,
  moves: readonly Input[],
  seed: number,
  aims: Aims = NO_AIMS,
): 'same' | 'repaired' | 'lost' {
  const other = level.with({ seed });
  if (hasWon(other.play(moves))) return 'same';
  const born = level.after([]);
  return born && isRepairable(other, timedRouteOf(level, born, moves), aims) ? 'repaired' : 'lost';
}

function isRepairable(level: Level, route: TimedRoute, aims: Aims): boolean {
  const born = level.after([]);
  if (!born) return false;
  const end = followByEye(level, born, route);
  if (hasWon(end.state)) return true;
  const halfway = end.trail.moves.slice(0, end.trail.moves.length >> 1);
  return searchOn(level, end, route, aims, halfway) !== undefined;
}

function searchOn(
  level: Level,
  end: Opening,
  route: TimedRoute,
  aims: Aims,
  earlier?: readonly Input[],
): Input[] | undefined {
  const { moves } = end.trail;
  const openings = [moves, moves.slice(0, -REWIND), ...(earlier ? [earlier] : [])];
  const search = aims.hasMechanic || level.stock.canMake ? Budget.RepairMechanic : Budget.Repair;
  const budget = search + route.inputs.length + openings.length * moves.length;
  return solve({ level, goal: { kind: 'win' }, subgoals: aims.subgoals, openings, budget }).solution?.moves;
}

const FEWEST_REPAIRS = 3;
const MOVES_PER_REPAIR = 50;

/** Whether the level is won by a player who hesitates now and then, in the solution and in each repair of it. */
export function survivesHesitation(level: Level, solution: readonly Input[], random: Random, aims: Aims): boolean {
  let from = level.after([]);
  let moves = solution;
  for (let repairs = FEWEST_REPAIRS + Math.floor(solution.length / MOVES_PER_REPAIR); from; repairs--) {
    const route = timedRouteOf(level, from, moves);
    const end = followByEye(level, from, route, random);
    if (hasWon(end.state)) return true;
    const repair = repairs > 0 ? searchOn(level, end, route, aims) : undefined;
    if (!repair) break;
    const parting = end.trail.moves.findIndex((input, frame) => input !== repair[frame]);
    from = parting < 0 ? end : level.after(repair.slice(0, parting));
    moves = repair;
  }
  return false;
}
