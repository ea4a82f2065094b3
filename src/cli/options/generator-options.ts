// What the commands that draw candidates make of their shared options.
import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import { InputError } from '../../diagnostics/diagnostics.js';
import { VERSION } from '../../node/package.js';
import { type CaveFile, checkStructure, openInput, type StructureFile } from '../../node/reading/inputs.js';
import { candidateSeed } from '../../pipeline/candidates/seeds.js';
import { checkLegible } from '../../pipeline/files/convert.js';
import { extensionOf, formatOfExtension } from '../../pipeline/files/formats.js';
import { type Generator, prepareGenerator } from '../../pipeline/generators/generator.js';
import { recipeLike } from '../../pipeline/generators/learning.js';
import type { Recipe, Shaping } from '../../pipeline/generators/recipe.js';
import { report, tell } from '../messages/output.js';
import { caveAt } from './chosen-caves.js';

export interface GeneratorOptions extends Shaping {
  readonly output?: string;
  readonly seed?: string;
  readonly cave?: number;
}

/** Opens one generator or a cave file, as `admit` allows. */
export async function openFor(nameOrPath: string, options: GeneratorOptions): Promise<StructureFile | CaveFile> {
  const file = await openInput(nameOrPath);
  if (file.kind !== 'set') return admit(file, options);
  const named = file.entries.flatMap(({ offers }) => offers.map(({ generator }) => generator));
  const hint = `name one of its generators: ${[...new Set(named)].join(', ')}`;
  throw new InputError([{ severity: 'error', message: `${file.name} is a @set of generators, not one of them`, hint }]);
}

/** Refuses the options that would have no effect on the input. */
export function admit(file: StructureFile | CaveFile, options: GeneratorOptions): StructureFile | CaveFile {
  if (file.kind === 'structure') {
    if (options.cave !== undefined)
      throw new InputError(`--cave is for cave files, but ${file.name} is a structure file`);
    if (file.garbled) report([file.garbled]);
    return file;
  }
  const misplaced = (['set', 'attribute', 'structure', 'size'] as const).find(
    (option) => options[option] !== undefined,
  );
  if (misplaced) throw new InputError(`--${misplaced} is for structure files, but ${file.path} is a cave file`);
  report(file.warnings);
  if (formatOfExtension(extensionOf(options.output ?? ''), file.game)) checkLegible(file);
  return file;
}

export function generatorOf(
  file: StructureFile | CaveFile,
  options: GeneratorOptions,
): { recipe: Recipe; generator: Generator } {
  const recipe = file.kind === 'caves' ? recipeOfCave(file, options.cave ?? 1) : checkStructure(file, options).recipe;
  const generator = prepareGenerator(recipe);
  report(generator.warnings);
  return { recipe, generator };
}

function recipeOfCave(file: CaveFile, number: number): Recipe {
  const { game, path, set } = file;
  const recipe = recipeLike(game, caveAt(file, number), set.header, { name: basename(path), version: VERSION, number });
  if (recipe.kind === 'structure')
    tell(
      `Cave ${number} has no seeds to re-roll, so a generator is learnt from it; \`cavewright learn\` writes that out.`,
    );
  return recipe;
}

/** Re-rolled caves are still by the author of their set. Learnt ones only credit that author as their source. */
export function inheritedAuthor(file: StructureFile | CaveFile, recipe: Recipe): string | undefined {
  return file.kind === 'caves' && recipe.kind === 'reroll' ? file.game.sets.authorOf?.(file.set.header) : undefined;
}

/** As `generatorOf`, but a file of several caves must be narrowed to one. */
export function soleGeneratorOf(
  file: StructureFile | CaveFile,
  options: GeneratorOptions,
): { recipe: Recipe; generator: Generator } {
  if (file.kind === 'caves' && options.cave === undefined && file.set.caves.length > 1) {
    throw new InputError(
      `${file.path} has ${file.set.caves.length} ${file.game.noun}s: choose the one to re-roll with --cave`,
    );
  }
  return generatorOf(file, options);
}

/** The user's seed, or a new one, which is printed so that the run can be repeated. */
export function seedOf(options: GeneratorOptions): string {
  if (options.seed !== undefined) return options.seed;
  const seed = candidateSeed(randomUUID(), 1);
  tell(`Seed: ${seed}`);
  return seed;
}
