import { InputError } from '../diagnostics/diagnostics.js';
import { LIMITS, type Limit, overLimit } from '../diagnostics/limits.js';
import type { Node } from './node.js';

/** Starting on a block, a path or a wire takes about as long as painting this many cells. */
const CELLS_PER_START = 20;

/** Counts what the drawing of one cave uses, and ends it at the node that goes past a limit. */
export class Budget {
  private readonly spent = { instances: 0, cells: 0, pathSteps: 0, puzzleStates: 0 };

  spend(limit: keyof Budget['spent'], amount: number, node: Node): void {
    if (limit === 'cells') this.spendCells(amount, node);
    else {
      this.spent[limit] += amount;
      enforce(limit, this.spent[limit], node);
    }
  }

  /** For starting on a block, a path or a wire, which may then find nothing to do. */
  begin(node: Node): void {
    this.spendCells(CELLS_PER_START, node);
  }

  /** A quick path for the limit on cells, which is charged as often as once a cell. */
  private spendCells(amount: number, node: Node): void {
    this.spent.cells += amount;
    if (!(this.spent.cells <= LIMITS.cells.most)) enforce('cells', this.spent.cells, node);
  }
}

export function enforce(limit: Limit, amount: number, node: Node): void {
  if (!(amount <= LIMITS[limit].most))
    throw new InputError([{ ...overLimit(limit, node.range), hint: node.overrunHint }]);
}
