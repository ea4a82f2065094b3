// Bundles the pages, the command and its worker, and `cavewright/boulderdash`.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { noticesOf } from './build-notices.js';
import { replacing } from './build-replacing.js';

/** Each gives a script, and a style sheet if it imports one. */
const SERVED_PAGES: Record<string, string> = {
  play: 'src/web/play/main.ts',
  studio: 'src/web/studio/main.ts',
  'studio-worker': 'src/web/studio/worker.ts',
};

/** They have native code or files of their own, or `require` Node's modules, which a bundled ES module cannot. */
const LOADED_BY_NODE = ['cli-progress', 'commander', 'open', 'piscina', 'sharp'];

/** A page that only generates or plays needs neither learning, nor mending, nor the studio's editing. */
const WITHOUT_AUTHORING: Record<string, string> = {
  'src/games/boulderdash/learning/learn.ts': 'export const learn = undefined;',
  'src/games/boulderdash/mending/mend.ts': 'export const mend = undefined;',
  'src/games/boulderdash/editing/workbench.ts': 'export const workbench = undefined;',
};

const OF_ANOTHER_GAME = /^@game\s+(?!boulderdash)\w/m;
const COMMENT_LINE = /^ *\/\/.*/gm;

/** False after errors, which esbuild prints. */
export async function buildBundles(folder: string): Promise<boolean> {
  const pages = { outdir: join(folder, 'web'), minify: true, target: 'es2022' };
  const served = await bundle({
    ...pages,
    entryPoints: SERVED_PAGES,
    // So that the package holds the games once for all of them.
    splitting: true,
    chunkNames: 'shared/[hash]',
    format: 'esm',
  });
  const gallery = await bundle({
    ...pages,
    entryPoints: { gallery: 'src/web/gallery/main.ts' },
    plugins: [replacing(WITHOUT_AUTHORING)],
    // Not a module, since a browser refuses those on a page opened from a file.
    format: 'iife',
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
  const oneGame = await bundle({
    entryPoints: { 'api/boulderdash': 'src/api/boulderdash.ts' },
    outdir: folder,
    plugins: [await onlyBoulderDash()],
    minify: true,
    lineLimit: 200,
    format: 'esm',
    target: 'es2022',
  });
  return served && gallery && command && oneGame;
}

/** Leaves out the other games with their bundled files, the author's tools, and the detector of encodings. */
async function onlyBoulderDash(): Promise<Plugin> {
  // It is there only once the build has begun.
  const { BUNDLED_FILES, VERSION } = await import('../src/api/bundle.embedded.js');
  const files = [...BUNDLED_FILES]
    .filter(([path, text]) => path.endsWith('.cave') && !OF_ANOTHER_GAME.test(text))
    // A generator's comments describe it to `listGenerators`. Lines keep their numbers, for messages.
    .map(([path, text]) => [path, path.startsWith('std/') ? text.replace(COMMENT_LINE, '') : text]);
  return replacing({
    'src/games/registry.ts': "import { boulderdash } from './boulderdash/game.js'; export const GAMES = [boulderdash];",
    ...WITHOUT_AUTHORING,
    'src/text/characters.ts': "export { decodeCharacters } from './characters-utf8.js';",
    'src/api/bundle.embedded.ts': `export const VERSION = '${VERSION}', BUNDLED_FILES = new Map(${JSON.stringify(files)});`,
  });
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
