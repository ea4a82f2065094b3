// What the player needs and cannot walk to.

import { Kind } from '../../kinds.js';
import { Barrier, type Finds } from '../field.js';
import type { Run } from '../run.js';

export function isShortOfDiamonds(run: Run): boolean {
  return run.finds(Kind.Diamond).free < run.owed;
}

function isBlocked(finds: Finds): boolean {
  return finds.count > finds.free;
}

function blockedKinds(run: Run): Kind[] {
  const kinds: Kind[] = [];
  if (run.finds(Kind.Exit).free === 0) kinds.push(Kind.Exit);
  if (isShortOfDiamonds(run)) kinds.push(Kind.Diamond, Kind.Diamond, Kind.Butterfly);
  if (kinds.length > 0) kinds.push(Kind.Item);
  return kinds.filter((kind) => isBlocked(run.finds(kind)));
}

/** The cell below a sieve that cannot be walked to, or -1. */
function shutOutlet(run: Run): number {
  const sieves = run.finds(Kind.Sieve);
  if (sieves.count === 0 || !isShortOfDiamonds(run)) return -1;
  const outlet = run.next(sieves.cells[run.random.below(sieves.count)], run.down);
  const barrier = run.field.barrier[outlet];
  return barrier === Barrier.None || barrier === Barrier.Unreached ? -1 : outlet;
}

export function hasBlockedGoal(run: Run): boolean {
  return blockedKinds(run).length > 0 || shutOutlet(run) >= 0;
}

/** One of them, most likely one with little in the way. */
export function blockedGoal(run: Run): number {
  const kinds = blockedKinds(run);
  const outlet = shutOutlet(run);
  if (kinds.length === 0 || (outlet >= 0 && run.random.chance(0.5))) return outlet < 0 ? run.state.player : outlet;
  const finds = run.finds(run.random.pick(kinds));
  return finds.cells[finds.free + Math.floor(run.random.fraction() ** 2 * (finds.count - finds.free))];
}
