import type { Box, Point } from '../grid/geometry.js';
import type { Grid } from '../grid/grid.js';
import type { Demand } from './conditions.js';
import type { ObjectCommand } from './objects/index.js';
import type { Setting } from './vocabulary.js';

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

/** A chamber that a `puzzle` block has had invented, in the cave's coordinates. */
export interface SolvedChamber {
  readonly floor: readonly Point[];
  /** The cells of the floor that were filled only for looks. */
  readonly dressing: readonly Point[];
  readonly doors: readonly Point[];
  /** The cells that its solution steps on, from its entrance. */
  readonly route: readonly Point[];
  /** Whether the way back to the entrance may be shut once it is solved. */
  readonly isOneWay: boolean;
}

/** A stage of a mission. */
export interface DrawnStage {
  /** Of its mechanism. */
  readonly name: string;
  /** What shows that it was done, as the mechanism writes it. */
  readonly event: string;
  readonly box: Box;
  readonly optional: boolean;
  /** The stages that have to be done first, by their numbers from 1. */
  readonly after: readonly number[];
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
  /** In the order in which a player comes to them. */
  readonly chambers?: readonly SolvedChamber[];
  /** In an order in which they can be done. */
  readonly stages?: readonly DrawnStage[];
  /** What `wires` blocks have joined. No two start at one cell. */
  readonly wires?: readonly Link[];
}
