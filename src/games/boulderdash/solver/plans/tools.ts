// Bombs, rockets and the hammer.
import { El } from '../../element-ids.js';
import { opposite } from '../../engine/directions.js';
import { Direction } from '../../input.js';
import type { Run } from '../run.js';
import type { Plan } from './plan.js';

const FUSE_FRAMES = 12;

function isArmed(run: Run): boolean {
  const form = run.state.cells[run.state.player];
  return form === El.GUYBOMB || form === El.GUYROCKETLAUNCER;
}

export const fireAtWall: Plan = {
  urge: (run, { wanted }) => (isArmed(run) && wanted !== undefined ? 40 : 0),
  follow(run, { wanted = 0 }) {
    const obstacle = run.field.firstObstacle(wanted);
    const spot = run.field.from[obstacle];
    const direction = run.directionTo(spot, obstacle);
    if (direction === Direction.None || !run.goTo(spot) || !run.go(opposite(direction), run.random.between(1, 2)))
      return;
    if (run.snap(direction) && run.go(run.anyDirection(), 2)) run.wait(FUSE_FRAMES);
  },
};

export const hammerWall: Plan = {
  urge: (run, { wanted }) => (run.state.hasHammer && wanted !== undefined ? 40 : 0),
  follow(run, { wanted = 0 }) {
    const above = run.next(run.field.firstObstacle(wanted), Direction.Up);
    const side = run.random.chance(0.5) ? Direction.Left : Direction.Right;
    if (run.goTo(above) && run.go(side, 1) && run.snap(opposite(side))) run.wait(run.state.hammerFrames + 1);
  },
};
