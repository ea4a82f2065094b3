// Getting a boulder out of the way, or into it.
import { Kind } from '../../kinds.js';
import type { Bot } from '../bot.js';
import { Barrier } from '../field.js';
import { standClear } from '../steps/dig.js';
import { ferry } from '../steps/ferry.js';
import { cheapestHaul, type Hop, Move } from '../steps/haul.js';
import { fumbleAbout } from './improvise.js';
import { hintedInReach, type Needs } from './needs.js';
import type { SolverPlan } from './plan.js';

/** Each place where a boulder could be left is passed over this often, so that dearer ones get their turn. */
const PASS_OVER = 0.55;
const HALVING_FAILURES = 400;

/** From 1, for a boulder in the way that has not been tried, down to 0 if what is in the way is no boulder. */
function hopeOfClearing(bot: Bot, { wanted }: Needs): number {
  if (wanted === undefined || bot.kindAt(bot.field.firstObstacle(wanted)) !== Kind.Boulder) return 0;
  return Math.max(0.25, 1 / (1 + bot.setbacks.failures[wanted] / HALVING_FAILURES));
}

/** Moves a boulder to some cell where it comes to rest, other than these. */
function shift(bot: Bot, boulder: number, keptClear: ReadonlySet<number>, passOver: number): boolean {
  const isPlace = ({ cell, move }: Hop): boolean =>
    move !== Move.Lies &&
    move !== Move.Rolls &&
    !bot.isClear(bot.next(cell, bot.down)) &&
    !keptClear.has(cell) &&
    !bot.random.chance(passOver);
  const haul = cheapestHaul(bot, [boulder], isPlace);
  return haul !== undefined && ferry(bot, haul, bot.random.chance(0.5), 1);
}

/** Takes the first boulder off the way to what is wanted. */
export const clearTheWay: SolverPlan = {
  urge: (bot, needs) => 40 * hopeOfClearing(bot, needs),
  follow(bot, { wanted = 0 }) {
    const obstacle = bot.field.firstObstacle(wanted);
    const stand = bot.field.from[obstacle];
    bot.setbacks.note(wanted, false);
    const keptClear = new Set(bot.random.chance(0.8) ? bot.routeTo(wanted) : []);
    if (!shift(bot, obstacle, keptClear, PASS_OVER / 2) && bot.goTo(stand)) fumbleAbout(bot);
  },
};

/** Searches frame by frame for a way through the boulders, which finds what moving one at a time does not. */
export const forceTheWay: SolverPlan = {
  urge: (bot, needs) => 6 * hopeOfClearing(bot, needs),
  follow(bot, { wanted = 0 }) {
    const { barrier } = bot.field;
    const beyond = bot.routeTo(wanted).filter((cell) => barrier[cell] !== Barrier.None && bot.isWalkable(cell));
    const isNear = barrier[wanted] < Barrier.WedgedBoulder && bot.isWalkable(wanted);
    bot.goTo((isNear && bot.random.chance(0.5) ? wanted : beyond.at(-1)) ?? wanted, { forces: true, care: 0 });
  },
};

/** Whatever else is in the way may give if it is nudged. */
export const tryTheWay: SolverPlan = {
  urge: (_, { wanted }) => (wanted === undefined ? 0 : 5),
  follow(bot, { wanted = 0 }) {
    if (bot.goTo(bot.field.from[bot.field.firstObstacle(wanted)])) fumbleAbout(bot);
  },
};

export const shiftBoulder: SolverPlan = {
  urge(bot, needs) {
    if (bot.finds(Kind.Boulder).free === 0) return 0;
    if (hintedInReach(bot, needs, 'pushed', 'dropped').length > 0) return 40;
    return 8 + 12 * hopeOfClearing(bot, needs);
  },
  follow(bot, needs) {
    const boulders = bot.finds(Kind.Boulder);
    const hinted = hintedInReach(bot, needs, 'pushed', 'dropped');
    const boulder =
      hinted.length > 0 ? bot.random.pick(hinted) : bot.pickNear(boulders, boulders.free, boulders.free > 12 ? 4 : 1.5);
    if (shift(bot, boulder, new Set(), bot.random.chance(0.8) ? PASS_OVER : 0.9)) standClear(bot);
  },
};
