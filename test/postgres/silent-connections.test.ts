import { expect, onTestFinished, test, vi } from 'vitest';
import { SECOND } from '../../src/clock.ts';
import { findInstall } from '../../src/db/postgres/install.ts';
import { PostgresSession } from '../../src/db/postgres/session.ts';
import { newInstall, startApp, temporaryDirectory } from '../support/app.ts';
import * as ops from '../support/generated/graphql.ts';
import { runSql, startPgBouncer, startRelay } from '../support/postgres.ts';
import { spawnServer } from '../support/process.ts';
import { recordingLogger } from '../support/signals.ts';

async function behindRelay({ isPooled = false, QUEUE_DRIVER = 'memory' } = {}) {
  const env = await newInstall({ QUEUE_DRIVER });
  const pooler = isPooled ? await startPgBouncer(env.DATABASE_URL) : undefined;
  const relay = await startRelay(pooler?.url ?? env.DATABASE_URL);
  onTestFinished(() => {
    relay.destroy();
    pooler?.destroy();
  });
  return { relay, direct: env, env: { ...env, DATABASE_URL: relay.url } };
}

// Each takes 20 s of real time, which PostgreSQL counts, so they run together.
test('after its connections drop silently, a server is back within 30 s, restarted or not', async () => {
  const goesOn = async (options) => {
    const { relay, env } = await behindRelay(options);
    const { admin, logs } = await startApp(env);
    const accountId = await admin.createAccount();
    onTestFinished(relay.dropSilently());
    const droppedAt = performance.now();
    await expect.poll(async () => (await admin.fetch('/readyz')).status).toBe(503);
    // Writes go on all the while, and must not keep the server from taking its lock again.
    const writesWithNewLock = async () => {
      await admin.createJob(accountId);
      expect(logs.map(({ msg }) => msg)).toContain('The connection to PostgreSQL is back');
    };
    await vi.waitFor(writesWithNewLock, { timeout: 30 * SECOND, interval: 200 });
    await expect.poll(async () => (await admin.fetch('/readyz')).status, { interval: 200 }).toBe(200);
    expect(performance.now() - droppedAt).toBeLessThan(30 * SECOND);
    expect(await admin.purge(accountId)).toMatchObject({ state: 'DONE' });
  };
  const restarts = async () => {
    const { relay, env } = await behindRelay();
    const first = await spawnServer(env);
    relay.dropSilently();
    const droppedAt = performance.now();
    await first.kill('SIGKILL');
    await (await startApp(env)).admin.createAccount();
    expect(performance.now() - droppedAt).toBeLessThan(30 * SECOND);
  };
  const isReplaced = async () => {
    const env = await newInstall();
    const frozen = await spawnServer(env);
    frozen.child.kill('SIGSTOP');
    const successor = await startApp({ ...env, DATA_DIR: temporaryDirectory() });
    frozen.child.kill('SIGCONT');
    expect((await frozen.admin.send(ops.CreateAccountDocument, { name: 'Late' })).code).toBe('DATABASE_UNAVAILABLE');
    expect((await frozen.admin.fetch('/readyz')).status).toBe(503);
    expect(await successor.db.read.account.count()).toBe(0);
  };
  await Promise.all([
    goesOn({}),
    goesOn({ isPooled: true }),
    goesOn({ QUEUE_DRIVER: 'bullmq' }),
    restarts(),
    isReplaced(),
  ]);
});

test('a server that has not noticed the loss of its lock cannot write beside the one that took its place', async () => {
  const EVERY_CONNECTION = 'pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()';
  const LASTING_CONNECTION = `${EVERY_CONNECTION} AND pid IN (
    SELECT pid FROM pg_locks WHERE (classid::bigint << 32) | objid::bigint = hashtextextended('servers', 0))`;
  const readyToReplace = async (ended, driver, nextDriver) => {
    const { relay, env, direct } = await behindRelay({ QUEUE_DRIVER: driver });
    const { db } = await startApp(env);
    const write = (key) => db.write((tx) => tx.knownSite.create({ data: { key } }));
    return async () => {
      await write('before');
      const [{ client_port }] = await runSql(direct.DATABASE_URL, `SELECT client_port FROM ${LASTING_CONNECTION}`);
      onTestFinished(relay.dropSilently(client_port));
      await runSql(direct.DATABASE_URL, `SELECT pg_terminate_backend(pid) FROM ${ended}`);
      const successor = await startApp({ ...direct, QUEUE_DRIVER: nextDriver, DATA_DIR: temporaryDirectory() });
      await expect(write('after')).rejects.toMatchObject({ code: 'DATABASE_UNAVAILABLE' });
      expect(await successor.db.read.knownSite.findMany()).toMatchObject([{ key: 'before' }]);
    };
  };
  // A server notices within 10 s, so none is replaced while others still start.
  const replacements = await Promise.all([
    readyToReplace(EVERY_CONNECTION, 'memory', 'memory'),
    readyToReplace(LASTING_CONNECTION, 'memory', 'memory'),
    readyToReplace(LASTING_CONNECTION, 'memory', 'bullmq'),
    readyToReplace(LASTING_CONNECTION, 'bullmq', 'memory'),
  ]);
  await Promise.all(replacements.map((replace) => replace()));
});

test('a server whose lasting connection falls silent connects again, and hears the others', async () => {
  const { relay, direct } = await behindRelay();
  const install = await findInstall(direct.DATABASE_URL);
  const [listener, sender] = [relay.url, direct.DATABASE_URL].map(
    (url) => new PostgresSession({ ...install, url }, 'shared', recordingLogger().logger),
  );
  onTestFinished(async () => void (await Promise.all([listener.close(), sender.close()])));
  await Promise.all([listener.connect(), sender.connect()]);
  const heard: string[] = [];
  listener.listen(
    (topic) => heard.push(topic),
    () => heard.push('gap'),
  );

  relay.dropSilently();
  await expect.poll(() => heard).toEqual(['gap', 'gap']);
  sender.send('access', null);
  await expect.poll(() => heard.at(-1)).toBe('access');
});
