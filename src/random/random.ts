import seedrandom from 'seedrandom';

/** A stream of random numbers that depends on its seed alone. */
export class Random {
  // Seeded on first use: most instances of a structure never roll anything.
  private source: (() => number) | undefined;

  constructor(readonly seed: string) {}

  /** An independent stream. Drawing from either leaves the other as it was. */
  split(name: string | number): Random {
    return new Random(`${this.seed}/${name}`);
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    this.source ??= seedrandom.alea(this.seed);
    return this.source();
  }

  below(limit: number): number {
    return Math.floor(this.fraction() * limit);
  }

  /** Both ends included. */
  between(low: number, high: number): number {
    return low + this.below(high - low + 1);
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }

  /** Removes the item that it picks. */
  take<Item>(items: Item[]): Item {
    return items.splice(this.below(items.length), 1)[0];
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.map(() => this.take(left));
  }
}
