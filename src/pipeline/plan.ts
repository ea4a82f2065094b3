// What a run is to make: the caves of one generator, or those of each line of a `@set`.
import type { Game } from '../games/game.js';
import type { MeasureCondition } from '../graph/conditions.js';
import type { SourceRange } from '../grid/diagnostics.js';
import type { Recipe } from './recipe.js';
import { Tally } from './tally.js';
import type { Job } from './trial.js';

/** How many caves a run keeps unless the user says otherwise. */
export const DEFAULT_COUNT = 20;

/** The ends are included, and an open one is infinite. */
export type Bounds = Pick<MeasureCondition, 'low' | 'high'>;

/** So many caves of one generator. */
export interface Lot {
  readonly recipe: Recipe;
  readonly count: number;
  readonly difficulty?: Bounds;
  /** The line of a `@set` that asks for them. */
  readonly range?: SourceRange;
  /** Is filled in as the candidates are tried. */
  readonly tally: Tally;
}

export interface Plan {
  readonly title: string;
  readonly author?: string;
  readonly game: Game;
  /** In play order. */
  readonly lots: readonly Lot[];
}

export function lotOf(recipe: Recipe, count: number, more: Pick<Lot, 'difficulty' | 'range'> = {}): Lot {
  return { recipe, count, ...more, tally: new Tally() };
}

export function totalOf(lots: readonly Lot[], what: 'wanted' | 'kept' | 'drawn'): number {
  return lots.reduce((sum, { count, tally }) => sum + (what === 'wanted' ? count : tally[what]), 0);
}

/** The lots that make the first `count` caves, with fresh tallies. */
export function firstCaves(lots: readonly Lot[], count: number): Lot[] {
  let left = count;
  return lots.flatMap((lot) => {
    const taken = Math.min(left, lot.count);
    left -= taken;
    return taken > 0 ? { ...lot, count: taken, tally: new Tally() } : [];
  });
}

/**
 * A line of a `@set` takes its seeds from its generator's name and the number of lines above that name it too, so that
 * editing a line leaves the candidates of other generators as they were.
 */
export function jobsOf(lots: readonly Lot[], seed: string, format: string): Job[] {
  const uses = new Map<string, number>();
  return lots.map(({ recipe, difficulty, range }) => {
    const use = (uses.get(recipe.name) ?? 0) + 1;
    uses.set(recipe.name, use);
    const conditions = difficulty ? [{ kind: 'measure' as const, measure: 'difficulty', ...difficulty, range }] : [];
    return { recipe, seed: range ? `${seed} ${recipe.name} ${use}` : seed, format, conditions };
  });
}
