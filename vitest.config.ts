import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

// `--mode postgres` runs the suite on a throw-away PostgreSQL, and adds the tests that need one.
// `--mode browser` and `--mode s3` run only their own folders.
export default defineConfig(({ mode }) => ({
  // graphql ships two builds, and a schema made with one is refused by the other.
  resolve: { alias: [{ find: /^graphql$/, replacement: 'graphql/index.js' }] },
  test: {
    include: [['browser', 's3'].includes(mode) ? `test/${mode}/**/*.test.ts` : 'test/**/*.test.ts'],
    exclude: ['browser', 'postgres', 's3'].filter((folder) => folder !== mode).map((folder) => `test/${folder}/**`),
    globalSetup: 'test/support/global-setup.ts',
    env: { TZ: 'America/Los_Angeles' },
    // Loading the server's code anew for each file would take as long as the tests do. A browser is closed with its file.
    isolate: mode === 'browser',
    // A test ends long before optimising Prisma's WebAssembly pays off.
    execArgv: ['--liftoff-only'],
    // Much of a test's time is spent waiting, so there are more workers than cores.
    maxWorkers: availableParallelism() + 2,
    testTimeout: 90_000,
    hookTimeout: 90_000,
    expect: { requireAssertions: true, poll: { timeout: 30_000, interval: 20 } },
  },
}));
