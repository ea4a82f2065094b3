import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The limit only catches a hang: no test measures time.
  test: { include: ['test/**/*.test.ts'], testTimeout: 120_000 },
});
