import { CELLS } from '../level.js';

const BUCKETS = 1024;
const EMPTY = -1;
/** No single move may cost more. */
export const DEAREST_MOVE = BUCKETS - 1;
/** A flood offers a cell at most once for each move that there is. */
const CAPACITY = 16 * CELLS;

/** The queue of a flood with small whole costs that never fall. It is several times quicker than a heap. */
export class BucketQueue {
  /** The cost of the cell that was taken last. */
  cost = 0;
  private readonly heads = new Int16Array(BUCKETS).fill(EMPTY);
  private readonly links = new Int16Array(CAPACITY);
  private readonly cells = new Int16Array(CAPACITY);
  private added = 0;
  private waiting = 0;

  get isEmpty(): boolean {
    return this.waiting === 0;
  }

  clear(): void {
    if (this.waiting > 0) this.heads.fill(EMPTY);
    this.cost = this.added = this.waiting = 0;
  }

  add(cell: number, cost: number): void {
    const bucket = cost % BUCKETS;
    this.cells[this.added] = cell;
    this.links[this.added] = this.heads[bucket];
    this.heads[bucket] = this.added++;
    this.waiting++;
  }

  take(): number {
    while (this.heads[this.cost % BUCKETS] === EMPTY) this.cost++;
    const bucket = this.cost % BUCKETS;
    const entry = this.heads[bucket];
    this.heads[bucket] = this.links[entry];
    this.waiting--;
    return this.cells[entry];
  }
}
