// Flies that start with no room to move. A step next to one is certain death, until it has been let out.
import { El } from '../element-ids.js';
import { isOpen, look, neighbour } from '../engine/cells.js';
import { STRAIGHT } from '../engine/directions.js';
import type { State } from '../engine/state.js';
import { isFly, Kind } from '../kinds.js';

export class Sleepers {
  /** Per cell, 1 if it began next to one. */
  readonly beside: Uint8Array;

  constructor(
    root: State,
    private readonly kinds: Uint8Array,
  ) {
    this.beside = new Uint8Array(root.cells.length);
    root.cells.forEach((element, cell) => {
      if (!isFly(kinds[element]) || !isLodged(root, cell, kinds[element])) return;
      for (const direction of STRAIGHT) this.beside[neighbour(root, cell, direction)] = 1;
    });
  }

  /** The sleeper that lies next to a cell now, or -1. */
  guardOf(state: State, cell: number): number {
    if (this.beside[cell] === 0) return -1;
    for (let direction = 0; direction < 8; direction += 2) {
      const next = neighbour(state, cell, direction);
      const kind: Kind = this.kinds[state.cells[next]];
      if (isFly(kind) && isLodged(state, next, kind)) return next;
    }
    return -1;
  }
}

/** Whether something that usually moves on is here to stay: a fly with no room, or a boulder that is landing. */
export function isLodged(state: State, cell: number, kind: Kind): boolean {
  if (kind === Kind.Passing) return state.cells[cell] === El.BOULDERf && !isOpen(look(state, cell, state.gravity));
  if (!isFly(kind)) return false;
  for (let direction = 0; direction < 8; direction += 2) if (isOpen(look(state, cell, direction))) return false;
  return true;
}
