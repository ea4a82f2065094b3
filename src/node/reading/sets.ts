// Opens the generators that a `@set` names.

import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { type Diagnostic, didYouMean, InputError } from '../../diagnostics/diagnostics.js';
import type { SetOffer } from '../../language/set.js';
import { checkLegible } from '../../pipeline/files/convert.js';
import { recipeLike } from '../../pipeline/generators/learning.js';
import { type Shaping, STRUCTURE_EXTENSION, type StructureRecipe } from '../../pipeline/generators/recipe.js';
import type { Plan } from '../../pipeline/planning/plan.js';
import type { FindGenerator } from '../../pipeline/planning/redo.js';
import { type FinishedCaves, planLines } from '../../pipeline/planning/sets.js';
import { bundledGenerators, VERSION } from '../package.js';
import { findFile } from './folders.js';
import { checkStructure, openFile, type SetInput } from './inputs.js';

export function planOfSet(file: SetInput): { plan: Plan; warnings: Diagnostic[] } {
  return planLines(file, openOffer);
}

function openOffer(offer: SetOffer, shaping: Shaping): StructureRecipe | FinishedCaves {
  const input = openFile(locate(offer));
  if (input.kind === 'structure') return checkStructure(input, shaping).recipe;
  if (input.kind === 'set') throw new InputError(`${offer.generator} is itself a @set, not a generator`);
  checkLegible(input);
  return { kind: 'caves', name: basename(input.path), version: VERSION, game: input.game, set: input.set };
}

/** For the generators that the caves of a file name: the bundled ones, and those that lie beside it. */
export function generatorsBeside(path: string): FindGenerator {
  return (name, shaping, number) => {
    const found = bundledGenerators().includes(name) ? name : findFile(resolve(dirname(path), name));
    const input = found === undefined ? undefined : openFile(found);
    if (number === undefined) return input?.kind === 'structure' ? checkStructure(input, shaping).recipe : undefined;
    if (input?.kind !== 'caves' || !input.set.caves[number - 1]) return undefined;
    checkLegible(input);
    const { game, set } = input;
    const recipe = recipeLike(game, set.caves[number - 1], set.header, { name, version: VERSION, number });
    return recipe.kind === 'structure' ? { ...recipe, shaping } : recipe;
  };
}

/** The user's files that the lines name. */
export function filesOfSet({ entries }: SetInput): string[] {
  return entries.flatMap(({ offers }) => offers.filter(({ generator }) => generator.includes('/')).map(locate));
}

/** A bare name is always a bundled generator, so that a set means the same from any folder. */
function locate({ generator, range }: SetOffer): string {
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
