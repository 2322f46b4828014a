import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

// `--mode postgres` runs the suite on a throw-away PostgreSQL, and adds the tests that need one.
export default defineConfig(({ mode }) => ({
  // graphql ships two builds, and a schema made with one is refused by the other.
  resolve: { alias: [{ find: /^graphql$/, replacement: 'graphql/index.js' }] },
  test: {
    include: [mode === 'browser' ? 'test/browser/**/*.test.ts' : 'test/**/*.test.ts'],
    exclude: [...(mode === 'browser' ? [] : ['test/browser/**']), ...(mode === 'postgres' ? [] : ['test/postgres/**'])],
    globalSetup: 'test/support/global-setup.ts',
    env: { TZ: 'America/Los_Angeles' },
    // Much of a test's time is spent waiting, so even two cores keep two workers busy.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    testTimeout: 90_000,
    hookTimeout: 90_000,
    expect: { requireAssertions: true, poll: { timeout: 30_000, interval: 20 } },
  },
}));
