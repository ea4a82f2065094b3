// Opens the generators that a `@set` names.

import { dirname, isAbsolute, join } from 'node:path';
import { type Diagnostic, didYouMean, InputError } from '../grid/diagnostics.js';
import type { SetEntry } from '../language/set.js';
import type { Plan } from '../pipeline/plan.js';
import { STRUCTURE_EXTENSION, type StructureRecipe } from '../pipeline/recipe.js';
import { planLines } from '../pipeline/sets.js';
import { findFile } from './folders.js';
import { checkStructure, openFile, type SetInput } from './inputs.js';
import { bundledGenerators } from './package.js';

export function planOfSet(file: SetInput): { plan: Plan; warnings: Diagnostic[] } {
  return planLines(file, recipeOf);
}

function recipeOf(entry: SetEntry): StructureRecipe {
  const input = openFile(locate(entry));
  if (input.kind === 'structure') return checkStructure(input, { set: entry.set }).recipe;
  throw new InputError(
    `${entry.generator} is ${input.kind === 'set' ? 'itself a @set' : 'a cave file'}, not a generator`,
  );
}

/** A bare name is always a bundled generator, so that a set means the same from any folder. */
function locate({ generator, range }: SetEntry): string {
  const path = isAbsolute(generator) ? generator : join(dirname(range.source.name), generator);
  const withExtension = findFile(path + STRUCTURE_EXTENSION);
  if (generator.includes('/')) {
    const found = withExtension ?? findFile(path) ?? path;
    return dirname(found) === '.' ? `./${found}` : found;
  }
  const bundled = bundledGenerators();
  if (bundled.includes(generator)) return generator;
  const hint = withExtension
    ? `for the file beside this one, write "./${generator}${STRUCTURE_EXTENSION}"`
    : (didYouMean(generator, bundled) ?? '`cavewright list` names them; a file of your own goes in quotes');
  throw new InputError([{ severity: 'error', message: `there is no bundled generator called ${generator}`, hint }]);
}
