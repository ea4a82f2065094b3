// Bundles the pages, the command and its worker.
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

/** They have native code or files of their own, or `require` Node's modules, which a bundled ES module cannot. */
const LOADED_BY_NODE = ['cli-progress', 'commander', 'open', 'piscina', 'sharp'];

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
  // These replace the compiled entry points. Loading every game module by module takes longer than most commands do,
  // and each worker would pay for it again.
  const command = await bundle({
    entryPoints: ['src/cli/main.ts', 'src/node/worker.ts'],
    outdir: folder,
    splitting: true,
    // As deep as `node/package.js`, which finds the package's root from its own place.
    chunkNames: 'chunks/[name]-[hash]',
    external: LOADED_BY_NODE,
    // Names stay, for the stack that CAVEWRIGHT_DEBUG shows.
    minifySyntax: true,
    minifyWhitespace: true,
    lineLimit: 200,
    platform: 'node',
    format: 'esm',
    target: 'node20',
  });
  return pages && command;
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
