/** Scratch space for a small flood fill that starts afresh without clearing anything. */
export class Spread {
  /** The cells in the order in which they were added. */
  readonly cells: Int32Array;
  /** Per cell that was added, the number that came with it. */
  readonly depth: Uint16Array;
  count = 0;
  private readonly addedIn: Int32Array;
  private round = 0;

  constructor(area: number) {
    this.cells = new Int32Array(area);
    this.depth = new Uint16Array(area);
    this.addedIn = new Int32Array(area);
  }

  restart(): this {
    this.round++;
    this.count = 0;
    return this;
  }

  has(cell: number): boolean {
    return this.addedIn[cell] === this.round;
  }

  /** Does nothing if the cell is there already. */
  add(cell: number, depth = 0): void {
    if (this.has(cell)) return;
    this.addedIn[cell] = this.round;
    this.depth[cell] = depth;
    this.cells[this.count++] = cell;
  }
}
