import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, onTestFinished, test } from 'vitest';
import { reservePath } from '../../src/db/sqlite/disk-reserve.ts';
import { filesHolding, isPostgres, startApp } from '../support/app.ts';
import * as ops from '../support/generated/graphql.ts';
import { startSite } from '../support/sites.ts';
import { entriesOf } from '../support/stores.ts';
import { createVolume, mayMount } from '../support/volume.ts';

const MARKER = 'quokkamarker';

function smallVolume() {
  const volume = createVolume(120);
  onTestFinished(() => volume.destroy());
  return volume;
}

/** A server whose account has a 40 MB file and postings, on a disk where not even SQLite's log has room left. */
async function fullServer() {
  const volume = smallVolume();
  const DATA_DIR = join(volume.path, 'data');
  const server = await startApp({ DATA_DIR, DISK_RESERVE_MB: undefined, MIN_FREE_DISK_MB: '0', GC_GRACE_MINUTES: '0' });
  const { admin } = server;
  const account = await admin.createAccount();
  const repository = await admin.createRepository(account);
  await admin.put(repository, 'big', Buffer.alloc(40e6));
  const rows = Array.from({ length: 500 }, (_, row) => `${row},Job ${row},Fernhill,${`${MARKER} `.repeat(300)}\n`);
  const body = `id,title,company,description\n${rows.join('')}`;
  await admin.fetch(`/accounts/${account}/imports`, { method: 'POST', body });
  const fill = async () => {
    const other = new Sqlite(join(DATA_DIR, 'stillopen.db'));
    other.pragma('wal_checkpoint(TRUNCATE)');
    other.close();
    volume.fill();
  };
  const post = () => admin.send(ops.CreateJobDocument, { input: { accountId: account, title: 'Late' } });
  return { ...server, volume, account, repository, fill, post, DATA_DIR };
}

describe.skipIf(isPostgres || !mayMount())('on a full disk', () => {
  test('a write is refused with a clear code and leaves nothing, and works again once there is room', async () => {
    const { admin, db, repository, volume, fill, post } = await fullServer();
    await fill();
    expect((await post()).code).toBe('STORAGE_FULL');
    expect((await admin.put(repository, 'more', 'text')).status).toBe(507);
    // So large that SQLite meets the full disk, and rolls back by itself, before the commit.
    const large = db.write(async (tx) => {
      await tx.account.updateMany({ data: { name: 'Renamed' } });
      await tx.account.updateMany({ data: { nameKey: 'x'.repeat(30e6) } });
    });
    await expect(large).rejects.toThrow(/disk is full/);
    expect([await db.read.jobPosting.count(), (await db.read.account.findFirst())?.name]).toEqual([500, 'Fernhill']);
    volume.makeRoom();
    expect((await post()).errors).toBeUndefined();
  });

  test('a purge starts, erases everything and frees the space, and the reserve grows back', async () => {
    const { admin, account, fill, post, storePath, DATA_DIR } = await fullServer();
    await fill();
    expect(await admin.purge(account)).toMatchObject({ state: 'DONE', purgeReport: { reclaimed: { postings: 500 } } });
    expect([entriesOf(storePath(account)), filesHolding(DATA_DIR, MARKER)]).toEqual([[], []]);
    expect((await post()).errors).toBeUndefined();
    expect(statSync(reservePath(DATA_DIR)).size).toBe(32 * 2 ** 20);
  });

  test('a gc frees the space of a deleted file', async () => {
    const { admin, account, repository, fill, post } = await fullServer();
    await admin.fetch(`/repositories/${repository}/files/big`, { method: 'DELETE' });
    await fill();
    expect(await admin.gc(account)).toMatchObject({ state: 'DONE' });
    expect((await post()).errors).toBeUndefined();
  });

  test('other writes cannot take the room that was given up for a purge', async () => {
    const { admin, account, fill, post } = await fullServer();
    const empty = await admin.createAccount('Oakmere');
    await fill();
    expect(await admin.purge(empty)).toMatchObject({ state: 'DONE' });
    expect((await post()).code).toBe('STORAGE_FULL');
    expect(await admin.purge(account)).toMatchObject({ state: 'DONE' });
  });

  test('a server starts, serves a posting whose check it cannot store, and purges', async () => {
    const { app, admin, account, env, volume } = await fullServer();
    const { id } = await admin.createAggregated(account, `${(await startSite()).url}/jobs/1`);
    await app.stop();
    volume.fill();
    const next = await startApp(env);
    expect((await next.visitor.job(id)).data).toMatchObject({ job: { id } });
    volume.fill();
    expect(await next.admin.purge(account)).toMatchObject({ state: 'DONE' });
  });

  test('a log that cannot be written stops nothing, and goes on once there is room', async () => {
    const volume = smallVolume();
    const path = join(volume.path, 'server.log');
    const log = openSync(path, 'a');
    volume.fill();
    const script = `
      const logger = (await import('./dist/logger.js')).createLogger('info');
      for (let line = 0; line < 3000; line++) logger.info('x'.repeat(1000));
      (await import('node:fs')).rmSync(${JSON.stringify(join(volume.path, 'filler'))});
      for (const word of ['y'.repeat(2000), 'room again']) logger.info(word);`;
    const child = spawn(process.execPath, ['--input-type=module', '-e', script], { stdio: ['ignore', log, 'inherit'] });
    closeSync(log);
    expect(await once(child, 'exit')).toEqual([0, null]);
    expect(readFileSync(path, 'utf8').slice(-100)).toContain('room again');
  });
});
