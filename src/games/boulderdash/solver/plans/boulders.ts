// Getting a boulder out of the way, or into it.
import { Kind } from '../../kinds.js';
import { Barrier } from '../field.js';
import type { Run } from '../run.js';
import { standClear } from '../steps/dig.js';
import { ferry } from '../steps/ferry.js';
import { cheapestHaul, type Hop, Move } from '../steps/haul.js';
import { fumbleAbout } from './improvise.js';
import { hintedInReach, type Needs } from './needs.js';
import type { Plan } from './plan.js';

/** Each place where a boulder could be left is passed over this often, so that dearer ones get their turn. */
const PASS_OVER = 0.55;
const HALVING_FAILURES = 400;

/** From 1, for a boulder in the way that has not been tried, down to 0 if what is in the way is no boulder. */
function hopeOfClearing(run: Run, { wanted }: Needs): number {
  if (wanted === undefined || run.kindAt(run.field.firstObstacle(wanted)) !== Kind.Boulder) return 0;
  return Math.max(0.25, 1 / (1 + run.setbacks.failures[wanted] / HALVING_FAILURES));
}

/** Moves a boulder to some cell where it comes to rest, other than these. */
function shift(run: Run, boulder: number, keptClear: ReadonlySet<number>, passOver: number): boolean {
  const isPlace = ({ cell, move }: Hop): boolean =>
    move !== Move.Lies &&
    move !== Move.Rolls &&
    !run.isClear(run.next(cell, run.down)) &&
    !keptClear.has(cell) &&
    !run.random.chance(passOver);
  const haul = cheapestHaul(run, [boulder], isPlace);
  return haul !== undefined && ferry(run, haul, run.random.chance(0.5), 1);
}

/** Takes the first boulder off the way to what is wanted. */
export const clearTheWay: Plan = {
  urge: (run, needs) => 40 * hopeOfClearing(run, needs),
  follow(run, { wanted = 0 }) {
    const obstacle = run.field.firstObstacle(wanted);
    const stand = run.field.from[obstacle];
    run.setbacks.note(wanted, false);
    const keptClear = new Set(run.random.chance(0.8) ? run.routeTo(wanted) : []);
    if (!shift(run, obstacle, keptClear, PASS_OVER / 2) && run.goTo(stand)) fumbleAbout(run);
  },
};

/** Searches frame by frame for a way through the boulders, which finds what moving one at a time does not. */
export const forceTheWay: Plan = {
  urge: (run, needs) => 6 * hopeOfClearing(run, needs),
  follow(run, { wanted = 0 }) {
    const { barrier } = run.field;
    const beyond = run.routeTo(wanted).filter((cell) => barrier[cell] !== Barrier.None && run.isWalkable(cell));
    const isNear = barrier[wanted] < Barrier.WedgedBoulder && run.isWalkable(wanted);
    run.goTo((isNear && run.random.chance(0.5) ? wanted : beyond.at(-1)) ?? wanted, { forces: true, care: 0 });
  },
};

/** Whatever else is in the way may give if it is nudged. */
export const tryTheWay: Plan = {
  urge: (_, { wanted }) => (wanted === undefined ? 0 : 5),
  follow(run, { wanted = 0 }) {
    if (run.goTo(run.field.from[run.field.firstObstacle(wanted)])) fumbleAbout(run);
  },
};

export const shiftBoulder: Plan = {
  urge(run, needs) {
    if (run.finds(Kind.Boulder).free === 0) return 0;
    if (hintedInReach(run, needs, 'pushed', 'dropped').length > 0) return 40;
    return 8 + 12 * hopeOfClearing(run, needs);
  },
  follow(run, needs) {
    const boulders = run.finds(Kind.Boulder);
    const hinted = hintedInReach(run, needs, 'pushed', 'dropped');
    const boulder =
      hinted.length > 0 ? run.random.pick(hinted) : run.pickNear(boulders, boulders.free, boulders.free > 12 ? 4 : 1.5);
    if (shift(run, boulder, new Set(), run.random.chance(0.8) ? PASS_OVER : 0.9)) standClear(run);
  },
};
