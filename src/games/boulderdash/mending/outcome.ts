import type { Change, MendNote } from '../../mending.js';
import type { Start } from '../engine/start.js';
import type { Input } from '../input.js';
import type { Cure } from './cure.js';

/** What is known of a level before the cave is changed. */
export interface LevelOutcome {
  readonly start: Start;
  readonly fault?: MendNote;
  readonly isProved?: boolean;
  readonly cure?: Cure;
  /** They win the level with its changes, under the fixed play seed. */
  readonly moves?: readonly Input[];
  readonly changes: readonly Change[];
  readonly warnings: readonly MendNote[];
  readonly simulated: number;
}
