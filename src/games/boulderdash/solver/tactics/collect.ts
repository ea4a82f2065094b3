// Walking to what is there for the taking.
import { Input } from '../../input.js';
import { Kind } from '../../kinds.js';
import type { Run, Tactic } from '../run.js';

/** Snapping costs a step, so it is as rare as any other indirect choice. */
function maySnap(run: Run): boolean {
  return run.random.chance((1 - run.directness) / 2);
}

export const fetchDiamond: Tactic = {
  weight: (run) => (run.owed > 0 && run.finds(Kind.Diamond).free > 0 ? 100 : 0),
  play(run) {
    const { random } = run;
    const diamonds = run.finds(Kind.Diamond);
    const target = random.chance(run.directness) ? diamonds.cells[0] : run.pickNear(diamonds, diamonds.free, 3);
    if (!run.goTo(target, maySnap(run))) return;
    while (run.owed > 0 && random.chance(0.85) && takeAdjacentDiamond(run));
  },
};

function takeAdjacentDiamond(run: Run): boolean {
  const first = run.anyDirection();
  for (let turned = 0; turned < 8; turned += 2) {
    const direction = (first + turned) & 7;
    if (run.kindAt(run.next(run.state.player, direction)) !== Kind.Diamond) continue;
    return maySnap(run) ? run.snap(direction) : run.go(direction, 1);
  }
  return false;
}

export const leave: Tactic = {
  weight: (run) => (run.owed === 0 && run.finds(Kind.Exit).free > 0 ? 150 : 0),
  play(run) {
    const exits = run.finds(Kind.Exit);
    run.goTo(run.pickNear(exits, exits.free, 4));
  },
};

/** Keys, tools, and the doors that the keys open. */
export const fetchItem: Tactic = {
  weight: (run) => (run.finds(Kind.Item).free > 0 ? 40 : 0),
  play(run) {
    const items = run.finds(Kind.Item);
    run.goTo(run.pickNear(items, items.free, 2));
  },
};

/** Switches and clocks work from the next cell. */
export const operate: Tactic = {
  weight: (run) => (run.finds(Kind.Switch).free > 0 ? 8 : 0),
  play(run) {
    const switches = run.finds(Kind.Switch);
    const target = run.pickNear(switches, switches.free, 2);
    const direction = run.field.via[target];
    // Fire gets a player out of the pot again.
    if (run.goTo(run.field.from[target]) && run.pilot.press(direction) && run.state.stirring)
      run.pilot.press(Input.Fire | Input.Idle);
  },
};
