// Moves with no aim, which find what no plan knows of.
import { Kind } from '../../kinds.js';
import type { Bot } from '../bot.js';
import type { SolverPlan } from './plan.js';

export const wander: SolverPlan = {
  urge: () => 8,
  follow(bot) {
    const ground = bot.finds(Kind.Ground);
    bot.goTo(bot.pickNear(ground, ground.count, 2));
  },
};

export const fumble: SolverPlan = { urge: () => 8, follow: fumbleAbout };

/** A few random steps, snaps and pushes. */
export function fumbleAbout(bot: Bot): void {
  const { random } = bot;
  for (let moves = random.between(1, 6); moves > 0; moves--) {
    const direction = bot.anyDirection();
    if (bot.kindAt(bot.next(bot.state.player, direction)) > Kind.Boulder) continue;
    if (random.chance(0.25)) bot.snap(direction);
    else bot.go(direction, 1);
  }
}

export const pause: SolverPlan = {
  urge: (bot) => (bot.finds(Kind.Passing).count > 0 ? 10 : 5),
  follow(bot) {
    const isSlow = bot.finds(Kind.Amoeba).count + bot.finds(Kind.Sieve).count > 0;
    bot.wait(bot.random.between(1, isSlow && bot.random.chance(0.4) ? 60 : 8));
  },
};
