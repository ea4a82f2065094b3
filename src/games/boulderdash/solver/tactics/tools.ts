// Bombs, rockets and the hammer.
import { El } from '../../element-ids.js';
import { opposite } from '../../engine/directions.js';
import { Direction } from '../../input.js';
import type { Run, Tactic } from '../run.js';
import { blockedGoal, hasBlockedGoal } from './goals.js';

const FUSE_FRAMES = 12;

function isArmed(run: Run): boolean {
  const form = run.state.cells[run.state.player];
  return form === El.GUYBOMB || form === El.GUYROCKETLAUNCER;
}

export const fireAtWall: Tactic = {
  weight: (run) => (isArmed(run) && hasBlockedGoal(run) ? 30 : 0),
  play(run) {
    const { field } = run;
    const obstacle = field.firstObstacle(blockedGoal(run));
    if (obstacle === run.state.player) return;
    const spot = field.from[obstacle];
    const direction = field.via[obstacle];
    if (!run.goTo(spot) || !run.go(opposite(direction), run.random.between(1, 2))) return;
    if (run.snap(direction) && run.go(run.anyDirection(), 2)) run.wait(FUSE_FRAMES);
  },
};

export const hammerWall: Tactic = {
  weight: (run) => (run.state.hasHammer && hasBlockedGoal(run) ? 30 : 0),
  play(run) {
    const above = run.next(run.field.firstObstacle(blockedGoal(run)), Direction.Up);
    const side = run.random.chance(0.5) ? Direction.Left : Direction.Right;
    if (run.goTo(above) && run.go(side, 1) && run.snap(opposite(side))) run.wait(run.state.hammerFrames + 1);
  },
};
