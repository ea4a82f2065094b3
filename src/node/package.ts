import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { STRUCTURE_EXTENSION } from '../pipeline/generators/recipe.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** A worker needs the built file, even where this one runs from its source. */
export const WORKER_URL: string = new URL('../../dist/node/worker.js', import.meta.url).href;

export const VERSION: string = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version;

export const MANUAL_FOLDER: string = join(ROOT, 'docs');

const COLORS = 'colors/';

export type Folder = 'generators' | 'structures';

/** Where the package keeps the structure file of this name. */
export function bundledPath(folder: Folder, name: string): string {
  return join(ROOT, folder, name);
}

/** Where the package keeps a script or style sheet of the pages. */
export function pageAssetPath(name: string): string {
  return join(ROOT, 'dist', 'web', name);
}

export function bundledGenerators(): string[] {
  return namesIn('generators');
}

/** The files of the standard library, as `@import` names them after `std/`. Colour schemes are left out. */
export function bundledLibraries(): string[] {
  return namesIn('structures').filter((name) => !name.startsWith(COLORS));
}

export function bundledColorSchemes(): string[] {
  return namesIn('structures').filter((name) => name.startsWith(COLORS));
}

function namesIn(folder: Folder): string[] {
  return readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith(STRUCTURE_EXTENSION))
    .map((file) => file.slice(0, -STRUCTURE_EXTENSION.length).replaceAll(sep, '/'))
    .sort();
}

/** The user's files among what a command was given to read. A bundled name wins over a file of that name. */
export function inputsOfGenerator(nameOrPath: string): string[] {
  return bundledGenerators().includes(nameOrPath) ? [] : [nameOrPath];
}
