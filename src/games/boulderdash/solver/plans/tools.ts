// Bombs, rockets and the hammer.
import { El } from '../../element-ids.js';
import { opposite } from '../../engine/directions.js';
import { Direction } from '../../input.js';
import type { Bot } from '../bot.js';
import type { SolverPlan } from './plan.js';

const FUSE_FRAMES = 12;

function isArmed(bot: Bot): boolean {
  const form = bot.state.cells[bot.state.player];
  return form === El.GUYBOMB || form === El.GUYROCKETLAUNCER;
}

export const fireAtWall: SolverPlan = {
  urge: (bot, { wanted }) => (isArmed(bot) && wanted !== undefined ? 40 : 0),
  follow(bot, { wanted = 0 }) {
    const obstacle = bot.field.firstObstacle(wanted);
    const spot = bot.field.from[obstacle];
    const direction = bot.directionTo(spot, obstacle);
    if (direction === Direction.None || !bot.goTo(spot) || !bot.go(opposite(direction), bot.random.between(1, 2)))
      return;
    if (bot.snap(direction) && bot.go(bot.anyDirection(), 2)) bot.wait(FUSE_FRAMES);
  },
};

export const hammerWall: SolverPlan = {
  urge: (bot, { wanted }) => (bot.state.hasHammer && wanted !== undefined ? 40 : 0),
  follow(bot, { wanted = 0 }) {
    const above = bot.next(bot.field.firstObstacle(wanted), Direction.Up);
    const side = bot.random.chance(0.5) ? Direction.Left : Direction.Right;
    if (bot.goTo(above) && bot.go(side, 1) && bot.snap(opposite(side))) bot.wait(bot.state.hammerFrames + 1);
  },
};
