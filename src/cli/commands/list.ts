import { decodeText } from '../../grid/text.js';
import { type Outline, outlineOf } from '../../language/outline.js';
import { bundledGenerators, bundledLibraries, bundledPath, STRUCTURE_EXTENSION } from '../../node/package.js';
import { readBytes } from '../../node/read-file.js';
import { Exit } from '../exit.js';
import { aligned, printJson, printLines } from '../output.js';

interface Param {
  readonly name: string;
  /** Null if the file that uses the structure must give it. */
  readonly default: string | null;
  readonly description: string;
}

interface Item {
  readonly kind: 'generator' | 'structure';
  readonly name: string;
  /** What to `@import` for it. */
  readonly import: string | null;
  readonly description: string;
  readonly params: readonly Param[];
}

export async function run({ json }: { readonly json?: boolean }): Promise<Exit> {
  const groups = [
    { heading: 'Generators (set a parameter with --set NAME=VALUE)', items: bundledGenerators().map(generatorItem) },
    ...bundledLibraries().map((file) => ({ heading: `@import "std/${file}"`, items: structureItems(file) })),
  ];
  if (json) for (const item of groups.flatMap(({ items }) => items)) await printJson(item);
  else
    await printLines(groups.flatMap(({ heading, items }) => ['', heading, ...aligned(items.flatMap(rowsOf))]).slice(1));
  return Exit.Done;
}

function generatorItem(name: string): Item {
  const { description, params } = outlineIn('generators', name);
  return { kind: 'generator', name, import: null, description, params };
}

function structureItems(file: string): Item[] {
  const outline = outlineIn('structures', file);
  const paramNamed = (name: string): Param =>
    outline.params.find((param) => param.name === name) ?? { name, default: null, description: '' };
  return outline.structures.map(({ name, description, params }) => ({
    kind: 'structure',
    name,
    import: `std/${file}`,
    description,
    params: params.map(paramNamed),
  }));
}

function outlineIn(folder: Parameters<typeof bundledPath>[0], name: string): Outline {
  const path = bundledPath(folder, name + STRUCTURE_EXTENSION);
  return outlineOf({ name: path, text: decodeText(readBytes(path)) });
}

function rowsOf({ name, description, params }: Item): string[][] {
  const settings = aligned(
    params.map((param) => [`  ${param.name}${param.default === null ? '' : `=${param.default}`}`, param.description]),
  );
  return [[`  ${name}`, description], ...settings.map((setting) => ['', setting])];
}
