import { randomUUID } from 'node:crypto';
import { copyFileSync, linkSync, mkdirSync, mkdtempSync, readdirSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import Sqlite from 'better-sqlite3';
import pLimit from 'p-limit';
import { hasErrorCode } from '../src/errors.ts';
import { BucketError } from '../src/repositories/s3/s3-client.ts';
import { unlessMissing } from '../src/repositories/tree.ts';
import { runSql, startPostgres } from '../test/support/postgres.ts';
import { type S3Server, startS3, type TestBucket } from '../test/support/s3.ts';
import { createVolume } from '../test/support/volume.ts';
import type { Findings } from './findings.ts';
import { lastingPort, Server } from './server.ts';

export const MODES = ['sqlite', 'postgres', 'cluster', 's3'] as const;
export type Mode = (typeof MODES)[number];

export const LEASE_SECONDS = 4;
const VOLUME_MB = 400;
const limitPlanting = pLimit(8);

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

/** One mode's servers, with a volume for their files and logs, and their database. `s3` is a cluster with a bucket. */
export class Install {
  readonly adminToken = randomUUID();
  readonly volume = createVolume(VOLUME_MB);
  readonly dataDir = join(this.volume.path, 'data');
  readonly servers: Server[] = [];
  postgres: Awaited<ReturnType<typeof startPostgres>> | undefined;
  s3: { server: S3Server; made?: TestBucket } | undefined;

  constructor(readonly mode: Mode) {}

  async start(findings: Findings): Promise<void> {
    if (this.mode !== 'sqlite') this.postgres = await startPostgres({ port: await lastingPort() });
    if (this.mode === 's3') {
      this.s3 = { server: await startS3(await lastingPort()) };
      this.s3.made = await this.s3.server.createBucket({ isVersioned: true });
    }
    const isCluster = this.mode === 'cluster' || this.mode === 's3';
    const settings = {
      ...SETTINGS,
      ...this.s3?.made?.settings,
      ADMIN_TOKEN: this.adminToken,
      DATA_DIR: this.dataDir,
      DATABASE_URL: this.postgres?.url,
      QUEUE_DRIVER: isCluster ? 'bullmq' : 'memory',
    };
    for (const name of isCluster ? ['first', 'second'] : ['only']) {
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

  /**
   * Each file under DATA_DIR, and each of the S3 server's own, which may be changing. Of the accounts' stores, only
   * `accountId`'s if that is given.
   */
  async *files(accountId?: string): AsyncGenerator<{ path: string; bytes: Buffer }> {
    for (const root of [this.dataDir, this.s3?.made?.directory, this.s3?.server.partsDirectory])
      if (root) yield* filesUnder(root, accountId);
  }

  /** `path` begins at `accounts/`. Rejects if there is no such content. */
  async readContent(path: string): Promise<Buffer> {
    if (!this.s3?.made) return readFile(join(this.dataDir, path));
    const bytes = await this.s3.made.bucket.read(path);
    if (!bytes) throw new Error('There is no such object.');
    return buffer(bytes);
  }

  /** As many as a full disk or a bucket that is away lets it. `folder` begins at `accounts/`. */
  async plantFiles(folder: string, count: number, text: string): Promise<void> {
    try {
      const bucket = this.s3?.made?.bucket;
      if (bucket) {
        // An object takes far longer to write and to delete than a link does.
        const names = Array(Math.ceil(count / 20)).keys();
        const writes = [...names].map((name) => limitPlanting(() => bucket.put(`${folder}/${name}`, text)));
        await Promise.allSettled(writes);
        await Promise.all(writes);
        return;
      }
      const directory = join(this.dataDir, folder);
      mkdirSync(directory, { recursive: true });
      writeFileSync(join(directory, '0'), text);
      for (let name = 1; name < count; name++) linkSync(join(directory, '0'), join(directory, `${name}`));
    } catch (error) {
      if (!hasErrorCode(error, 'ENOSPC') && !(error instanceof BucketError)) throw error;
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
    await this.s3?.server.destroy();
    this.volume.destroy();
  }
}

async function* filesUnder(directory: string, accountId?: string): AsyncGenerator<{ path: string; bytes: Buffer }> {
  const entries = await unlessMissing((async () => readdirSync(directory, { withFileTypes: true }))());
  for (const entry of entries ?? []) {
    const path = join(directory, entry.name);
    if (accountId && basename(directory) === 'accounts' && entry.name !== accountId) continue;
    if (entry.isDirectory()) yield* filesUnder(path, accountId);
    else yield { path, bytes: (await unlessMissing(readFile(path))) ?? Buffer.alloc(0) };
  }
}
