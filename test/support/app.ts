import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inject, onTestFinished } from 'vitest';
import { type App, createApp } from '../../src/app.ts';
import type { Clock } from '../../src/clock.ts';
import { Client } from './client.ts';
import { ShiftableClock } from './clocks.ts';
import { createDatabase } from './postgres.ts';
import { recordingLogger } from './signals.ts';

export const ADMIN_TOKEN = 'admin-token-for-tests';
export const isPostgres = inject('postgresUrl') !== undefined;

export type Settings = Record<string, string | undefined>;

export function temporaryDirectory() {
  const directory = mkdtempSync(join(tmpdir(), 'stillopen-test-'));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

/** Settings for a new, empty install on the database that this run tests. */
export async function newInstall(settings: Settings = {}): Promise<Settings & { DATA_DIR: string }> {
  const cluster = inject('postgresUrl');
  const database = cluster && !('DATABASE_URL' in settings) ? await createDatabase(cluster) : undefined;
  if (database) onTestFinished(async () => void (await database.drop()));
  const defaults = {
    PORT: '0',
    ADMIN_TOKEN,
    OUTBOUND_ALLOW: '127.0.0.0/8',
    DISK_RESERVE_MB: '0',
    SOURCE_CHECKS_PER_SECOND: '1000',
    FEED_REQUESTS_PER_SECOND: '10000',
    DATABASE_URL: database?.url,
  };
  return { ...defaults, ...settings, DATA_DIR: settings.DATA_DIR ?? temporaryDirectory() };
}

interface Options<C> {
  clock?: C;
  /** Called before the server starts, to register things. */
  prepare?(app: App): void;
}

/** A real server in this process, stopped when the test ends. Pass another's `env` to start again on its data. */
export async function startApp<C extends Clock = ShiftableClock>(settings: Settings = {}, options: Options<C> = {}) {
  const env = await newInstall(settings);
  const clock = (options.clock ?? new ShiftableClock()) as C;
  const { logger, lines: logs } = recordingLogger();
  const app = await createApp({ env, clock, logger });
  onTestFinished(() => app.stop());
  options.prepare?.(app);
  const { url } = await app.start();
  const { services } = app;
  return {
    app,
    services,
    env,
    url,
    clock,
    logs,
    db: services.db,
    admin: new Client(url, ADMIN_TOKEN),
    visitor: new Client(url),
    storePath: (...parts: string[]) => join(env.DATA_DIR, 'accounts', ...parts),
  };
}

/** The files under `directory` whose bytes hold `text`. */
export function filesHolding(directory: string, text: string) {
  return readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((path) => readFileSync(path).includes(text));
}
