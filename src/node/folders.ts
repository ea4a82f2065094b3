// Finds the files that belong together. Many come from systems that ignore letter case.
import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { FindFile } from '../games/format.js';
import { readBytes } from './read-file.js';

export function isFolder(path: string): boolean {
  return path !== '-' && attempt(() => statSync(path).isDirectory()) === true;
}

/** Finds the path of a plain file by its name in any letter case, the exact one first. It lists a folder only once. */
export function pathsIn(folder: string): (name: string) => string | undefined {
  const listings = new Map<string, string[]>();
  return (name) => {
    const exact = name.startsWith('/') ? name : join(folder, name);
    if (isFile(exact)) return exact;
    const parent = dirname(exact);
    const listing = listings.get(parent) ?? attempt(() => readdirSync(parent)) ?? [];
    listings.set(parent, listing);
    const wanted = basename(exact).toLowerCase();
    const namesakes = listing.filter((it) => it.toLowerCase() === wanted);
    return namesakes.map((it) => join(parent, it)).find(isFile);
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

/** What cannot be looked at counts as absent. Whoever needs it then says so. */
function attempt<Result>(look: () => Result): Result | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}
