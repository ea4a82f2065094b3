import { resolve, sep } from 'node:path';
import { defineConfig } from 'vitest/config';

/** It only catches a hang: no test measures time. */
const PATIENCE_MS = 240_000;

const [SOURCE, PAGES, BUILT] = ['src', 'src/web', 'dist'].map((folder) => resolve(folder) + sep);

/** What a test imports from src/ comes from dist/, as users get it. Through Vite, the engines run at two thirds of their speed. */
const fromBuild = {
  name: 'from-build',
  enforce: 'pre',
  resolveId(request, importer) {
    const path = importer && request.startsWith('.') ? resolve(importer, '..', request) : '';
    // The pages are built only as bundles.
    return path.startsWith(SOURCE) && !path.startsWith(PAGES) ? BUILT + path.slice(SOURCE.length) : undefined;
  },
};

export default defineConfig({
  plugins: [fromBuild],
  test: {
    globalSetup: 'test/build-first.ts',
    server: { deps: { external: [/\/dist\//] } },
    include: ['test/**/*.test.ts'],
    // By default a core is left idle, which is half of a small machine.
    maxWorkers: '100%',
    // Loading and warming up the engines anew for each file is slow. No test may leave a global changed.
    isolate: false,
    // With more room for young objects, a tenth less time goes on collecting them.
    execArgv: ['--max-semi-space-size=32'],
    env: {
      // The records of the tests' outputs stay out of the developer's own cache.
      CAVEWRIGHT_CACHE: resolve('node_modules/.cache/cavewright'),
      // No test needs a certificate, and reading them costs each command that is started a tenth of a second.
      NODE_EXTRA_CA_CERTS: '',
    },
    testTimeout: PATIENCE_MS,
    hookTimeout: PATIENCE_MS,
    expect: { requireAssertions: true, poll: { timeout: PATIENCE_MS / 4 } },
  },
});
