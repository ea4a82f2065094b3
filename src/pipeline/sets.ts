// The plan that a `@set` stands for.
import type { Game } from '../games/game.js';
import { type Diagnostic, formatDiagnostic, InputError } from '../grid/diagnostics.js';
import type { SetEntry, SetFile } from '../language/set.js';
import { prepareGenerator } from './generator.js';
import { type Lot, lotOf, type Plan } from './plan.js';
import { type StructureRecipe, titleOf } from './recipe.js';

/** Throws an `InputError` that holds the mistakes of all lines, and of their generators. */
export function planLines(
  file: SetFile & { readonly name: string },
  recipeOf: (line: SetEntry) => StructureRecipe,
): { plan: Plan; warnings: Diagnostic[] } {
  const lots: Lot[] = [];
  let game: Game | undefined;
  // By their text, since a generator that several lines name has the same to say each time.
  const found = new Map<string, Diagnostic>();
  const recipes = new Map<string, StructureRecipe>();
  for (const entry of file.entries) {
    let diagnostics: readonly Diagnostic[];
    try {
      const key = JSON.stringify([entry.generator, entry.set]);
      const recipe = recipes.get(key) ?? recipeOf(entry);
      recipes.set(key, recipe);
      const generator = prepareGenerator(recipe);
      game ??= generator.game;
      if (generator.game !== game)
        throw new InputError(`${entry.generator} is not for ${game.name}, as the lines above are`);
      lots.push(lotOf(recipe, entry.count, { difficulty: entry.difficulty, range: entry.range }));
      diagnostics = generator.warnings;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      diagnostics = error.diagnostics;
    }
    for (const diagnostic of diagnostics.map((it) => placed(it, entry)))
      found.set(formatDiagnostic(diagnostic), diagnostic);
  }
  const diagnostics = [...found.values()];
  if (!game || lots.length < file.entries.length) throw new InputError(diagnostics);
  const { Name: name, Author: author } = file.texts;
  const warnings = [...file.warnings, ...diagnostics];
  if (author && !game.authorOfSet) {
    const message = `Author is left out, since a set for ${game.name} has no place for one`;
    const hint = `each ${game.customs.noun} can have one: put Author= in the @cave of its generator`;
    warnings.push({ severity: 'warning', message, hint, range: author.range });
  }
  return { plan: { title: name?.text ?? titleOf(file), author: author?.text, game, lots }, warnings };
}

/** The line's parameters reach a generator as `--set` does. What is said of them, or of no place, belongs to the line. */
function placed(diagnostic: Diagnostic, { generator, range }: SetEntry): Diagnostic {
  if (diagnostic.range && !diagnostic.range.source.name.startsWith('--set ')) return diagnostic;
  return { ...diagnostic, message: diagnostic.message.replace(/^--set:/, () => `${generator}:`), range };
}
