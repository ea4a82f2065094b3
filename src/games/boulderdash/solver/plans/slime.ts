// Slime lets things through in its own time, if there is room below.
import { El } from '../../element-ids.js';
import { Kind } from '../../kinds.js';
import type { Bot } from '../bot.js';
import { excavate, stepAside } from '../steps/dig.js';
import { ferry } from '../steps/ferry.js';
import { cheapestHaul, Move } from '../steps/haul.js';
import { pitBelow, spanOf } from '../steps/sieves.js';
import type { Needs } from './needs.js';
import type { SolverPlan, Steps } from './plan.js';

const WATCH_FRAMES = 16;
const LONGEST_WATCH = 6;

function slimesOf(bot: Bot, { shortfall, wanted, hinted }: Needs): number[] {
  const sieves = bot.finds(Kind.Sieve);
  if (sieves.free === 0 || (shortfall === 0 && wanted === undefined && !hinted.has('seeped'))) return [];
  return sieves.reachable().filter((cell) => bot.state.cells[cell] === El.SLIME);
}

function isLoaded(bot: Bot, slime: number): boolean {
  const kind = bot.kindAt(bot.next(slime, bot.up));
  return kind === Kind.Diamond || kind === Kind.Boulder;
}

function drainable(bot: Bot, needs: Needs): number[] {
  return slimesOf(bot, needs).filter((slime) => isLoaded(bot, slime) && bot.isFree(bot.next(slime, bot.down)));
}

export const drainSlime: SolverPlan = {
  urge: (bot, needs) => (drainable(bot, needs).length > 0 ? 30 : 0),
  *follow(bot, needs): Steps {
    const { random } = bot;
    const slimes = drainable(bot, needs);
    const one = slimes[Math.floor(random.fraction() ** 2 * slimes.length)];
    const span = random.chance(0.7) ? spanOf(bot, one, slimes) : [one];
    const pit = pitBelow(bot, span, span.length * random.between(1, 5));
    excavate(bot, pit);
    if (pit.includes(bot.state.player)) stepAside(bot);
    for (let watch = random.below(LONGEST_WATCH); watch >= 0 && span.some((slime) => isLoaded(bot, slime)); watch--) {
      yield;
      if (!bot.wait(WATCH_FRAMES)) return;
    }
  },
};

/** What lies under slime may be out of reach of all but a boulder. */
export const loadSlime: SolverPlan = {
  urge: (bot, needs) => (bot.finds(Kind.Boulder).free > 0 && slimesOf(bot, needs).length > 0 ? 15 : 0),
  follow(bot, needs) {
    const slimes = slimesOf(bot, needs).filter((slime) => bot.isClear(bot.next(slime, bot.down)));
    const tops = slimes.filter(() => bot.random.chance(0.6)).map((slime) => bot.next(slime, bot.up));
    const boulders = tops.length > 0 ? bot.finds(Kind.Boulder).reachable() : [];
    const haul = cheapestHaul(bot, boulders, ({ cell, move }) => move !== Move.Lies && tops.includes(cell));
    if (haul && ferry(bot, haul, false)) bot.wait(bot.random.below(2 * WATCH_FRAMES));
  },
};
