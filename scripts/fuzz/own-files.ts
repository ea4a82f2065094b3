// The project's own files, from which all samples come.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { examplesIn } from '../docs/markdown.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const STORED = 'test/stored/files';

/** By their paths within the folder, at any depth. */
export function filesIn(folder: string, wanted = /./): Record<string, Buffer> {
  const top = join(ROOT, folder);
  const paths = existsSync(top) ? readdirSync(top, { recursive: true, encoding: 'utf8' }).sort() : [];
  return Object.fromEntries(
    paths
      .filter((path) => wanted.test(path) && statSync(join(top, path)).isFile())
      .map((path) => [path.replaceAll(sep, '/'), readFileSync(join(top, path))]),
  );
}

export function docsExamples(): ReturnType<typeof examplesIn> {
  return Object.values(filesIn('docs', /\.md$/)).flatMap((page) => examplesIn(page.toString()));
}
