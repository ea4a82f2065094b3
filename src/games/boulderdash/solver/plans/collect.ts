// Walking to what is there for the taking.
import { Input } from '../../input.js';
import { Kind } from '../../kinds.js';
import type { Bot } from '../bot.js';
import { hintedInReach } from './needs.js';
import type { SolverPlan } from './plan.js';

/** Among this many of the nearest diamonds, one that holds nothing up may be preferred. */
const NEAR_DIAMONDS = 8;
const STEPS_PER_FAILURE = 3;
/** After so many failures, walking at the diamonds gets half its share, and the other plans more. */
const HALVING_FAILURES = 10;
const MANY_DIAMONDS = 40;

/** Whether to snap a diamond and not walk into it. That costs a frame, so direct rounds seldom do. */
function maySnap(bot: Bot): boolean {
  return bot.random.chance((1 - bot.directness) / 2);
}

/** The nearest, but for those that the search has often failed to get to. */
function easiest(bot: Bot, cells: Int32Array): number {
  const { steps } = bot.field;
  const noise = bot.random.fraction() * STEPS_PER_FAILURE;
  const costOf = (cell: number): number => steps[cell] + bot.setbacks.failures[cell] * noise;
  return cells.reduce((best, cell) => (costOf(cell) < costOf(best) ? cell : best));
}

function pickDiamond(bot: Bot): number {
  const diamonds = bot.finds(Kind.Diamond);
  if (bot.random.chance(bot.directness))
    return easiest(bot, diamonds.cells.subarray(0, Math.min(diamonds.free, MANY_DIAMONDS)));
  const near = diamonds.cells.subarray(0, bot.random.chance(0.4) ? Math.min(diamonds.free, NEAR_DIAMONDS) : 0);
  return (
    near.find((cell) => bot.kindAt(bot.next(cell, bot.up)) !== Kind.Boulder) ?? bot.pickNear(diamonds, diamonds.free, 3)
  );
}

function takeAdjacentDiamond(bot: Bot): boolean {
  const first = bot.anyDirection();
  for (let turned = 0; turned < 8; turned += 2) {
    const direction = (first + turned) & 7;
    if (bot.kindAt(bot.next(bot.state.player, direction)) !== Kind.Diamond) continue;
    if (bot.sleepers.guardOf(bot.state, bot.next(bot.state.player, direction)) >= 0) continue;
    return maySnap(bot) ? bot.snap(direction) : bot.go(direction, 1);
  }
  return false;
}

export const fetchDiamonds: SolverPlan = {
  urge(bot) {
    const { cells, free } = bot.finds(Kind.Diamond);
    if (bot.owed === 0 || free === 0) return 0;
    const fewest = cells
      .subarray(0, Math.min(free, NEAR_DIAMONDS))
      .reduce((least, cell) => Math.min(least, bot.setbacks.failures[cell]), Infinity);
    return 15 + 85 / (1 + fewest / HALVING_FAILURES);
  },
  follow(bot) {
    const target = pickDiamond(bot);
    const hasArrived = bot.goTo(target, { snaps: maySnap(bot) });
    bot.setbacks.note(target, hasArrived);
    if (!hasArrived) return;
    while (bot.owed > 0 && bot.random.chance(0.85) && takeAdjacentDiamond(bot));
  },
};

export const leave: SolverPlan = {
  urge: (bot) => (bot.owed === 0 && bot.finds(Kind.Exit).free > 0 ? 200 : 0),
  follow(bot) {
    const exits = bot.finds(Kind.Exit);
    bot.goTo(bot.pickNear(exits, exits.free, 4));
  },
};

/** Keys and tools. */
export const fetchItem: SolverPlan = {
  urge: (bot) => (bot.finds(Kind.Item).free > 0 ? 40 : 0),
  follow(bot) {
    const items = bot.finds(Kind.Item);
    bot.goTo(bot.pickNear(items, items.free, 2));
  },
};

export const visitSubgoal: SolverPlan = {
  urge: (bot, needs) =>
    hintedInReach(bot, needs, 'entered', 'dug', 'collected', 'took', 'unlocked').length > 0 ? 100 : 0,
  follow: (bot, needs) =>
    bot.goTo(bot.random.pick(hintedInReach(bot, needs, 'entered', 'dug', 'collected', 'took', 'unlocked'))),
};

/** Switches and clocks work from the next cell. */
export const operate: SolverPlan = {
  urge: (bot) => (bot.finds(Kind.Switch).free > 0 ? 8 : 0),
  follow(bot) {
    const switches = bot.finds(Kind.Switch);
    const target = bot.pickNear(switches, switches.free, 2);
    const stand = bot.field.from[target];
    // Fire gets a player out of the pot again.
    if (bot.goTo(stand) && bot.pilot.press(bot.directionTo(stand, target) as number) && bot.state.stirring)
      bot.pilot.press(Input.Fire | Input.Idle);
  },
};
