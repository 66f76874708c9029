import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The page's data, which its build would work out.
  resolve: { alias: [{ find: /^virtual:(.*)/, replacement: `${import.meta.dirname}/tests/web/virtual/$1.js` }] },
  test: {
    include: ['tests/**/*.test.{js,ts}'],
    setupFiles: ['tests/support/seeded-source.js'],
    maxWorkers: availableParallelism(),
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Node loads the packed modules itself: transforming megabytes of string for each test file is slow.
    server: { deps: { external: [/wasm\/built\//] } },
  },
});
