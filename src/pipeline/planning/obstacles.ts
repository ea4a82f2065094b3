// Generators that draw what the format of the output cannot hold.

import { InputError } from '../../diagnostics/diagnostics.js';
import type { Format } from '../../games/format.js';
import { Rejection } from '../../graph/rejection.js';
import { misfitOf } from '../candidates/misfit.js';
import { candidateSeed } from '../candidates/seeds.js';
import { type Generator, prepareGenerator } from '../generators/generator.js';
import { type Batch, recipesOf } from './plan.js';

/** How many candidates of a generator are looked at before a run. What is rarer is rejected when it comes up. */
const SAMPLES = 16;

/** Throws if a generator needs what the format lacks. Otherwise tells how the format changes the caves. */
export function checkFit(batches: readonly Batch[], format: Format): string[] {
  if (!format.fitting) return [];
  const changes = new Set<string>();
  for (const { recipe, range } of batches.flatMap((batch) =>
    recipesOf(batch).map((recipe) => ({ ...batch, recipe })),
  )) {
    const generator = prepareGenerator(recipe);
    for (const { seed, cave } of samplesOf(generator)) {
      const misfit = misfitOf(generator, format, seed, cave);
      if (misfit) {
        const hint = `change ${recipe.name}, or write a ${generator.game.formats[0].extensions[0]} file`;
        const notes = range && [{ message: 'the set asks for it here', range }];
        throw new InputError([{ severity: 'error', ...misfit, hint, notes }]);
      }
      for (const loss of format.fitting?.adapt(cave).losses ?? []) changes.add(loss);
    }
  }
  return [...changes];
}

/** The same for every run, so that a generator is refused always or never. */
function* samplesOf(generator: Generator): Iterable<{ seed: string; cave: unknown }> {
  for (let number = 1; number <= SAMPLES; number++) {
    const seed = candidateSeed('sample', number);
    try {
      yield { seed, cave: generator.draft(seed).cave };
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
    }
  }
}
