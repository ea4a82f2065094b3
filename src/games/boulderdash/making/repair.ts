// Playing a solution in a game that runs a little differently, and mending it where it comes apart.
import type { Random } from '../../../grid/random.js';
import { Tape } from '../engine/tape.js';
import type { Input } from '../input.js';
import { hasWon } from '../solver/pilot.js';
import { followByEye, type TimedPlan, timedPlanOf } from './follow.js';
import type { Level, Opening } from './level.js';

/** Simulated frames for the search of one repair. Working a mechanic anew takes more than fetching diamonds. */
const enum Budget {
  Repair = 4000,
  RepairMechanic = 25_000,
}

/** A plan may have gone wrong some frames before it came to a stop. */
const REWIND = 12;

/** How a solution fares under another play seed, which must draw the same map. */
export function underSeed(
  level: Level,
  moves: readonly Input[],
  seed: number,
  hasMechanic = false,
): 'same' | 'repaired' | 'lost' {
  const { root } = level;
  const { tape } = root;
  const other = new Tape(seed);
  try {
    root.tape = other;
    if (hasWon(level.play(moves))) return 'same';
    root.tape = tape;
    const born = level.after([]);
    const plan = born && timedPlanOf(level, born, moves);
    root.tape = other;
    return plan && isRepairable(level, plan, hasMechanic) ? 'repaired' : 'lost';
  } finally {
    root.tape = tape;
  }
}

function isRepairable(level: Level, plan: TimedPlan, hasMechanic: boolean): boolean {
  const born = level.after([]);
  if (!born) return false;
  const end = followByEye(level, born, plan);
  if (hasWon(end.state)) return true;
  const halfway = level.after(end.trail.moves.slice(0, end.trail.moves.length >> 1));
  return searchOn(level, end, plan, hasMechanic, halfway) !== undefined;
}

function searchOn(
  level: Level,
  end: Opening,
  plan: TimedPlan,
  hasMechanic: boolean,
  earlier?: Opening,
): Input[] | undefined {
  const budget = (hasMechanic || level.stock.canMake ? Budget.RepairMechanic : Budget.Repair) + plan.inputs.length;
  return level.winFrom([end, level.after(end.trail.moves.slice(0, -REWIND)), earlier], budget);
}

const FEWEST_REPAIRS = 3;
const MOVES_PER_REPAIR = 50;

/** Whether the level is won by a player who hesitates now and then, in the solution and in each repair of it. */
export function survivesHesitation(
  level: Level,
  solution: readonly Input[],
  random: Random,
  hasMechanic: boolean,
): boolean {
  let from = level.after([]);
  let moves = solution;
  for (let repairs = FEWEST_REPAIRS + Math.floor(solution.length / MOVES_PER_REPAIR); from; repairs--) {
    const plan = timedPlanOf(level, from, moves);
    const end = followByEye(level, from, plan, random);
    if (hasWon(end.state)) return true;
    const repair = repairs > 0 ? searchOn(level, end, plan, hasMechanic) : undefined;
    if (!repair) break;
    const parting = end.trail.moves.findIndex((input, frame) => input !== repair[frame]);
    from = parting < 0 ? end : level.after(repair.slice(0, parting));
    moves = repair;
  }
  return false;
}
