/** A binary heap that gives back the cheapest item first. */
export class Heap<Item> {
  private readonly items: Item[] = [];
  private readonly costs: number[] = [];

  get size(): number {
    return this.items.length;
  }

  /** The cost of the item that `pop` would give. */
  get lowest(): number {
    return this.costs[0] ?? Infinity;
  }

  push(item: Item, cost: number): void {
    const { items, costs } = this;
    let hole = items.length;
    for (let parent = (hole - 1) >> 1; hole > 0 && costs[parent] > cost; parent = (hole - 1) >> 1) {
      items[hole] = items[parent];
      costs[hole] = costs[parent];
      hole = parent;
    }
    items[hole] = item;
    costs[hole] = cost;
  }

  pop(): Item | undefined {
    const { items, costs } = this;
    const first = items[0];
    const item = items.pop();
    const cost = costs.pop();
    if (item === undefined || cost === undefined || items.length === 0) return item;
    let hole = 0;
    for (let child = 1; child < items.length; child = 2 * hole + 1) {
      if (child + 1 < items.length && costs[child + 1] < costs[child]) child++;
      if (costs[child] >= cost) break;
      items[hole] = items[child];
      costs[hole] = costs[child];
      hole = child;
    }
    items[hole] = item;
    costs[hole] = cost;
    return first;
  }
}
