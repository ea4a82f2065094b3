// What the player needs and cannot walk to.
import type { Finds } from '../field.js';
import type { Run } from '../run.js';
import { Kind } from '../terrain.js';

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

export function hasBlockedGoal(run: Run): boolean {
  return blockedKinds(run).length > 0;
}

/** One of them, most likely one with little in the way. */
export function blockedGoal(run: Run): number {
  const finds = run.finds(run.random.pick(blockedKinds(run)));
  return finds.cells[finds.free + Math.floor(run.random.fraction() ** 2 * (finds.count - finds.free))];
}
