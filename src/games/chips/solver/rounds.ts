// Each round of the search starts afresh, so one wrong turn does not cost the budget.

export interface Style {
  /** Ticks that the round may spend without getting nearer to a win. */
  readonly patience: number;
  /** It starts from some point on a good line of an earlier round. */
  readonly resumes: boolean;
  /** What a group of like states costs more for each one that is tried, so that no dead end takes the whole round. */
  readonly fatigue: number;
  /** How much the estimates within a niche may differ. */
  readonly grain: number;
  /** The most that chance adds to the cost of an errand. */
  readonly noise: number;
  /** What each tick of game time adds to the cost of a state. */
  readonly haste: number;
  /** Multiplies the moves that a dodge may try. */
  readonly effort: number;
  /** States that differ only in their monsters are kept apart, and Chip may walk about for no reason. */
  readonly isFine: boolean;
  /** Whether to count on monsters to press again the buttons that they have been seen on. */
  readonly isTrusting: boolean;
}

const PLAIN: Omit<Style, 'patience' | 'resumes'> = {
  fatigue: 3,
  grain: 16,
  noise: 0,
  haste: 0.02,
  effort: 1,
  isFine: false,
  isTrusting: true,
};

const STYLES: readonly (typeof PLAIN)[] = [
  PLAIN,
  { ...PLAIN, fatigue: 15, grain: 80, noise: 15, effort: 3, isFine: true },
  { ...PLAIN, fatigue: 1, noise: 10, haste: 0.1, isTrusting: false },
  { ...PLAIN, fatigue: 25, grain: 120, noise: 40, effort: 2 },
];
const FIRST_PATIENCE = 80_000;
const FRESH_EVERY = 3;
const GROWTH = 1.15;

export function* rounds(hasMonsters: boolean): Generator<Style> {
  for (let number = 0, patience = FIRST_PATIENCE; ; number++, patience *= GROWTH) {
    const style = STYLES[number % STYLES.length];
    const noise = style.noise + (number < STYLES.length ? 0 : 5);
    yield { ...style, patience, noise, resumes: number % FRESH_EVERY !== 0, isFine: style.isFine && hasMonsters };
  }
}
