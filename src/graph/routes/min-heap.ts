/** A binary heap of cell indexes, which gives back the one of the lowest priority first. */
export class MinHeap {
  private readonly items: number[] = [];
  private readonly priorities: number[] = [];

  push(item: number, priority: number): void {
    let hole = this.items.length;
    while (hole > 0 && this.priorities[(hole - 1) >> 1] > priority) hole = this.move((hole - 1) >> 1, hole);
    this.items[hole] = item;
    this.priorities[hole] = priority;
  }

  pop(): number | undefined {
    const { items, priorities } = this;
    const first = items[0];
    const item = items.pop();
    const priority = priorities.pop();
    if (item === undefined || priority === undefined || items.length === 0) return item;
    let hole = 0;
    for (let child = 1; child < items.length; child = 2 * hole + 1) {
      if (child + 1 < items.length && priorities[child + 1] < priorities[child]) child++;
      if (priorities[child] >= priority) break;
      hole = this.move(child, hole);
    }
    items[hole] = item;
    priorities[hole] = priority;
    return first;
  }

  /** Gives the place that was left. */
  private move(from: number, to: number): number {
    this.items[to] = this.items[from];
    this.priorities[to] = this.priorities[from];
    return from;
  }
}
