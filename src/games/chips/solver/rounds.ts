// Each round of the search starts afresh, so one wrong turn does not cost the budget.

export interface Style {
  /** As in `Frontier`. */
  readonly fatigue: number;
  /** The most that chance adds to the cost of an errand. */
  readonly noise: number;
  /** What each tick of game time adds to the cost of a state. */
  readonly haste: number;
  /** Multiplies the moves that a dodge may try. */
  readonly effort: number;
  /** States that differ only in their monsters are kept apart, and Chip may walk about for no reason. */
  readonly isFine: boolean;
  /** As in `Pilot`. */
  readonly isTrusting: boolean;
}

const PLAIN: Style = { fatigue: 3, noise: 0, haste: 0.02, effort: 1, isFine: false, isTrusting: true };

const STYLES: readonly Style[] = [
  PLAIN,
  { ...PLAIN, fatigue: 15, noise: 15, effort: 3, isFine: true },
  { ...PLAIN, fatigue: 1, noise: 10, haste: 0.1, isTrusting: false },
  { ...PLAIN, fatigue: 25, noise: 40, effort: 2 },
];
const FIRST_TICKS = 400_000;
const GROWTH = 1.15;

export function* rounds(hasMonsters: boolean): Generator<{ style: Style; ticks: number }> {
  for (let number = 0, ticks = FIRST_TICKS; ; number++, ticks *= GROWTH) {
    const style = STYLES[number % STYLES.length];
    const noise = style.noise + (number < STYLES.length ? 0 : 5);
    yield { style: { ...style, noise, isFine: style.isFine && hasMonsters }, ticks };
  }
}
