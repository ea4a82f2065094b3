// Playing a solution in a game that runs a little differently, and mending it where it comes apart.
import type { Random } from '../../../grid/random.js';
import { Tape } from '../engine/tape.js';
import { Input } from '../input.js';
import { hasWon, type Script } from '../solver/pilot.js';
import type { Plan } from '../solver/script.js';
import type { Level, Opening } from './level.js';

/** Simulated frames for the search of one repair. Making diamonds anew takes more than fetching them. */
const enum Budget {
  Repair = 4000,
  RepairMechanic = 25_000,
}

/** A plan may have gone wrong some frames before it came to a stop. */
const REWIND = 12;

/** How a solution fares under another play seed, which must draw the same map. */
export function underSeed(level: Level, moves: readonly Input[], seed: number): 'same' | 'repaired' | 'lost' {
  const { root } = level;
  const { tape } = root;
  const other = new Tape(seed);
  try {
    root.tape = other;
    if (hasWon(level.play(moves))) return 'same';
    root.tape = tape;
    const born = level.after([]);
    const plan = born && level.planAfter(born, moves);
    root.tape = other;
    return plan && isRepairable(level, plan) ? 'repaired' : 'lost';
  } finally {
    root.tape = tape;
  }
}

function isRepairable(level: Level, plan: Plan): boolean {
  const born = level.after([]);
  if (!born) return false;
  const end = level.follow(born, plan);
  if (hasWon(end.state)) return true;
  const halfway = level.after(end.trail.moves.slice(0, end.trail.moves.length >> 1));
  return searchOn(level, end, plan, halfway) !== undefined;
}

function searchOn(level: Level, end: Opening, plan: Plan, earlier?: Opening): Input[] | undefined {
  const budget = (level.stock.canMake ? Budget.RepairMechanic : Budget.Repair) + plan.inputs.length;
  return level.winFrom([end, level.after(end.trail.moves.slice(0, -REWIND)), earlier], budget);
}

/** The inputs of a plan before which a player has something to decide: turns, and those after a pick-up. */
export function decisionsOf({ inputs, gains }: Plan): number[] {
  const found: number[] = [];
  for (let next = 1; next < inputs.length; next++) {
    if (inputs[next] !== Input.Idle && (inputs[next] !== inputs[next - 1] || gains[next - 1])) found.push(next);
  }
  return found;
}

const HESITATION_CHANCE = 0.15;
const LONGEST_HESITATION = 3;
const FEWEST_REPAIRS = 3;
const MOVES_PER_REPAIR = 50;

/** Whether the level is won by a player who hesitates now and then, in the solution and in each repair of it. */
export function survivesHesitation(level: Level, solution: readonly Input[], random: Random): boolean {
  let from = level.after([]);
  let moves = solution;
  for (let repairs = FEWEST_REPAIRS + Math.floor(solution.length / MOVES_PER_REPAIR); from; repairs--) {
    const plan = level.planAfter(from, moves);
    const end = level.follow(from, withHesitations(plan, random));
    if (hasWon(end.state)) return true;
    const repair = repairs > 0 ? searchOn(level, end, plan) : undefined;
    if (!repair) break;
    const parting = end.trail.moves.findIndex((input, frame) => input !== repair[frame]);
    from = parting < 0 ? end : level.after(repair.slice(0, parting));
    moves = repair;
  }
  return false;
}

function withHesitations(plan: Plan, random: Random): Script {
  const pauses = new Set(decisionsOf(plan).filter(() => random.chance(HESITATION_CHANCE)));
  const script: Script = { inputs: [], cells: [] };
  plan.inputs.forEach((input, next) => {
    for (let frames = pauses.has(next) ? random.between(1, LONGEST_HESITATION) : 0; frames > 0; frames--) {
      script.inputs.push(Input.Idle);
      script.cells.push(plan.cells[next - 1]);
    }
    script.inputs.push(input);
    script.cells.push(plan.cells[next]);
  });
  return script;
}
