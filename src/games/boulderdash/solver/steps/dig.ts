// Digging cells out, and keeping from under what comes down.
import { opposite } from '../../engine/directions.js';
import type { Direction } from '../../input.js';
import { Kind } from '../../kinds.js';
import type { Run, Walk } from '../run.js';

/** Other boulders may be needed where they are. */
export const CAREFUL: Walk = { care: 2 };
const MOST_FAILURES = 4;

/** Empties a cell, by snapping or by walking into it. */
export function dig(run: Run, cell: number, snaps = false): boolean {
  return run.isWalkable(cell) && run.goTo(cell, { ...CAREFUL, snaps });
}

export function stepAside(run: Run, preferred = run.anySide()): boolean {
  const step = (side: Direction): boolean => {
    const cell = run.next(run.state.player, side);
    return run.isWalkable(cell) && (run.isClear(cell) || !run.isReserved(cell)) && run.go(side, 1);
  };
  return step(preferred) || step(opposite(preferred));
}

/** Steps out from under whatever is above, and lets it fall. */
export function standClear(run: Run): void {
  if (run.kindAt(run.next(run.state.player, run.up)) === Kind.Boulder) stepAside(run);
  run.wait(run.random.below(4));
}

/** Digs out all the dirt among these cells that the player can get to. He takes the nearest, or of those the earliest. */
export function excavate(run: Run, cells: readonly number[]): void {
  let left = [...cells];
  for (let failures = 0; failures < MOST_FAILURES && run.pilot.canPlay; ) {
    left = left.filter((cell) => run.isDirt(cell) && !run.isReserved(cell));
    if (left.length === 0) return;
    const { player } = run.state;
    let nearest = left.find((cell) => run.distance(player, cell) === 1);
    if (nearest === undefined) {
      const { steps } = run.field;
      const free = left.filter((cell) => run.isFree(cell));
      if (free.length === 0) return;
      nearest = free.reduce((best, cell) => (steps[cell] < steps[best] ? cell : best));
    }
    const target = nearest;
    if (run.attempt(1, () => run.goTo(target, { care: 1 }))) continue;
    left = left.filter((cell) => cell !== target);
    failures++;
  }
}
