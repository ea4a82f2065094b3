import { printable, type Source } from '../../diagnostics/diagnostics.js';
import type { Size } from '../../grid/geometry.js';

export const STRUCTURE_EXTENSION = '.cave';
/** What `@import` calls the bundled library. */
export const STANDARD_PREFIX = 'std/';

/** All that decides which cave a seed gives. Plain data, so that it can be sent to a worker. */
export type Recipe = StructureRecipe | RerollRecipe | FinishedRecipe;

interface RecipeOrigin {
  /** What the command line calls the generator, without any folder. */
  readonly name: string;
  /** Cavewright's version. */
  readonly version: string;
}

export interface StructureRecipe extends RecipeOrigin {
  readonly kind: 'structure';
  readonly source: Source;
  readonly imports: readonly Import[];
  readonly shaping: Shaping;
  /** If the source was learnt from a cave of the file `name`, that cave's place in it. */
  readonly number?: number;
}

/** A cave from a cave file, of which each candidate re-rolls the seeds. */
export interface RerollRecipe extends RecipeOrigin {
  readonly kind: 'reroll';
  readonly game: string;
  readonly cave: unknown;
  /** The cave's place in its file, from 1. */
  readonly number: number;
}

/** A cave from a cave file, which a `@set` takes as it is. */
export interface FinishedRecipe extends Omit<RerollRecipe, 'kind'> {
  readonly kind: 'finished';
}

/** The answer to one `@import` or `@tiles`. */
export interface Import {
  /** The name of the importing source. */
  readonly from: string;
  readonly request: string;
  readonly source: Source;
}

/** The options that change what a structure file draws. */
export interface Shaping {
  readonly structure?: string;
  readonly size?: Size;
  readonly set?: Record<string, string>;
  /** Lines for `@cave`, which follow those of the file. */
  readonly attribute?: readonly string[];
  /** Whether messages call these what the API does, and not what the commands do. */
  readonly isFromApi?: boolean;
}

/** What a cave records of its origin: our version, and the command that draws it again. */
export function remarkOf(recipe: Recipe, seed: string): string {
  const options =
    recipe.kind === 'structure' && !recipe.number ? shapingWords(recipe.shaping) : ['--cave', String(recipe.number)];
  const words = ['draw', recipe.name.replace(/^-/, './-'), '--seed', seed, ...options];
  return printable(`Cavewright ${recipe.version}: ${words.map(shellWord).join(' ')}`);
}

/** What `remarkOf` wrote. */
export interface CaveRecord {
  readonly name: string;
  readonly seed: string;
  /** Absent if the cave was re-rolled from another. */
  readonly shaping?: Shaping;
  /** Then, the place of that other in the file `name`. */
  readonly number?: number;
}

export function recordIn(remark: string): CaveRecord | undefined {
  // Ours is the last line of its kind: the remark of a cave that was re-rolled comes before it.
  const [, command] = [...remark.matchAll(/^Cavewright \S+: draw (.*)/gm)].at(-1) ?? [];
  const words = command?.match(/(?:'[^']*'|\\'|[^'\\ ])+/g) ?? [];
  const [name, ...options] = words.map((word) =>
    word.startsWith("'") ? word.slice(1, -1).replaceAll("'\\''", "'") : word,
  );
  if (options[0] !== '--seed' || options.length < 2) return undefined;
  const valuesOf = (option: string): string[] =>
    options.filter((_, index) => index % 2 === 1 && options[index - 1] === option);
  const [, width, height] = /^(\d{1,9})x(\d{1,9})$/.exec(valuesOf('--size')[0] ?? '')?.map(Number) ?? [];
  const shaping: Shaping = {
    structure: valuesOf('--structure')[0],
    size: width && height ? { width, height } : undefined,
    set: Object.fromEntries(
      valuesOf('--set')
        .map((pair) => pair.split(/=(.*)/, 2))
        .filter(({ length }) => length === 2),
    ),
    attribute: valuesOf('--attribute'),
  };
  const [number] = valuesOf('--cave');
  const origin = number === undefined ? { shaping } : { number: Number(number) };
  return { name: name.replace(/^\.\/-/, '-'), seed: options[1], ...origin };
}

export function seedInRemark(remark: string): string | undefined {
  return recordIn(remark)?.seed;
}

/** `two-towers.cave` gives `Two towers`. */
export function titleOf({ name }: Pick<Recipe, 'name'>): string {
  const words = printable(name)
    .replace(/(?<=.)\.[^.]*$/, '')
    .replace(/[-_\s]+/g, ' ')
    .trim();
  return words.replace(/^./u, (first) => first.toUpperCase()) || 'Cave';
}

function shapingWords({ structure, size, set = {}, attribute = [] }: Shaping): string[] {
  return [
    ...(structure === undefined ? [] : ['--structure', structure]),
    ...(size ? ['--size', `${size.width}x${size.height}`] : []),
    ...Object.keys(set)
      .sort()
      .flatMap((name) => ['--set', `${name}=${set[name]}`]),
    ...attribute.flatMap((line) => ['--attribute', line]),
  ];
}

function shellWord(word: string): string {
  return /^(\.\/)?[\w%+=:,.-][\w%+=:,.~-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
