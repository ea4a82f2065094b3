import type { Box, Point } from '../grid/geometry.js';
import type { Grid } from '../grid/grid.js';
import type { Setting } from '../grid/vocabulary.js';
import type { Demand } from './conditions.js';
import type { ObjectCommand } from './objects/index.js';

/** Where one instance of a structure ended up, in the cave's coordinates. */
export interface Placement {
  readonly structure: string;
  readonly box: Box;
}

/** A `RandomFill` with the one seed that it was painted with. */
export type Fill = Extract<ObjectCommand, { readonly pairs: unknown }>;

/** From a cell that operates something to the cell that it operates, in the cave's coordinates. */
export interface Link {
  readonly from: Point;
  readonly to: Point;
}

/** One level of a candidate, as the graph drew it and before a game furnishes it. */
export interface Drawing {
  /** Every cell holds an element of the game. */
  readonly grid: Grid;
  /** The lines of `@cave`, in order. */
  readonly settings: readonly Setting[];
  readonly placements: readonly Placement[];
  /** In the cave's coordinates. Later painting may have covered them, so they are only a hint for storing the grid. */
  readonly fills?: readonly Fill[];
  /** What blocks ask of this level, on top of `@require`. */
  readonly demands?: readonly Demand[];
  /** What `wires` blocks have joined. No two start at one cell. */
  readonly wires?: readonly Link[];
}
