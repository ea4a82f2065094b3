import { realpathSync } from 'node:fs';
import type { Plugin } from 'esbuild';

/** Has esbuild take this code in place of each of these files. Throws if one of them is no longer there. */
export function replacing(codeByPath: Readonly<Record<string, string>>): Plugin {
  const codes = new Map(Object.entries(codeByPath).map(([path, code]) => [realpathSync(path), code]));
  return {
    name: 'replacing',
    setup(build): void {
      build.onLoad({ filter: /\.[jt]s$/ }, ({ path }) => (codes.has(path) ? { contents: codes.get(path) } : undefined));
    },
  };
}
