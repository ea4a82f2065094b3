/** How promising a state is, and what kind of state it is. */
export interface Appraisal {
  score: number;
  /** States with the same key count as the same, and only the best is kept. */
  key: number;
  /** A coarser class. Effort is spread over niches, so that one full of near copies does not starve the rest. */
  niche: number;
}

export interface Dice {
  below(limit: number): number;
  chance(probability: number): boolean;
}

export interface Entry<Item> {
  score: number;
  tries: number;
  item: Item;
  readonly niche: number;
  /** The best score of the states that have been reached from it. */
  bestNext: number;
}

interface Niche<Item> {
  readonly entries: Entry<Item>[];
  best: Entry<Item>;
  tries: number;
  /** The best score, less a penalty for the tries that it has had. */
  priority: number;
}

/** How an archive divides its picks between the best states and the neglected ones. */
export interface PickPolicy {
  /** The score that a niche forfeits each time its tries grow by a factor of e. */
  readonly temperature: number;
  /** The share of picks that go to the most promising niche of all, not the best of a random few. */
  readonly greed: number;
}

/** In points of the score. */
const [HARMLESS_FALL, DEAD_END] = [20, 400];
/** When the moves from a state lead to lower scores, its own score drops by this share of the difference. */
const SINKING = 0.25;
const FREE_TRIES = 4;
const TOURNAMENT = 8;
const SHORTLIST = 12;

/** The best state of each kind that a search has met. */
export class Archive<Item> {
  private readonly byKey = new Map<number, Entry<Item>>();
  private readonly byNiche = new Map<number, Niche<Item>>();
  private readonly niches: Niche<Item>[] = [];
  /** Niches that stood high when last seen. Cheaper to keep than a heap, and a little noise does no harm. */
  private readonly shortlist: Niche<Item>[] = [];

  constructor(private readonly policy: PickPolicy) {}

  get size(): number {
    return this.byKey.size;
  }

  items(): Item[] {
    return Array.from(this.byKey.values(), (entry) => entry.item);
  }

  /** Keeps the state if it is the first or the best of its kind. `store` may reuse the item that it replaces. */
  offer({ score, key, niche }: Appraisal, store: (replaced?: Item) => Item): boolean {
    let entry = this.byKey.get(key);
    if (entry) {
      if (score <= entry.score) return false;
      entry.score = score;
      entry.tries >>= 1;
      entry.bestNext = -Infinity;
      entry.item = store(entry.item);
      // Keys are hashes, so the state that was replaced may be of another niche.
      const home = this.byNiche.get(niche);
      if (home) this.promote(home, entry);
    } else {
      entry = { score, tries: 0, item: store(), niche, bestNext: -Infinity };
      this.byKey.set(key, entry);
      const home = this.nicheOf(niche, entry);
      home.entries.push(entry);
      this.promote(home, entry);
    }
    return true;
  }

  /** A state to go on from. The archive must not be empty. */
  pick(dice: Dice): Entry<Item> {
    let niche = this.niches[dice.below(this.niches.length)];
    for (let i = 1; i < TOURNAMENT; i++) niche = higher(niche, this.niches[dice.below(this.niches.length)]);
    this.shortlistIfHigh(niche);
    if (dice.chance(this.policy.greed)) niche = this.shortlist.reduce(higher);
    let entry = niche.best;
    for (let i = 0; i < 2; i++) {
      const rival = niche.entries[dice.below(niche.entries.length)];
      if (this.discounted(rival.score, rival.tries) > this.discounted(entry.score, entry.tries)) entry = rival;
    }
    entry.tries++;
    niche.priority = this.discounted(niche.best.score, ++niche.tries);
    return entry;
  }

  /**
   * Takes the score of a state that was reached from this one, if any was. A state may look good a moment before the
   * roof comes down, so one from which all ways lead downhill sinks, and others of its kind can take its place.
   */
  reconsider(entry: Entry<Item>, nextScore = entry.score - DEAD_END): void {
    entry.bestNext = Math.max(entry.bestNext, nextScore);
    const fall = entry.score - entry.bestNext - HARMLESS_FALL;
    if (fall <= 0) return;
    const loss = Math.min(fall, DEAD_END) * SINKING;
    entry.score -= loss;
    // The best score beyond it is lowered too, or a state that leads nowhere would stop sinking at that score.
    if (nextScore === entry.bestNext) entry.bestNext -= loss / 2;
    const home = this.byNiche.get(entry.niche);
    if (home?.best !== entry) return;
    home.best = home.entries.reduce((best, other) => (other.score > best.score ? other : best));
    home.priority = this.discounted(home.best.score, home.tries);
  }

  private nicheOf(id: number, first: Entry<Item>): Niche<Item> {
    let niche = this.byNiche.get(id);
    if (!niche) {
      niche = { entries: [], best: first, tries: 0, priority: first.score };
      this.byNiche.set(id, niche);
      this.niches.push(niche);
    }
    return niche;
  }

  private promote(niche: Niche<Item>, entry: Entry<Item>): void {
    if (entry.score < niche.best.score) return;
    niche.best = entry;
    niche.priority = this.discounted(entry.score, niche.tries);
    this.shortlistIfHigh(niche);
  }

  private shortlistIfHigh(niche: Niche<Item>): void {
    const { shortlist } = this;
    if (shortlist.includes(niche)) return;
    if (shortlist.length < SHORTLIST) {
      shortlist.push(niche);
      return;
    }
    let lowest = 0;
    for (let i = 1; i < SHORTLIST; i++) if (shortlist[i].priority < shortlist[lowest].priority) lowest = i;
    if (niche.priority > shortlist[lowest].priority) shortlist[lowest] = niche;
  }

  private discounted(score: number, tries: number): number {
    return score - this.policy.temperature * Math.log(1 + tries / FREE_TRIES);
  }
}

function higher<Item>(a: Niche<Item>, b: Niche<Item>): Niche<Item> {
  return b.priority > a.priority ? b : a;
}
