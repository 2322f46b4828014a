import { randomUUID } from 'node:crypto';
import { copyFileSync, mkdtempSync, readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { unlessMissing } from '../src/repositories/tree.ts';
import { runSql, startPostgres } from '../test/support/postgres.ts';
import { createVolume } from '../test/support/volume.ts';
import type { Findings } from './findings.ts';
import { lastingPort, Server } from './server.ts';

export const MODES = ['sqlite', 'postgres', 'cluster'] as const;
export type Mode = (typeof MODES)[number];

export const LEASE_SECONDS = 4;
const VOLUME_MB = 400;

/** Short leases, no grace and frequent checks, so that races that take hours to come up take seconds. */
const SETTINGS = {
  OUTBOUND_ALLOW: '127.0.0.1/32',
  PURGE_LEASE_SECONDS: String(LEASE_SECONDS),
  GC_GRACE_MINUTES: '0',
  RESTORE_WINDOW_DAYS: '0',
  MIN_FREE_DISK_MB: '0',
  SOURCE_RECHECK_MINUTES: '0.05',
  SOURCE_RETRY_SECONDS: '1',
  SOURCE_TIMEOUT_MS: '1000',
};

/** One mode's servers, with a volume for their files and logs, and their database. */
export class Install {
  readonly adminToken = randomUUID();
  readonly volume = createVolume(VOLUME_MB);
  readonly dataDir = join(this.volume.path, 'data');
  readonly servers: Server[] = [];
  postgres: Awaited<ReturnType<typeof startPostgres>> | undefined;

  constructor(readonly mode: Mode) {}

  async start(findings: Findings): Promise<void> {
    if (this.mode !== 'sqlite') this.postgres = await startPostgres({ port: await lastingPort() });
    const settings = {
      ...SETTINGS,
      ADMIN_TOKEN: this.adminToken,
      DATA_DIR: this.dataDir,
      DATABASE_URL: this.postgres?.url,
      QUEUE_DRIVER: this.mode === 'cluster' ? 'bullmq' : 'memory',
    };
    for (const name of this.mode === 'cluster' ? ['first', 'second'] : ['only']) {
      this.servers.push(new Server(await lastingPort(), settings, join(this.volume.path, `${name}.log`), findings));
    }
    await Promise.all(this.servers.map((server) => server.start()));
  }

  /** Only once the servers have stopped: another connection would change how SQLite recovers. */
  async select<Row>(statement: string): Promise<Row[]> {
    if (this.postgres) return runSql(this.postgres.url, statement);
    const db = new Sqlite(join(this.dataDir, 'stillopen.db'), { fileMustExist: true });
    try {
      return db.prepare<[], Row>(statement).all();
    } finally {
      db.close();
    }
  }

  /** Each file under DATA_DIR, which may be changing. Of the accounts' stores, only `accountId`'s if that is given. */
  async *files(accountId?: string, directory = this.dataDir): AsyncGenerator<{ path: string; bytes: Buffer }> {
    const entries = await unlessMissing((async () => readdirSync(directory, { withFileTypes: true }))());
    for (const entry of entries ?? []) {
      const path = join(directory, entry.name);
      if (accountId && basename(directory) === 'accounts' && entry.name !== accountId) continue;
      if (entry.isDirectory()) yield* this.files(accountId, path);
      else yield { path, bytes: (await unlessMissing(readFile(path))) ?? Buffer.alloc(0) };
    }
  }

  /** Returns the directory that they were copied to. */
  keepLogs(): string {
    const directory = mkdtempSync(join(tmpdir(), `stillopen-soak-${this.mode}-`));
    for (const { logPath } of this.servers) copyFileSync(logPath, join(directory, basename(logPath)));
    return directory;
  }

  async destroy(): Promise<void> {
    await Promise.all(this.servers.map((server) => server.stop('SIGKILL')));
    await this.postgres?.destroy();
    this.volume.destroy();
  }
}
