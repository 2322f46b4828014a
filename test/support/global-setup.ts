import { execSync } from 'node:child_process';
import type { TestProject } from 'vitest/node';
import { startPostgres } from './postgres.ts';

declare module 'vitest' {
  interface ProvidedContext {
    postgresUrl: string | undefined;
  }
}

export default async function setup(project: TestProject) {
  // Tests that start a real process run the built program.
  execSync('npm run --silent build:server -- --noCheck');
  if (project.vite.config.mode !== 'postgres') return undefined;
  // A zone other than UTC, to catch any time that is read as local.
  const postgres = await startPostgres({ fsync: 'off', timezone: 'Asia/Tokyo' });
  project.provide('postgresUrl', postgres.url);
  return () => postgres.destroy();
}
