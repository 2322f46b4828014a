import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { ScrubPass } from '../../src/db/sqlite/scrub-pass.ts';
import { filesHolding, isPostgres, newInstall, startApp } from '../support/app.ts';
import * as ops from '../support/generated/graphql.ts';
import { spawnServer } from '../support/process.ts';
import { latch } from '../support/signals.ts';

const MARKER = 'quokkamarker';

/** Another program's read, which keeps the write-ahead log from being emptied. */
function openRead(dataDir: string) {
  const reader = new Sqlite(join(dataDir, 'stillopen.db'));
  reader.exec('BEGIN; SELECT * FROM "Account"');
  onTestFinished(() => void reader.close());
  return () => reader.exec('COMMIT');
}

async function startWithFiles(paths: string[]) {
  const server = await startApp();
  const { admin } = server;
  const repositoryId = await admin.createRepository(await admin.createAccount());
  for (const path of paths) await admin.put(repositoryId, path, path);
  const passes = vi.spyOn(ScrubPass.prototype, 'run');
  onTestFinished(() => passes.mockRestore());
  const erase = (path: string) =>
    admin.run(`mutation { eraseFiles(repositoryId: "${repositoryId}", paths: ["${path}"]) { files } }`);
  return { ...server, repositoryId, passes, erase };
}

describe.skipIf(isPostgres)("clearing erased text from SQLite's files", () => {
  test('is not done for a path that was never there', async () => {
    const { erase, passes } = await startWithFiles(['cv.pdf']);
    expect(await erase('missing.pdf')).toEqual({ eraseFiles: { files: 0 } });
    expect(passes).not.toHaveBeenCalled();
  });

  test('is done for a path that had been deleted before it was erased', async () => {
    const { admin, env, erase, repositoryId } = await startWithFiles([]);
    await admin.put(repositoryId, MARKER, 'A CV');
    await admin.put(repositoryId, 'same-content', 'A CV');
    await admin.fetch(`/repositories/${repositoryId}/files/${MARKER}`, { method: 'DELETE' });
    await erase(MARKER);
    await expect.poll(() => filesHolding(env.DATA_DIR, MARKER)).toEqual([]);
  });

  test('takes one more pass for all the erasures that come during one', async () => {
    const paths = Array.from({ length: 4 }, (_, n) => `${MARKER}${n}`);
    const { db, env, erase, passes } = await startWithFiles(paths);
    const requests = vi.spyOn(db.scrubber, 'start');
    const slowPass = latch();
    passes.mockImplementationOnce(() => slowPass.opened.then(() => true));
    const erasures = [erase(paths[0])];
    await expect.poll(() => passes).toHaveBeenCalled();
    erasures.push(...paths.slice(1).map(erase));
    await expect.poll(() => requests).toHaveBeenCalledTimes(paths.length);
    slowPass.open();
    await Promise.all(erasures);
    await expect.poll(() => filesHolding(env.DATA_DIR, MARKER)).toEqual([]);
    expect(passes).toHaveBeenCalledTimes(2);
  });

  test("keeps a purge waiting, and reporting, until another program's read ends", async () => {
    const env = await newInstall();
    const { admin } = await spawnServer(env);
    const accountId = await admin.createAccount();
    await admin.createJob(accountId, { title: MARKER });
    const endRead = openRead(env.DATA_DIR);
    const id = await admin.startPurge(accountId);
    const { seen, ended } = admin.subscribe(ops.JobProgressDocument, { id });
    await expect.poll(() => seen.at(-1)?.jobProgress).toMatchObject({ progress: { phase: 'scrubbing' } });
    endRead();
    await ended;
    expect(seen.at(-1)?.jobProgress.state).toBe('DONE');
    expect(filesHolding(env.DATA_DIR, MARKER)).toEqual([]);
  });

  test("does not hold up deleteAccount behind another program's read, and is made up for after a crash", async () => {
    const env = await newInstall();
    const { admin, kill } = await spawnServer(env);
    const accountId = await admin.createAccount(MARKER);
    const endRead = openRead(env.DATA_DIR);
    await admin.run(`mutation { deleteAccount(accountId: "${accountId}") { id } }`);
    await kill('SIGKILL');
    endRead();
    expect(filesHolding(env.DATA_DIR, MARKER)).not.toEqual([]);
    await spawnServer(env);
    await expect.poll(() => filesHolding(env.DATA_DIR, MARKER)).toEqual([]);
  });
});
