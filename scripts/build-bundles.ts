// Bundles the pages and the c4 command.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { type BuildOptions, build } from 'esbuild';
import { noticesOf } from './build-notices.js';

/** Each gives a script, and a style sheet if it imports one. */
const PAGES: Record<string, string> = {
  gallery: 'src/web/gallery/main.ts',
  play: 'src/web/play/main.ts',
  studio: 'src/web/studio/main.ts',
  'studio-worker': 'src/web/studio/worker.ts',
};

/** False after errors, which esbuild prints. */
export async function buildBundles(folder: string): Promise<boolean> {
  const pages = await bundle({
    entryPoints: PAGES,
    outdir: join(folder, 'web'),
    minify: true,
    // Not a module, since a browser refuses those on a page opened from a file.
    format: 'iife',
    target: 'es2022',
  });
  // This replaces the compiled command. It reaches its formats through the registry, and loading every game module by
  // module takes longer than c4 needs for a whole conversion.
  const c4 = await bundle({
    entryPoints: ['src/cli/commands/c4.ts'],
    outfile: join(folder, 'cli/commands/c4.js'),
    minifySyntax: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
  });
  return pages && c4;
}

/** The notices go inside each bundle, since those are served, and copied into galleries, on their own. */
async function bundle(options: BuildOptions): Promise<boolean> {
  const result = await build({ ...options, bundle: true, metafile: true, logLevel: 'warning' }).catch((error) => {
    if (!(error instanceof Error && 'errors' in error)) throw error;
  });
  if (!result) return false;
  for (const [path, { inputs }] of Object.entries(result.metafile.outputs)) {
    appendFileSync(path, noticesOf(Object.keys(inputs)));
  }
  return true;
}
