// Opens the generators that a `@set` names.
import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import type { Game } from '../games/game.js';
import { type Diagnostic, didYouMean, formatDiagnostic, InputError } from '../grid/diagnostics.js';
import type { SetEntry } from '../language/set.js';
import { prepareGenerator } from '../pipeline/generator.js';
import { type Lot, lotOf, type Plan } from '../pipeline/plan.js';
import { titleOf } from '../pipeline/recipe.js';
import { checkStructure, openInput, type SetInput } from './inputs.js';
import { bundledGenerators, STRUCTURE_EXTENSION } from './package.js';

/** Throws an `InputError` that holds the mistakes of all lines, and of their generators. */
export async function planOfSet(file: SetInput): Promise<{ plan: Plan; warnings: Diagnostic[] }> {
  const lots: Lot[] = [];
  let game: Game | undefined;
  // By their text, since a generator that several lines name has the same to say each time.
  const found = new Map<string, Diagnostic>();
  for (const entry of file.entries) {
    let diagnostics: readonly Diagnostic[];
    try {
      const input = await openInput(locate(entry));
      if (input.kind !== 'structure') {
        throw new InputError(
          `${entry.generator} is ${input.kind === 'set' ? 'itself a @set' : 'a cave file'}, not a generator`,
        );
      }
      const { recipe } = checkStructure(input, { set: entry.set });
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
  return { plan: { title: titleOf(file), game, lots }, warnings: diagnostics };
}

/** A bare name is always a bundled generator, so that a set means the same from any folder. */
function locate({ generator, range }: SetEntry): string {
  const path = isAbsolute(generator) ? generator : join(dirname(range.source.name), generator);
  const withExtension = existsSync(path + STRUCTURE_EXTENSION);
  if (generator.includes('/')) {
    const found = withExtension ? path + STRUCTURE_EXTENSION : path;
    return dirname(found) === '.' ? `./${found}` : found;
  }
  const bundled = bundledGenerators();
  if (bundled.includes(generator)) return generator;
  const hint = withExtension
    ? `for the file beside this one, write "./${generator}${STRUCTURE_EXTENSION}"`
    : (didYouMean(generator, bundled) ?? '`cavewright list` names them; a file of your own goes in quotes');
  throw new InputError([{ severity: 'error', message: `there is no bundled generator called ${generator}`, hint }]);
}

/** The line's parameters reach a generator as `--set` does. What is said of them, or of no place, belongs to the line. */
function placed(diagnostic: Diagnostic, { generator, range }: SetEntry): Diagnostic {
  if (diagnostic.range && !diagnostic.range.source.name.startsWith('--set ')) return diagnostic;
  return { ...diagnostic, message: diagnostic.message.replace(/^--set:/, () => `${generator}:`), range };
}
