import { type Bounds, lotOf, type Plan } from '../pipeline/plan.js';
import { titleOf } from '../pipeline/recipe.js';
import type { Shard } from '../pipeline/seeds.js';
import { type GeneratorOptions, openFor, soleGeneratorOf } from './generator-options.js';

export interface PlanOptions extends GeneratorOptions {
  readonly count?: number;
  readonly difficulty?: Bounds;
  readonly shard?: Shard;
  /** The name of a measure. */
  readonly sort?: string;
}

export async function openPlan(nameOrPath: string, options: PlanOptions): Promise<Plan> {
  const { recipe, generator } = soleGeneratorOf(await openFor(nameOrPath, options), options);
  return {
    title: titleOf(recipe),
    game: generator.game,
    lots: [lotOf(recipe, options.count ?? 20, { difficulty: options.difficulty })],
  };
}
