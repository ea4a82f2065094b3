// Bundles the pages into dist/web/: a script, and a style sheet if it imports one, for each entry point.
import { build } from 'esbuild';

const ENTRY_POINTS: Record<string, string> = {
  gallery: 'src/web/gallery/main.ts',
  play: 'src/web/play/main.ts',
  studio: 'src/web/studio/main.ts',
  'studio-worker': 'src/web/studio/worker.ts',
};

await build({
  entryPoints: ENTRY_POINTS,
  outdir: 'dist/web',
  bundle: true,
  minify: true,
  // Not a module, since a browser refuses those on a page opened from a file.
  format: 'iife',
  target: 'es2022',
  logLevel: 'warning',
});
