import { posix } from 'node:path';
import { didYouMean, InputError } from '../../diagnostics/diagnostics.js';
import { GAMES } from '../../games/registry.js';
import { outlineOf } from '../../language/outline.js';
import { bundledColorSchemes, bundledGenerators, bundledLibraries } from '../../node/package.js';
import { bundledSource } from '../../node/reading/bundle.js';
import { Exit } from '../exit.js';
import { aligned, printJson, printLines } from '../messages/output.js';

const SCHEMES = 'std/colors';
const DEFAULT_GAME = GAMES[0].name;

interface Param {
  readonly name: string;
  /** Null if the file that uses the structure must give it. */
  readonly default: string | null;
  readonly description: string;
}

interface Item {
  readonly kind: 'generator' | 'structure' | 'colors';
  readonly game: string;
  readonly name: string;
  /** What to `@import` for it. */
  readonly import: string | null;
  readonly description: string;
  readonly params: readonly Param[];
}

export async function run(wanted: string | undefined, { json }: { readonly json?: boolean }): Promise<Exit> {
  const all = [
    ...bundledGenerators().map(generatorItem),
    ...bundledLibraries().flatMap(structureItems),
    ...bundledColorSchemes().map(schemeItem),
  ];
  const grouped = GAMES.flatMap(({ name }) => all.filter(({ game }) => game === name));
  const items = wanted === undefined ? grouped : narrowed(grouped, wanted);
  if (json) for (const item of items) await printJson(item);
  else await printLines(linesOf(items));
  return Exit.Done;
}

function narrowed(items: readonly Item[], wanted: string): Item[] {
  const found = items.filter((item) => namesOf(item).includes(wanted.toLowerCase()));
  if (found.length > 0) return found;
  const games = new Set(items.map(({ game }) => game));
  const hint = didYouMean(wanted, items.flatMap(namesOf)) ?? `the games are ${[...games].join(', ')}`;
  const message = `there is no game, generator, library file or structure called ${wanted}`;
  throw new InputError([{ severity: 'error', message, hint }]);
}

function namesOf(item: Item): string[] {
  return [
    item.game,
    item.name,
    ...(item.kind === 'colors' ? [SCHEMES] : []),
    ...(item.import === null ? [] : [item.import]),
  ];
}

function generatorItem(name: string): Item {
  const { game = DEFAULT_GAME, description, params } = outlineOf(bundledSource('generators', name));
  return { kind: 'generator', game, name, import: null, description, params };
}

function structureItems(file: string): Item[] {
  const { game = DEFAULT_GAME, ...outline } = outlineOf(bundledSource('structures', file));
  const paramNamed = (name: string): Param =>
    outline.params.find((param) => param.name === name) ?? { name, default: null, description: '' };
  return outline.structures.map(({ name, description, params }) => ({
    kind: 'structure',
    game,
    name,
    import: `std/${file}`,
    description,
    params: params.map(paramNamed),
  }));
}

function schemeItem(file: string): Item {
  const { game = DEFAULT_GAME, description, params } = outlineOf(bundledSource('structures', file));
  return { kind: 'colors', game, name: posix.basename(file), import: `std/${file}`, description, params };
}

function linesOf(items: readonly Item[]): string[] {
  const under = (heading: string): Item[] => items.filter((item) => headingOf(item) === heading);
  const headings = [...new Set(items.map(headingOf))];
  return headings.flatMap((heading) => ['', heading, ...aligned(under(heading).flatMap(rowsOf))]).slice(1);
}

function headingOf(item: Item): string {
  const headings = {
    generator: 'generators (set a parameter with --set NAME=VALUE)',
    structure: `@import "${item.import}"`,
    colors: `colour schemes (@import "${SCHEMES}/NAME")`,
  };
  return `${item.game}: ${headings[item.kind]}`;
}

function rowsOf({ name, description, params }: Item): string[][] {
  const settings = aligned(
    params.map((param) => [`  ${param.name}${param.default === null ? '' : `=${param.default}`}`, param.description]),
  );
  return [[`  ${name}`, description], ...settings.map((setting) => ['', setting])];
}
