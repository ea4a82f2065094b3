// Generators from text, with the bundled files at hand and no file system.

import { didYouMean, InputError, type Source } from '../diagnostics/diagnostics.js';
import { GAMES } from '../games/registry.js';
import { decodeStructure } from '../language/length.js';
import { outlineOf } from '../language/outline.js';
import { readSetFile, type SetOffer } from '../language/set.js';
import { searchHere } from '../pipeline/collecting/search.js';
import { extensionOf, formatOfInput } from '../pipeline/files/formats.js';
import { checkRecipe } from '../pipeline/generators/generator.js';
import {
  type Shaping,
  STANDARD_PREFIX,
  STRUCTURE_EXTENSION,
  type StructureRecipe,
} from '../pipeline/generators/recipe.js';
import { type FinishedCaves, planLines } from '../pipeline/planning/sets.js';
import { bytesOf, optionsOf, textOf } from './arguments.js';
import { BUNDLED_FILES, VERSION } from './bundle.embedded.js';
import { generatorOfRecipe, generatorOfSet, shapingOf } from './generator.js';
import type { BundledGenerator, CaveGenerator, Content, GeneratorOptions, ParseOptions } from './types.js';

/** Among the bundled files, those that are not in the library. */
const GENERATORS = 'generators/';

/** Reads a structure file, which may be a `@set`. Throws an `InputError` that holds all its mistakes. */
export function parseGenerator(content: Content, options: ParseOptions = {}): CaveGenerator {
  const { name = `cave${STRUCTURE_EXTENSION}`, files = {} } = optionsOf(options);
  const shelf = new Shelf(files);
  const source = decodeStructure(normalised(name), bytesOf(content));
  const set = readSetFile(source);
  if (!set) return generatorOfRecipe(shelf.recipeOf(baseName(source.name), source, shapingOf(options)), searchHere);
  const planned = planLines({ name: baseName(source.name), ...set }, (offer, shaping) => shelf.open(offer, shaping));
  return generatorOfSet(planned, options, searchHere);
}

/** What `bundledGenerator` can give, game by game. */
export function listGenerators(): BundledGenerator[] {
  const all = bundledNames().map((name) => {
    const { description, params, game = GAMES[0].name } = outlineOf(bundledSource(name));
    return { name, game, description, params };
  });
  return GAMES.flatMap(({ name }) => all.filter(({ game }) => game === name));
}

/** One of those that `listGenerators` names, such as `classic`. */
export function bundledGenerator(name: string, options: GeneratorOptions = {}): CaveGenerator {
  return parseGenerator(bundledSource(textOf('name', name)).text, { ...optionsOf(options), name });
}

/** The files that a generator may name. */
class Shelf {
  private readonly files: Map<string, Content>;

  constructor(files: Readonly<Record<string, Content>>) {
    this.files = new Map(Object.entries(files).map(([path, content]) => [normalised(path), content]));
  }

  recipeOf(name: string, source: Source, shaping: Shaping): StructureRecipe {
    return checkRecipe({ name, version: VERSION, source, shaping }, (request, from) => this.load(request, from, source))
      .recipe;
  }

  open({ generator, range }: SetOffer, shaping: Shaping): StructureRecipe | FinishedCaves {
    const finished = generator.includes('/') && this.cavesAt(normalised(`${range.source.name}/../${generator}`));
    if (finished) return finished;
    const source = generator.includes('/')
      ? this.load(generator, range.source, range.source)
      : bundledSource(generator);
    if (!source) throw new InputError(`${generator} is not among the files that were given`);
    if (readSetFile(source)) throw new InputError(`${generator} is itself a @set, not a generator`);
    return this.recipeOf(baseName(generator), source, shaping);
  }

  private cavesAt(path: string): FinishedCaves | undefined {
    const content = extensionOf(path) === STRUCTURE_EXTENSION ? undefined : this.files.get(path);
    const bytes = content === undefined ? undefined : bytesOf(content);
    const found = bytes && formatOfInput(path, bytes, GAMES);
    if (!bytes || !found) return undefined;
    return {
      kind: 'caves',
      name: baseName(path),
      version: VERSION,
      game: found.game,
      set: found.format.read(bytes, path).set,
    };
  }

  private load(request: string, from: Source, root: Source): Source | undefined {
    const isStandard = request.replaceAll('\\', '/').startsWith(STANDARD_PREFIX);
    const wanted = normalised(isStandard ? request : `${from.name}/../${request}`);
    for (const name of [wanted, wanted + STRUCTURE_EXTENSION]) {
      if (name === root.name) return root;
      const content = name.startsWith(STANDARD_PREFIX) ? BUNDLED_FILES.get(name) : this.files.get(name);
      if (content !== undefined) return decodeStructure(name, bytesOf(content));
    }
    return undefined;
  }
}

function bundledNames(): string[] {
  const paths = [...BUNDLED_FILES.keys()].filter((path) => path.startsWith(GENERATORS));
  return paths.map((path) => path.slice(GENERATORS.length, -STRUCTURE_EXTENSION.length));
}

function bundledSource(name: string): Source {
  const text = BUNDLED_FILES.get(GENERATORS + name + STRUCTURE_EXTENSION);
  if (text !== undefined) return { name, text };
  const names = bundledNames();
  const hint = didYouMean(name, names) ?? `they are ${names.join(', ')}`;
  throw new InputError([{ severity: 'error', message: `there is no bundled generator called ${name}`, hint }]);
}

function normalised(path: string): string {
  const parts: string[] = [];
  for (const part of path.split(/[/\\]/)) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  return parts.join('/');
}

function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}
