// Getting flies out of the way by letting them out.
import { isFly, Kind } from '../../kinds.js';
import type { Bot } from '../bot.js';
import { denAround, fliesInReach, openDen } from '../steps/dens.js';
import { pickNear } from './blasts.js';
import type { Needs } from './needs.js';
import type { SolverPlan, Steps } from './plan.js';

/** A refuge is one of so many cells nearest to the player. */
const [NEAR_REFUGES, FAR_REFUGES] = [40, 200];
const [SHORT_WAIT, LONG_WAIT] = [12, 60];
const TARGETS_TRACED = 3;

function backOff(bot: Bot): boolean {
  const ground = bot.finds(Kind.Ground);
  const refuge =
    ground.cells[
      Math.min(ground.count - 1, bot.random.between(4, bot.random.chance(0.5) ? NEAR_REFUGES : FAR_REFUGES))
    ];
  return bot.goTo(refuge) && bot.wait(bot.random.below(bot.random.chance(0.3) ? LONG_WAIT : SHORT_WAIT));
}

/** Opens a den and gets out of the way, which leaves the den unguarded. */
export const release: SolverPlan = {
  urge: (bot) => (bot.finds(Kind.Fly).free + bot.finds(Kind.Butterfly).free > 0 ? 5 : 0),
  follow(bot) {
    return openDen(bot, denAround(bot, pickNear(bot, fliesInReach(bot)))) && backOff(bot);
  },
};

function isSleeperInTheWay(bot: Bot, { wanted }: Needs): boolean {
  return wanted !== undefined && bot.sleepers.guardOf(bot.state, bot.field.firstObstacle(wanted)) >= 0;
}

/** Snaps away the cell that a sleeping fly guards, and backs off while it comes out. */
export const wake: SolverPlan = {
  urge: (bot, needs) => (isSleeperInTheWay(bot, needs) ? 40 : 0),
  follow: (bot, { wanted = 0 }) => bot.goTo(bot.field.firstObstacle(wanted)) && backOff(bot),
};

/** For each of the nearest things that he could walk to, the first fly on the way, if there is one. */
function guardsOf(bot: Bot): { target: number; fly: number }[] {
  if (bot.finds(Kind.Fly).free + bot.finds(Kind.Butterfly).free === 0) return [];
  const { cells, free } = bot.finds(bot.owed > 0 ? Kind.Diamond : Kind.Exit);
  return Array.from(cells.subarray(0, Math.min(free, TARGETS_TRACED))).flatMap((target) => {
    const fly = bot.routeTo(target).findLast((cell) => isFly(bot.kindAt(cell)));
    return fly === undefined ? [] : [{ target, fly }];
  });
}

export const lureOut: SolverPlan = {
  urge: (bot) => (guardsOf(bot).length > 0 ? 50 : 0),
  *follow(bot): Steps {
    const { target, fly } = bot.random.pick(guardsOf(bot));
    if (!openDen(bot, denAround(bot, fly)) || !bot.attempt(3, () => backOff(bot))) return;
    yield;
    bot.goTo(target);
  },
};
