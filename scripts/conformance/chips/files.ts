import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Header, Level } from '../../../dist/games/chips/level.js';
import type { Format } from '../../../dist/games/format.js';
import { filesIn } from '../../../dist/node/reading/folders.js';
import type { LevelSet } from './compare.js';

export function readSet(format: Format<Level, Header>, path: string): LevelSet {
  return format.read(readFileSync(path), path, filesIn(dirname(path))).set;
}

/** `work` is given the path that each name has in a folder that lasts as long as it does. */
export function inScratch<Result>(work: (pathOf: (name: string) => string) => Result): Result {
  const folder = mkdtempSync(join(tmpdir(), 'cavewright-conformance-'));
  try {
    return work((name) => join(folder, name));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
