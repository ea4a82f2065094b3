// The open list of a best-first search, for puzzles whose moves can be listed and tried once each. Plain best-first
// search drowns in the first wide dead end, so items are grouped in niches, and a niche grows dearer with use.
import { Heap } from './heap.js';

interface Niche<Item> {
  readonly items: Heap<Item>;
  tries: number;
  /** Its latest place in the queue. Earlier ones are skipped. */
  ticket?: Ticket<Item>;
}

interface Ticket<Item> {
  readonly niche: Niche<Item>;
}

export class Frontier<Item> {
  private readonly niches = new Map<number, Niche<Item>>();
  private readonly queue = new Heap<Ticket<Item>>();

  /** `fatigue` is added to a niche's costs for each item taken from it. With 0 the search is purely best-first. */
  constructor(private readonly fatigue: number) {}

  add(item: Item, cost: number, nicheId: number): void {
    let niche = this.niches.get(nicheId);
    if (!niche) {
      niche = { items: new Heap(), tries: 0 };
      this.niches.set(nicheId, niche);
    }
    const isBest = cost < niche.items.lowest;
    niche.items.push(item, cost);
    if (isBest) this.enqueue(niche);
  }

  take(): Item | undefined {
    for (let ticket = this.queue.pop(); ticket; ticket = this.queue.pop()) {
      const { niche } = ticket;
      if (niche.ticket !== ticket) continue;
      const item = niche.items.pop();
      niche.tries++;
      if (niche.items.size > 0) this.enqueue(niche);
      return item;
    }
    return undefined;
  }

  private enqueue(niche: Niche<Item>): void {
    niche.ticket = { niche };
    this.queue.push(niche.ticket, niche.items.lowest + this.fatigue * niche.tries);
  }
}
