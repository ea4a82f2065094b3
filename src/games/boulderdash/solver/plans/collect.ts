// Walking to what is there for the taking.
import { Input } from '../../input.js';
import { Kind } from '../../kinds.js';
import type { Run } from '../run.js';
import { hintedInReach } from './needs.js';
import type { Plan } from './plan.js';

/** Among this many of the nearest diamonds, one that holds nothing up may be preferred. */
const NEAR_DIAMONDS = 8;
const STEPS_PER_FAILURE = 3;
/** After so many failures, walking at the diamonds gets half its share, and the other plans more. */
const HALVING_FAILURES = 10;
const MANY_DIAMONDS = 40;

/** Snapping costs a step, so it is as rare as any other indirect choice. */
function maySnap(run: Run): boolean {
  return run.random.chance((1 - run.directness) / 2);
}

/** The nearest, but for those that the search has often failed to get to. */
function easiest(run: Run, cells: Int32Array): number {
  const { steps } = run.field;
  const noise = run.random.fraction() * STEPS_PER_FAILURE;
  const costOf = (cell: number): number => steps[cell] + run.setbacks.failures[cell] * noise;
  return cells.reduce((best, cell) => (costOf(cell) < costOf(best) ? cell : best));
}

function pickDiamond(run: Run): number {
  const diamonds = run.finds(Kind.Diamond);
  if (run.random.chance(run.directness))
    return easiest(run, diamonds.cells.subarray(0, Math.min(diamonds.free, MANY_DIAMONDS)));
  const near = diamonds.cells.subarray(0, run.random.chance(0.4) ? Math.min(diamonds.free, NEAR_DIAMONDS) : 0);
  return (
    near.find((cell) => run.kindAt(run.next(cell, run.up)) !== Kind.Boulder) ?? run.pickNear(diamonds, diamonds.free, 3)
  );
}

function takeAdjacentDiamond(run: Run): boolean {
  const first = run.anyDirection();
  for (let turned = 0; turned < 8; turned += 2) {
    const direction = (first + turned) & 7;
    if (run.kindAt(run.next(run.state.player, direction)) !== Kind.Diamond) continue;
    if (run.sleepers.guardOf(run.state, run.next(run.state.player, direction)) >= 0) continue;
    return maySnap(run) ? run.snap(direction) : run.go(direction, 1);
  }
  return false;
}

export const fetchDiamonds: Plan = {
  urge(run) {
    const { cells, free } = run.finds(Kind.Diamond);
    if (run.owed === 0 || free === 0) return 0;
    const fewest = cells
      .subarray(0, Math.min(free, NEAR_DIAMONDS))
      .reduce((least, cell) => Math.min(least, run.setbacks.failures[cell]), Infinity);
    return 15 + 85 / (1 + fewest / HALVING_FAILURES);
  },
  follow(run) {
    const target = pickDiamond(run);
    const hasArrived = run.goTo(target, { snaps: maySnap(run) });
    run.setbacks.note(target, hasArrived);
    if (!hasArrived) return;
    while (run.owed > 0 && run.random.chance(0.85) && takeAdjacentDiamond(run));
  },
};

export const leave: Plan = {
  urge: (run) => (run.owed === 0 && run.finds(Kind.Exit).free > 0 ? 200 : 0),
  follow(run) {
    const exits = run.finds(Kind.Exit);
    run.goTo(run.pickNear(exits, exits.free, 4));
  },
};

/** Keys and tools. */
export const fetchItem: Plan = {
  urge: (run) => (run.finds(Kind.Item).free > 0 ? 40 : 0),
  follow(run) {
    const items = run.finds(Kind.Item);
    run.goTo(run.pickNear(items, items.free, 2));
  },
};

export const visitSubgoal: Plan = {
  urge: (run, needs) =>
    hintedInReach(run, needs, 'entered', 'dug', 'collected', 'took', 'unlocked').length > 0 ? 100 : 0,
  follow: (run, needs) =>
    run.goTo(run.random.pick(hintedInReach(run, needs, 'entered', 'dug', 'collected', 'took', 'unlocked'))),
};

/** Switches and clocks work from the next cell. */
export const operate: Plan = {
  urge: (run) => (run.finds(Kind.Switch).free > 0 ? 8 : 0),
  follow(run) {
    const switches = run.finds(Kind.Switch);
    const target = run.pickNear(switches, switches.free, 2);
    const stand = run.field.from[target];
    // Fire gets a player out of the pot again.
    if (run.goTo(stand) && run.pilot.press(run.directionTo(stand, target) as number) && run.state.stirring)
      run.pilot.press(Input.Fire | Input.Idle);
  },
};
