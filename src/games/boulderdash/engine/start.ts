import type { Grid } from '../../../grid/grid.js';
import type { C64Random } from '../../../random/c64-random.js';
import type { Settings } from '../settings.js';

/** One level of a cave, freshly drawn for one play seed: all that the engine needs to play it. */
export interface Start {
  readonly settings: Settings;
  readonly level: number;
  readonly grid: Grid;
  readonly seed: number;
  /** How many raw outputs of the seed's generator drawing has used. Play goes on from there. */
  readonly outputsUsed: number;
  /** The generator of predictable slime, as drawing left it. */
  readonly slimeRandom: Readonly<Pick<C64Random, 'high' | 'low'>>;
}
