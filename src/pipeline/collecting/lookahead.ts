// Has the workers try the candidates that will probably be asked for next. A wrong guess costs time, and changes nothing.
import type { Outcome } from '../candidates/trial.js';

/** Tries these candidates, and gives their outcomes in order. `needed` tells how far ahead of the reader it may work. */
export type TryAll = (numbers: Iterable<number>, needed: () => number) => AsyncGenerator<Outcome>;

export class Lookahead {
  private series: AsyncGenerator<Outcome> | undefined;
  /** The candidates that the series has taken on, and not yet answered for. */
  private underWay: number[] = [];

  /** @param onSpare Gets the outcomes that were guessed wrongly. */
  constructor(
    private readonly tryAll: TryAll,
    private readonly needed: () => number,
    private readonly onSpare: (number: number, outcome: Outcome) => void,
  ) {}

  /** Undefined once the run has been stopped. `guesses` are the candidates to go on with, if none are under way. */
  async outcomeOf(wanted: number, guesses: Iterable<number>): Promise<Outcome | undefined> {
    if (!this.series || !this.underWay.includes(wanted)) {
      this.underWay = [];
      this.series = this.tryAll(noted(wanted, guesses, this.underWay), this.needed);
    }
    for (;;) {
      const isWanted = (this.underWay[0] ?? wanted) === wanted;
      try {
        const { done, value } = await this.series.next();
        const number = this.underWay.shift();
        if (done || isWanted || number === undefined) return value;
        this.onSpare(number, value);
      } catch (error) {
        this.series = undefined;
        if (isWanted) throw error;
        // The error came from a candidate that was only tried ahead. It must not end the run, or the outcome would depend
        // on `--jobs`.
        return this.outcomeOf(wanted, guesses);
      }
    }
  }
}

function* noted(first: number, others: Iterable<number>, notes: number[]): Generator<number> {
  for (const numbers of [[first], others]) {
    for (const number of numbers) {
      notes.push(number);
      yield number;
    }
  }
}
