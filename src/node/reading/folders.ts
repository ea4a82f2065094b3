// Finds the files that belong together. Many come from systems that ignore letter case.
import { lstatSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, extname, isAbsolute, join } from 'node:path';
import type { FindFile } from '../../games/format.js';
import { readBytes } from './read-file.js';

/** No system opens a longer one. */
const LONGEST_PATH = 4096;

export function isFolder(path: string): boolean {
  return path !== '-' && attempt(() => statSync(path).isDirectory()) === true;
}

/** The path of a plain file as `pathsIn` finds it. */
export function findFile(path: string): string | undefined {
  return isFile(path) ? path : pathsIn('.')(path);
}

/**
 * Finds the path of a plain file by its name as another system may spell it: in any letter case, with accents composed
 * or not, and with backslashes. The exact one comes first. It lists a folder only once.
 */
export function pathsIn(folder: string): (name: string) => string | undefined {
  const listings = new Map<string, string[]>();
  const folded = (name: string): string => name.normalize().toLowerCase();
  function find(path: string, isWanted: (path: string) => boolean): string | undefined {
    if (isWanted(path)) return path;
    const parent = dirname(path) === path ? undefined : find(dirname(path), isFolder);
    if (parent === undefined) return undefined;
    const listing = listings.get(parent) ?? attempt(() => readdirSync(parent)) ?? [];
    listings.set(parent, listing);
    const wanted = folded(basename(path));
    const namesakes = listing.filter((it) => folded(it) === wanted);
    return namesakes.map((it) => join(parent, it)).find(isWanted);
  }
  const from = (name: string): string => (isAbsolute(name) ? name : join(folder, name));
  return (name) => {
    if (name.length > LONGEST_PATH) return undefined;
    return isFile(from(name)) ? from(name) : find(from(name.replaceAll('\\', '/')), isFile);
  };
}

export function filesIn(folder: string): FindFile {
  const pathOf = pathsIn(folder);
  return (name) => {
    const path = pathOf(name);
    return path === undefined ? undefined : { name: path, bytes: readBytes(path) };
  };
}

export function isFile(path: string): boolean {
  return attempt(() => statSync(path).isFile()) === true;
}

/** Whether both paths lead to one file that exists. */
export function isSameFile(path: string, other: string): boolean {
  const [a, b] = [path, other].map((it) => attempt(() => statSync(it, { bigint: true })));
  return a !== undefined && a.dev === b?.dev && a.ino === b.ino;
}

/** `set.solved.bd`, or else `set.solved-2.bd` and so on. */
export function freeNameBeside(path: string, word: string): string {
  const extension = extname(path);
  for (let number = 1; ; number++) {
    const name = `${path.slice(0, path.length - extension.length)}.${word}${number > 1 ? `-${number}` : ''}${extension}`;
    if (!lstatSync(name, { throwIfNoEntry: false })) return name;
  }
}

/** What cannot be looked at counts as absent. Whoever needs it then says so. */
export function attempt<Result>(look: () => Result): Result | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}
