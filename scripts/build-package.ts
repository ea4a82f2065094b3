// Settles which files of dist/ go into the package. The rest serve only the tests, scripts and benchmarks.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix, relative, sep } from 'node:path';

const LIBRARY_ENTRIES = ['api/index', 'api/boulderdash', 'node/index'];
/** In an import, or in the URL of a worker. */
const MODULE_NAME = /['"](\.\.?\/[\w./-]+)\.js['"]/g;

/** Every file at any depth, in order, by its path from the folder with forward slashes. */
export function filesUnder(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .sort();
}

/** Has npm leave out all but the pages, and the code and types that the entry points reach. */
export function writeIgnoreList(folder: string): void {
  const wanted = [
    ...reached(folder, [...LIBRARY_ENTRIES, 'cli/main'], '.js'),
    ...reached(folder, LIBRARY_ENTRIES, '.d.ts'),
    ...filesUnder(folder).filter((name) => name.startsWith('web/')),
  ];
  const ignored = [...filesUnder(folder).filter((name) => !wanted.includes(name)), '.stamp'];
  writeFileSync(join(folder, '.npmignore'), ignored.map((name) => `/${name}\n`).join(''));
}

function reached(folder: string, entries: readonly string[], extension: string): string[] {
  const modules = new Set(entries);
  for (const module of modules) {
    for (const [, name] of readFileSync(join(folder, module + extension), 'utf8').matchAll(MODULE_NAME)) {
      // A URL may lead out of dist/ and in again, so that it also holds from src/.
      const path = posix.relative('/dist', posix.join('/dist', posix.dirname(module), name));
      if (existsSync(join(folder, path + extension))) modules.add(path);
    }
  }
  return [...modules].map((module) => module + extension);
}
