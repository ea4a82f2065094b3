// The order in which a batch's candidates are tried. One whose layout the set has already is set aside unsolved, which
// costs only its drawing, and is tried once new layouts have become scarce. The order depends on neither the count nor
// the workers, so a longer run starts with the caves of a shorter one.

import type { Tally } from '../candidates/tally.js';
import type { Outcome } from '../candidates/trial.js';
import type { Layout, LayoutMemory } from '../variety/likeness.js';
import { Lookahead, type TryAll } from './lookahead.js';

/** What may be spent in search of a new layout before a repeat is taken. Setting a candidate aside costs 1. */
const PATIENCE = 60;
/** Solving costs far more than drawing. */
const COST_OF_REJECTION = 5;
/**
 * If patience ends after so many repeated layouts in a row, the generator is taken to have no new ones, and repeats are
 * let in.
 */
const DRY_AFTER = PATIENCE / 2;
/** This bounds the drawing that is spent on a generator whose new layouts only trickle in. */
const ASIDE_PER_TRIED = 4;
/** Outcomes that are held in case they are asked for. */
const MOST_SPARES = 64;

/** Candidates are known here by their place in the batch, from 0. */
export interface Candidates {
  readonly attempts: number;
  readonly tryAll: TryAll;
  /** Undefined if the candidate cannot be drawn. Absent if layouts do not matter. */
  readonly layoutAt?: (place: number) => Layout | undefined;
  /** How many candidates the workers may try ahead. `isPicky` tells whether repeated layouts are still being set aside. */
  readonly needed: (isPicky: boolean) => number;
}

export class Picker {
  private isPicky: boolean;
  /** The first candidate that has not been looked at. */
  private next = 0;
  private readonly aside: number[] = [];
  /** How many of those have been tried after all. */
  private retrieved = 0;
  private readonly layouts = new Map<number, Layout | undefined>();
  private readonly spares = new Map<number, Outcome>();
  private readonly fresh: Lookahead;
  private readonly reserve: Lookahead;

  /** `memory` is that of the whole set. `tally` is the batch's, and tells which outcomes were kept. */
  constructor(
    private readonly candidates: Candidates,
    private readonly memory: LayoutMemory<unknown>,
    private readonly tally: Tally,
  ) {
    this.isPicky = candidates.layoutAt !== undefined;
    [this.fresh, this.reserve] = [0, 1].map(
      () => new Lookahead(candidates.tryAll, () => candidates.needed(this.isPicky), this.hold),
    );
  }

  /** The reader must keep or reject each outcome before it asks for the next. Every candidate comes in the end. */
  async *outcomes(): AsyncGenerator<Outcome> {
    let spent = 0;
    let repeats = 0;
    for (;;) {
      const hasFresh = this.next < this.candidates.attempts;
      const waiting = this.aside.length - this.retrieved;
      if (!hasFresh && waiting === 0) return;
      if (spent >= PATIENCE && repeats >= DRY_AFTER) this.isPicky = false;
      const isOverdue = spent >= PATIENCE || waiting > PATIENCE + ASIDE_PER_TRIED * this.tally.drawn;
      const isFresh = waiting === 0 || (hasFresh && this.isPicky && !isOverdue);
      const place = isFresh ? this.next++ : this.aside[this.retrieved++];
      if (isFresh && this.isRepeat(place)) {
        this.aside.push(place);
        this.layouts.delete(place);
        spent++;
        repeats++;
        continue;
      }
      const outcome = await this.outcomeAt(place, isFresh);
      if (!outcome) return;
      const before = this.tally.kept;
      try {
        yield outcome;
      } finally {
        // Also for the batch's last cave, after which the reader does not come back.
        if (this.tally.kept > before) this.remember(place);
        this.layouts.delete(place);
      }
      if (this.tally.kept === before) spent += waiting > 0 ? COST_OF_REJECTION : 0;
      else [spent, repeats] = [0, isFresh ? 0 : repeats];
    }
  }

  private async outcomeAt(place: number, isFresh: boolean): Promise<Outcome | undefined> {
    const spare = this.spares.get(place);
    this.spares.delete(place);
    if (spare) return spare;
    if (isFresh) return this.fresh.outcomeOf(place, this.likelyFrom(place + 1));
    return this.reserve.outcomeOf(place, this.asideFrom(this.retrieved));
  }

  /** The fresh candidates that would be tried if the set stayed as it is. */
  private *likelyFrom(first: number): Generator<number> {
    for (let place = first, skipped = 0; place < this.candidates.attempts && skipped < PATIENCE; place++) {
      if (this.spares.has(place)) continue;
      if (this.isRepeat(place)) skipped++;
      else {
        skipped = 0;
        yield place;
      }
    }
  }

  private *asideFrom(first: number): Generator<number> {
    for (let index = first; index < this.aside.length; index++) {
      if (!this.spares.has(this.aside[index])) yield this.aside[index];
    }
  }

  private readonly hold = (place: number, outcome: Outcome): void => {
    if (this.spares.size < MOST_SPARES) this.spares.set(place, outcome);
  };

  private isRepeat(place: number): boolean {
    const layout = this.isPicky && !this.memory.isEmpty && this.layoutAt(place);
    return Boolean(layout && this.memory.has(layout));
  }

  private remember(place: number): void {
    const layout = this.layoutAt(place);
    if (layout) this.memory.add(layout, undefined, this.memory.has(layout));
  }

  private layoutAt(place: number): Layout | undefined {
    if (!this.layouts.has(place)) this.layouts.set(place, this.candidates.layoutAt?.(place));
    return this.layouts.get(place);
  }
}
