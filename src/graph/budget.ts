import { InputError } from '../grid/diagnostics.js';
import { LIMITS, type Limit, overLimit } from '../grid/limits.js';
import type { Node } from './value.js';

/** Counts what the drawing of one cave uses, and ends it at the node that goes past a limit. */
export class Budget {
  private readonly spent = { instances: 0, cells: 0, pathSteps: 0 };

  spend(limit: keyof Budget['spent'], amount: number, node: Node): void {
    this.spent[limit] += amount;
    enforce(limit, this.spent[limit], node);
  }
}

export function enforce(limit: Limit, amount: number, node: Node): void {
  if (!(amount <= LIMITS[limit].most)) throw new InputError([overLimit(limit, node.range)]);
}
