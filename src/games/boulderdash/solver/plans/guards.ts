// Getting flies out of the way by letting them out.
import { isFly, Kind } from '../../kinds.js';
import type { Run } from '../run.js';
import { denAround, fliesInReach, openDen } from '../steps/dens.js';
import { pickNear } from './blasts.js';
import type { Needs } from './needs.js';
import type { Plan, Steps } from './plan.js';

/** A refuge is one of so many cells nearest to the player. */
const [NEAR_REFUGES, FAR_REFUGES] = [40, 200];
const [SHORT_WAIT, LONG_WAIT] = [12, 60];
const TARGETS_TRACED = 3;

function backOff(run: Run): boolean {
  const ground = run.finds(Kind.Ground);
  const refuge =
    ground.cells[
      Math.min(ground.count - 1, run.random.between(4, run.random.chance(0.5) ? NEAR_REFUGES : FAR_REFUGES))
    ];
  return run.goTo(refuge) && run.wait(run.random.below(run.random.chance(0.3) ? LONG_WAIT : SHORT_WAIT));
}

/** Opens a den and gets out of the way, which leaves the den unguarded. */
export const release: Plan = {
  urge: (run) => (run.finds(Kind.Fly).free + run.finds(Kind.Butterfly).free > 0 ? 5 : 0),
  follow(run) {
    return openDen(run, denAround(run, pickNear(run, fliesInReach(run)))) && backOff(run);
  },
};

function isSleeperInTheWay(run: Run, { wanted }: Needs): boolean {
  return wanted !== undefined && run.sleepers.guardOf(run.state, run.field.firstObstacle(wanted)) >= 0;
}

/** Snaps away the cell that a sleeping fly guards, and backs off while it comes out. */
export const wake: Plan = {
  urge: (run, needs) => (isSleeperInTheWay(run, needs) ? 40 : 0),
  follow: (run, { wanted = 0 }) => run.goTo(run.field.firstObstacle(wanted)) && backOff(run),
};

/** For each of the nearest things that he could walk to, the first fly on the way, if there is one. */
function guardsOf(run: Run): { target: number; fly: number }[] {
  if (run.finds(Kind.Fly).free + run.finds(Kind.Butterfly).free === 0) return [];
  const { cells, free } = run.finds(run.owed > 0 ? Kind.Diamond : Kind.Exit);
  return Array.from(cells.subarray(0, Math.min(free, TARGETS_TRACED))).flatMap((target) => {
    const fly = run.routeTo(target).findLast((cell) => isFly(run.kindAt(cell)));
    return fly === undefined ? [] : [{ target, fly }];
  });
}

export const lureOut: Plan = {
  urge: (run) => (guardsOf(run).length > 0 ? 50 : 0),
  *follow(run): Steps {
    const { target, fly } = run.random.pick(guardsOf(run));
    if (!openDen(run, denAround(run, fly)) || !run.attempt(3, () => backOff(run))) return;
    yield;
    run.goTo(target);
  },
};
