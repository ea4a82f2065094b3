// Players keep replays of games that they lost, which fail nothing as long as another replay wins that level.
import type { ReplayResult } from './engine.js';

/** The result of a replay that loses, and does not claim to win. */
export interface Attempt extends ReplayResult {
  readonly isAttempt: true;
}

/** `all` are the results of the same cave. */
export function isSuperseded(result: ReplayResult | Attempt, all: readonly ReplayResult[]): boolean {
  return 'isAttempt' in result && all.some(({ level, won }) => won && level === result.level);
}
