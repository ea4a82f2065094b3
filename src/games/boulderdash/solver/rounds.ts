// The search runs in rounds of different character. Each starts afresh, so one wrong turn does not cost the budget.
import type { PickPolicy } from '../../../search/archive.js';
import type { Weights } from './appraise.js';

interface Style extends Weights {
  readonly policy: PickPolicy;
  /** How likely a plan is to choose the nearest target, not a random one. */
  readonly directness: number;
}

/** Most caves that can be won at all are won by going straight for things, and by a short route. */
const DASH: Style = { policy: { temperature: 60, greed: 0.9 }, haste: 0.8, foresight: 1, caution: 0, directness: 0.97 };
const DASH_FRAMES = 5000;

const STYLES: readonly Style[] = [
  { policy: { temperature: 120, greed: 0.3 }, haste: 0.1, foresight: 1, caution: 2, directness: 0.6 },
  {
    policy: { temperature: 250, greed: 0.4 },
    haste: 0.06,
    foresight: 1.3,
    caution: 8,
    tracksBoulders: true,
    directness: 0.6,
  },
  { policy: { temperature: 60, greed: 0.5 }, haste: 0.15, foresight: 1.2, caution: 5, directness: 0.75 },
  { policy: { temperature: 300, greed: 0.15 }, haste: 0.6, foresight: 1.1, caution: 0, directness: 0.4 },
  {
    policy: { temperature: 100, greed: 0.4 },
    haste: 0.25,
    foresight: 1.3,
    caution: 4,
    tracksBoulders: true,
    directness: 0.6,
  },
];
const FIRST_FRAMES = 40_000;
const GROWTH = 1.1;
const MOST_FRAMES = 600_000;
const FRESH_EVERY = 3;

export interface Round {
  readonly style: Style;
  readonly frames: number;
  /** It starts from some point on the best line found so far, not from the beginning. */
  readonly resumes: boolean;
}

export function* rounds(): Generator<Round> {
  yield { style: DASH, frames: DASH_FRAMES, resumes: false };
  for (let number = 0, frames = FIRST_FRAMES; ; number++) {
    yield { style: STYLES[number % STYLES.length], frames, resumes: number > 2 && number % FRESH_EVERY !== 0 };
    frames = Math.min(Math.round(frames * GROWTH), MOST_FRAMES);
  }
}
