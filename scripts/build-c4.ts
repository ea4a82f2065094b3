// Replaces the compiled c4 command with a bundle of it. It reaches its formats through the registry, and loading every
// game module by module takes longer than c4 needs for a whole conversion.
import { build } from 'esbuild';

await build({
  entryPoints: ['src/cli/commands/c4.ts'],
  outfile: 'dist/cli/commands/c4.js',
  bundle: true,
  minifySyntax: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  logLevel: 'warning',
});
