// The plan that a `@set` stands for.

import { type Diagnostic, formatDiagnostic, InputError, type SourceRange } from '../../diagnostics/diagnostics.js';
import { counted } from '../../diagnostics/words.js';
import { refusalOf } from '../../games/engine.js';
import type { CaveSet } from '../../games/format.js';
import type { Game } from '../../games/game.js';
import { attributeSource } from '../../language/modules.js';
import type { SetEntry, SetFile, SetOffer } from '../../language/set.js';
import { creditedCave } from '../files/credit.js';
import { prepareGenerator } from '../generators/generator.js';
import { type FinishedRecipe, type Recipe, type Shaping, type StructureRecipe, titleOf } from '../generators/recipe.js';
import { batchOf, type Plan } from './plan.js';

/** A cave file that a line names. */
export interface FinishedCaves extends Pick<FinishedRecipe, 'name' | 'version'> {
  readonly kind: 'caves';
  readonly game: Game;
  readonly set: CaveSet;
}

/** Finds and checks what a line names. */
type Open = (offer: SetOffer, shaping: Shaping) => StructureRecipe | FinishedCaves;

/** Throws an `InputError` that holds the mistakes of all lines, and of their generators. */
export function planLines(
  file: SetFile & { readonly name: string },
  open: Open,
): { plan: Plan; warnings: Diagnostic[] } {
  let game: Game | undefined;
  // By their text, since a generator that several lines name has the same to say each time.
  const found = new Map<string, Diagnostic>();
  const opened = new Map<string, ReturnType<Open>>();

  function recipeOf(offer: SetOffer, entry: SetEntry): Recipe | [] {
    const attributes = [...file.attributes, ...entry.attributes];
    const note = (diagnostics: readonly Diagnostic[]): void => {
      for (const it of diagnostics.map((each) => placed(each, offer, attributes))) found.set(formatDiagnostic(it), it);
    };
    try {
      const shaping = { set: offer.set, attribute: attributes.map(({ text }) => text) };
      const key = JSON.stringify([offer.generator, shaping]);
      const input = opened.get(key) ?? open(offer, shaping);
      opened.set(key, input);
      if (input.kind === 'structure' && entry.cave)
        throw new InputError(`cave is for a cave file, but ${offer.generator} is a generator`);
      const recipe = input.kind === 'caves' ? finishedRecipe(input, entry) : input;
      const generator = prepareGenerator(recipe);
      game ??= generator.game;
      if (generator.game !== game)
        throw new InputError(`${offer.generator} is not for ${game.name}, as the lines above are`);
      note(generator.warnings);
      return recipe;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      note(error.diagnostics);
      return [];
    }
  }

  const recipes = file.entries.map((entry) => entry.offers.flatMap((offer) => recipeOf(offer, entry)));
  const title = file.texts.Name?.text ?? titleOf(file);
  const { header, diagnostics: ofHeader = [] } = game ? headerFor(game, title, file) : {};
  const diagnostics = [...ofHeader, ...found.values()];
  if (!game || diagnostics.some(({ severity }) => severity === 'error')) throw new InputError(diagnostics);
  const reserved = new Set(recipes.flatMap((choice) => (choice.length === 1 ? choice[0].name : [])));
  const batches = file.entries.map(({ count, difficulty, seed, range }, index) => {
    const choice = recipes[index];
    return batchOf(choice[0], count, {
      difficulty,
      pinned: seed,
      range,
      ...(choice.length > 1 && { choice, reserved }),
    });
  });
  return {
    plan: { title, author: file.texts.Author?.text, header, game, batches },
    warnings: [...file.warnings, ...diagnostics],
  };
}

function headerFor(game: Game, title: string, { texts }: SetFile): { header: unknown; diagnostics: Diagnostic[] } {
  const { Name: _, Author: author, ...others } = texts;
  const diagnostics: Diagnostic[] = [];
  const leaveOut = (name: string, range: SourceRange, hint?: string): void => {
    const message = `${name} is left out, since a set for ${game.name} has no place for one`;
    diagnostics.push({ severity: 'warning', message, hint, range });
  };
  if (author && !game.sets.authorOf)
    leaveOut('Author', author.range, `each ${game.noun} can have one: put @cave { Author=… } in the @set`);
  let header = game.sets.newHeader(title, author?.text);
  for (const [name, { text, range }] of Object.entries(others)) {
    const changed = game.sets.headerWith?.(header, { name, value: text });
    if (!changed) leaveOut(name, range);
    else if (changed.fault)
      diagnostics.push({ severity: 'error', message: changed.fault.message, hint: changed.fault.hint, range });
    else header = changed.header;
  }
  return { header, diagnostics };
}

/** Only the line's own `@cave` changes a finished cave. */
function finishedRecipe({ name, version, game, set }: FinishedCaves, entry: SetEntry): FinishedRecipe {
  const { noun } = game;
  const { offers, count, difficulty, seed, cave: number = 1 } = entry;
  if (offers.length > 1 || count > 1 || difficulty || seed !== undefined || Object.keys(offers[0].set).length > 0) {
    const hint = `its line takes only cave and @cave, as in: "./${name}" cave 3`;
    throw new InputError([{ severity: 'error', message: `${name} is a cave file, not a generator`, hint }]);
  }
  if (number > set.caves.length) throw new InputError(`there is no ${noun} ${number}: ${name} has ${set.caves.length}`);
  if (entry.cave === undefined && set.caves.length > 1)
    throw new InputError(`${name} has ${counted(set.caves.length, noun)}: choose one, as in: "./${name}" cave 2`);
  // The new set may have another author.
  let cave = creditedCave(game, set.header, set.caves[number - 1]);
  const refusal = refusalOf(game, cave);
  if (refusal) throw new InputError([refusal]);
  for (const attribute of entry.attributes) cave = withAttribute(game, cave, attribute);
  return { kind: 'finished', name, version, game: game.name, cave, number };
}

function withAttribute(game: Game, cave: unknown, { text, range }: SetEntry['attributes'][number]): unknown {
  const [, name = '', written = ''] = /^([\w.]+)\s*=\s*(.*)$/s.exec(text) ?? [];
  const value = game.vocabulary.settings.isText(name) ? written : written.replace(/\s*\/\/.*/, '');
  if (/^name$/i.test(name)) return game.caves.relabel(cave, { ...game.caves.describe(cave), name: value });
  const changed = name ? game.tools?.caveWith?.(cave, { name, value }) : undefined;
  if (changed && !changed.fault) return changed.cave;
  const { message = `this line cannot change a finished ${game.noun}`, hint = 'edit its file' } = changed?.fault ?? {};
  throw new InputError([{ severity: 'error', message, hint, range }]);
}

/** Moves a generator's diagnostic to the set's line, if it is about that line's parameters or attributes, or has no place. */
function placed(
  diagnostic: Diagnostic,
  { generator, range }: SetOffer,
  attributes: SetEntry['attributes'],
): Diagnostic {
  const source = diagnostic.range?.source;
  const attribute = attributes.findLast(({ text }) => attributeSource(text).text === source?.text);
  if (attribute) return { ...diagnostic, range: attribute.range };
  if (source && !source.name.startsWith('--set ')) return diagnostic;
  return { ...diagnostic, message: diagnostic.message.replace(/^--set:/, () => `${generator}:`), range };
}
