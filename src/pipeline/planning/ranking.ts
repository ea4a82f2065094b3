// Which generator a line with a choice takes, given what the set has used and taught so far.
import type { Random } from '../../random/random.js';
import { prepareGenerator } from '../generators/generator.js';
import type { Recipe } from '../generators/recipe.js';
import { type Batch, recipesOf } from './plan.js';

/** A generator's place in its choice, and what speaks against it, the weightiest first. */
interface RankedOffer {
  readonly offer: number;
  readonly faults: readonly number[];
}

export class GeneratorRanking {
  /** The ideas that the set has taught. */
  private readonly met = new Set<string>();
  private readonly uses = new Map<string | Recipe, number>();
  private last: string | undefined;

  take(recipe: Recipe): void {
    for (const idea of ideasOf(recipe)) this.met.add(idea);
    for (const key of [recipe.name, recipe]) this.uses.set(key, (this.uses.get(key) ?? 0) + 1);
    this.last = recipe.name;
  }

  /** The places of a batch's generators in groups, the best first. Those of a group are equally good, and shuffled. */
  rank(batch: Batch, random: Random): number[][] {
    const offers = recipesOf(batch).map(
      (recipe, offer): RankedOffer => ({ offer, faults: this.faultsOf(recipe, batch) }),
    );
    const groups = new Map<string, number[]>();
    for (const { offer, faults } of random.shuffled(offers).sort(byFaults))
      groups.set(faults.join(), [...(groups.get(faults.join()) ?? []), offer]);
    return [...groups.values()];
  }

  private faultsOf(recipe: Recipe, { reserved }: Batch): number[] {
    const untaught = ideasOf(recipe).filter((idea) => !this.met.has(idea)).length;
    const uses = this.uses.get(recipe.name) ?? Number(reserved?.has(recipe.name) ?? false);
    return [Math.max(0, untaught - 1), uses, this.uses.get(recipe) ?? 0, Number(recipe.name === this.last)];
  }
}

function byFaults(a: RankedOffer, b: RankedOffer): number {
  return a.faults.map((fault, index) => fault - b.faults[index]).find(Boolean) ?? 0;
}

function ideasOf(recipe: Recipe): readonly string[] {
  return (recipe.kind === 'structure' && prepareGenerator(recipe).graph?.ideas) || [];
}
