// What passes between a `puzzle` block and the game that invents its chamber. Cells go by their index in the site's grid.
import type { Size } from '../../grid/geometry.js';
import type { Grid } from '../../grid/grid.js';
import type { Random } from '../../random/random.js';

/** Hardness runs from 1 to this. */
export const HARDEST = 5;

/** The place for a chamber, as it lies in the finished cave. */
export interface Site {
  /** The floor, and what lies round it. */
  readonly grid: Grid;
  /** The cells to be filled. None is on the edge of the grid. */
  readonly floor: readonly number[];
  /** The open cell beside the floor on which the player starts. */
  readonly entrance: number;
  /** The doors that he must be free to walk to once it is solved. In a dead end, the entrance. */
  readonly exits: readonly number[];
  /** The other doors that he could walk round to from the entrance, outside the chamber. */
  readonly linked: readonly number[];
}

export interface Chamber {
  /** The site's grid, with the floor filled. */
  readonly grid: Grid;
  /** The filled grid without the cells that are only there for looks. */
  readonly essence: Grid;
  /** A solution: the cells that the player steps on, from the entrance. He may take his time over each step. */
  readonly route: readonly number[];
  /** Two chambers that have one of these in common are solved by the same idea. */
  readonly tricks: readonly string[];
}

export interface Inventor {
  /** The box of a floor lies between these, one way round or the other. */
  readonly least: Size;
  readonly most: Size;
  /** For each hardness from 1, how many states one search may list. */
  readonly budgets: readonly number[];
  /** What a chamber's shell and doors are made of. The last two are for one that is the whole cave. */
  readonly elements: Readonly<Record<'wall' | 'ground' | 'entrance' | 'exit', number>>;
  /** A site that differs from this one in nothing that matters to a chamber has the same key. */
  keyOf(site: Site): string;
  /** Depends on the site's key, the hardness and the seed alone. Undefined if the budget runs out. */
  invent(site: Site, hardness: number, random: Random): Chamber | undefined;
  /** The chamber whose essence the site's floor holds, if that is a sound one of this hardness here. */
  adopt(site: Site, hardness: number): Chamber | undefined;
}
