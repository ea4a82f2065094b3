import { defineConfig } from 'vitest/config';

/** It only catches a hang: no test measures time. */
const PATIENCE_MS = 240_000;

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // By default a core is left idle, which is half of a small machine.
    maxWorkers: '100%',
    // Loading and warming up the engines anew for each file is slow. No test may leave a global changed.
    isolate: false,
    testTimeout: PATIENCE_MS,
    hookTimeout: PATIENCE_MS,
    expect: { poll: { timeout: PATIENCE_MS / 4 } },
  },
});
