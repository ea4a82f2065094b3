// What a run is to make: the caves of one generator, or those of each line of a `@set`.

import type { SourceRange } from '../../diagnostics/diagnostics.js';
import type { Game } from '../../games/game.js';
import type { MeasureCondition } from '../../graph/conditions.js';
import { Tally } from '../candidates/tally.js';
import type { Job } from '../candidates/trial.js';
import type { Recipe } from '../generators/recipe.js';

/** How many caves a run keeps unless the user says otherwise. */
export const DEFAULT_COUNT = 20;

/** The ends are included, and an open one is infinite. */
export type Bounds = Pick<MeasureCondition, 'low' | 'high'>;

/** So many caves of one generator, or of a choice among several. */
export interface Batch {
  readonly recipe: Recipe;
  /** Present if its caves are chosen among these, of which `recipe` is the first. `difficulty` is then only aimed at. */
  readonly choice?: readonly Recipe[];
  /** The names of the generators that other lines are sure to use. */
  readonly reserved?: ReadonlySet<string>;
  readonly count: number;
  readonly difficulty?: Bounds;
  /** The seed of its only candidate. */
  readonly pinned?: string;
  /** Sets its candidates apart from those of other runs with the same seed. */
  readonly salt?: string;
  /** The line of a `@set` that asks for them. */
  readonly range?: SourceRange;
  /** Is filled in as the candidates are tried. */
  readonly tally: Tally;
}

export interface Plan {
  readonly title: string;
  readonly author?: string;
  /** Present if it holds more than the title and the author. */
  readonly header?: unknown;
  readonly game: Game;
  /** In play order. */
  readonly batches: readonly Batch[];
}

export function batchOf(recipe: Recipe, count: number, more: Omit<Batch, 'recipe' | 'count' | 'tally'> = {}): Batch {
  return { recipe, count, ...more, tally: new Tally() };
}

export function recipesOf({ recipe, choice = [recipe] }: Batch): readonly Recipe[] {
  return choice;
}

/** Whether the batch's cave is known before the run. */
export function isSettled({ recipe, pinned }: Batch): boolean {
  return pinned !== undefined || recipe.kind === 'finished';
}

export function headerOf({ game, title, author, header = game.sets.newHeader(title, author) }: Plan): unknown {
  return header;
}

export function totalOf(batches: readonly Batch[], what: 'wanted' | 'kept' | 'drawn'): number {
  return batches.reduce((sum, { count, tally }) => sum + (what === 'wanted' ? count : tally[what]), 0);
}

/** The batches that make the first `count` caves, with fresh tallies. */
export function firstCaves(batches: readonly Batch[], count: number): Batch[] {
  let left = count;
  return batches.flatMap((batch) => {
    const taken = Math.min(left, batch.count);
    left -= taken;
    return taken > 0 ? { ...batch, count: taken, tally: new Tally() } : [];
  });
}

/**
 * For each batch, a job for each of its generators. A line of a `@set` takes its seeds from its generator's name and the
 * number of lines above that name it too, so that editing a line leaves the candidates of other generators as they were.
 */
export function jobsOf(batches: readonly Batch[], seed: string, format: string): Job[][] {
  const uses = new Map<string, number>();
  return batches.map((batch) => {
    const { difficulty, range, pinned, choice, salt = '' } = batch;
    const bounds = difficulty ? [{ kind: 'measure' as const, measure: 'difficulty', ...difficulty, range }] : [];
    return recipesOf(batch).map((recipe): Job => {
      const use = (uses.get(recipe.name) ?? 0) + 1;
      uses.set(recipe.name, use);
      const own = range ? `${seed} ${recipe.name} ${use}` : seed;
      return { recipe, seed: own + salt, format, pinned, ...(choice ? { aims: bounds } : { conditions: bounds }) };
    });
  });
}
