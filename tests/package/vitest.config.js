import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

// Named *.check.js, so that `npm test` does not run them.
export default defineConfig({
  test: {
    root: import.meta.dirname,
    include: ['*.check.js'],
    globalSetup: 'setup.js',
    maxWorkers: availableParallelism(),
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
