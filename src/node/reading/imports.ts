import { realpathSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import type { Source } from '../../diagnostics/diagnostics.js';
import { decodeStructure } from '../../language/length.js';
import { STANDARD_PREFIX, STRUCTURE_EXTENSION } from '../../pipeline/generators/recipe.js';
import { bundledPath } from '../package.js';
import { findFile, isFile } from './folders.js';
import { readBytes } from './read-file.js';

/** Answers a structure file's `@import` and `@tiles` lines from the disk. Sources are named by path. */
export class Importer {
  /** By real path, so that a file is one source however it is reached. */
  private readonly sources = new Map<string, Source>();

  constructor(root: Source) {
    if (isFile(root.name)) this.sources.set(realpathSync(root.name), root);
  }

  readonly load = (request: string, from: Source): Source | undefined => {
    const wanted = pathOf(request.replaceAll('\\', '/'), dirname(from.name));
    const path = findFile(wanted) ?? findFile(wanted + STRUCTURE_EXTENSION);
    if (path === undefined) return undefined;
    const realPath = realpathSync(path);
    const source = this.sources.get(realPath) ?? decodeStructure(path, readBytes(path));
    this.sources.set(realPath, source);
    return source;
  };
}

/** `folder` is that of the file which asks. */
export function pathOf(request: string, folder: string): string {
  if (request.startsWith(STANDARD_PREFIX)) return bundledPath('structures', request.slice(STANDARD_PREFIX.length));
  return isAbsolute(request) ? request : join(folder, request);
}
