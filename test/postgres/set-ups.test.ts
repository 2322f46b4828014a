import { execFileSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { sqltag as sql } from '@prisma/client/runtime/client';
import { expect, inject, onTestFinished, test } from 'vitest';
import { createApp } from '../../src/app.ts';
import { readErasures } from '../../src/maintenance/erasure-list.ts';
import { moveToPostgres } from '../../src/maintenance/move-to-postgres.ts';
import { newInstall, startApp, temporaryDirectory } from '../support/app.ts';
import { createDatabase, giveToPostgres, runSql, startPgBouncer, startPostgres } from '../support/postgres.ts';
import { recordingLogger } from '../support/signals.ts';

const DRIVERS = ['memory', 'bullmq'];

/** Starts a server, and uses each kind of connection that it has. */
async function expectToWork(settings) {
  const server = await startApp(settings);
  const { admin, visitor, services } = server;
  const accountId = await admin.createAccount();
  const input = { title: 'Bücher 📚 keeper', expiresAt: '2099-02-03T04:05:06.789Z', salaryMin: 0.1 + 0.2 };
  const { id } = await admin.createJob(accountId, input);
  expect((await visitor.job(id)).data.job).toMatchObject(input);
  for (const filter of [{}, { text: 'bucher' }]) expect((await visitor.jobs({ filter })).nodes).toMatchObject([{ id }]);
  expect(await admin.purge(accountId)).toMatchObject({ state: 'DONE' });
  expect(await readErasures(services.config)).toMatchObject([{ accountId }]);
  return server;
}

async function newDatabase(options?: string) {
  const { url, drop } = await createDatabase(inject('postgresUrl'), options);
  onTestFinished(async () => void (await drop()));
  return url;
}

/** A role with no rights of its own, and a URL for it. */
async function newUser(databaseUrl: string) {
  const url = new URL(databaseUrl);
  url.username = `user_${crypto.randomUUID().slice(0, 8)}`;
  await runSql(databaseUrl, `CREATE ROLE ${url.username} LOGIN; REVOKE CREATE ON SCHEMA public FROM PUBLIC`);
  return { name: url.username, url: url.href };
}

async function schemasWithPostings(url: string) {
  const rows = await runSql(url, `SELECT schemaname FROM pg_tables WHERE tablename = 'JobPosting' ORDER BY 1`);
  return rows.map(({ schemaname }) => schemaname);
}

async function refusal(settings) {
  const error = await createApp({ env: await newInstall(settings) }).catch((error) => error);
  expect(error.message).not.toContain('\n');
  return error.message;
}

test.each(DRIVERS)('a server with the %s driver works through PgBouncer as it comes', async (QUEUE_DRIVER) => {
  const pooler = await startPgBouncer(await newDatabase());
  onTestFinished(pooler.destroy);
  const first = await expectToWork({ DATABASE_URL: `${pooler.url}?schema=board`, QUEUE_DRIVER });
  await first.app.stop();
  // The next server gets the same connections to PostgreSQL, which must have kept no lock and no statement.
  expect((await (await startApp(first.env)).visitor.jobs()).nodes).toEqual([]);
});

test.each(DRIVERS)(
  "the busiest moment of a server with the %s driver fits in PgBouncer's pool",
  async (QUEUE_DRIVER) => {
    const pooler = await startPgBouncer(await newDatabase());
    onTestFinished(pooler.destroy);
    const { db, services } = await startApp({ DATABASE_URL: pooler.url, QUEUE_DRIVER });
    const everyKind = () => [
      db.select(sql`SELECT pg_sleep(0.05)`),
      db.write((tx) => tx.$executeRaw`SELECT pg_sleep(0.05)`),
    ];
    await Promise.all(Array.from({ length: 30 }, everyKind).flat());
    expect(await readErasures(services.config)).toEqual([]);
  },
);

test.each(DRIVERS)('installs with the %s driver share a database, each in its ?schema=', async (QUEUE_DRIVER) => {
  const url = await newDatabase();
  const first = await expectToWork({ DATABASE_URL: url, QUEUE_DRIVER });
  const deletions = await first.admin.subscribeToDeletions();
  await expectToWork({ DATABASE_URL: `${url}?schema=Job%20Board`, QUEUE_DRIVER });
  expect(await schemasWithPostings(url)).toEqual(['Job Board', 'public']);
  expect(await first.db.read.account.count()).toBe(1);
  expect(deletions.seen).toEqual([]);
});

test("a user who owns only a schema is found there by the role's search path", async () => {
  const url = await newDatabase();
  const user = await newUser(url);
  await runSql(url, `CREATE SCHEMA board AUTHORIZATION ${user.name}; ALTER ROLE ${user.name} SET search_path = board`);
  await expectToWork({ DATABASE_URL: user.url });
  expect(await schemasWithPostings(url)).toEqual(['board']);
});

test('an install that a version without ?schema= put in public is still found there', async () => {
  const { app, admin, env } = await startApp();
  await admin.createAccount();
  await app.stop();
  await runSql(env.DATABASE_URL, 'COMMENT ON TABLE "_Migration" IS NULL');
  for (let start = 1; start <= 2; start++) {
    const { app, db, logs } = await startApp({ ...env, DATABASE_URL: `${env.DATABASE_URL}?schema=board` });
    expect(await db.read.account.count()).toBe(1);
    expect(logs[0].msg).toContain('Take ?schema= out');
    await app.stop();
  }
});

test('a SQLite install moves into a schema', async () => {
  const { app, admin, env, services } = await startApp({ DATABASE_URL: undefined });
  const { id } = await admin.createJob(await admin.createAccount());
  await app.stop();
  const DATABASE_URL = `${await newDatabase()}?schema=board`;
  await moveToPostgres({ ...services.config, DATABASE_URL }, recordingLogger().logger);
  const { visitor } = await startApp({ ...env, DATABASE_URL });
  expect((await visitor.jobs({ filter: { text: 'engineer' } })).nodes).toMatchObject([{ id }]);
});

test("the database's own defaults for dates, floats and isolation change nothing", async () => {
  const url = await newDatabase();
  for (const setting of [
    "DateStyle = 'SQL, DMY'",
    'extra_float_digits = 0',
    "default_transaction_isolation = 'serializable'",
  ])
    await runSql(url, `ALTER DATABASE ${new URL(url).pathname.slice(1)} SET ${setting}`);
  const { db } = await expectToWork({ DATABASE_URL: url });
  expect(await db.write((tx) => tx.$queryRaw`SELECT current_setting('transaction_isolation') AS level`)).toEqual([
    { level: 'read committed' },
  ]);
});

test('a LATIN1 database is refused in one line, and a SQL_ASCII one works', async () => {
  const encodedIn = (encoding) => newDatabase(`TEMPLATE template0 LOCALE 'C' ENCODING '${encoding}'`);
  expect(await refusal({ DATABASE_URL: await encodedIn('LATIN1') })).toContain('encoded in LATIN1');
  await expectToWork({ DATABASE_URL: await encodedIn('SQL_ASCII') });
});

test('a user without CREATE is told what to grant, and can run on tables that are up to date', async () => {
  const url = await newDatabase();
  const user = await newUser(url);
  await runSql(url, 'CREATE SCHEMA closed');
  for (const schema of ['public', 'closed', 'absent'])
    expect(await refusal({ DATABASE_URL: `${user.url}?schema=${schema}` })).toMatch(`"${schema}" (permission denied`);

  await (await startApp({ DATABASE_URL: url })).app.stop();
  for (const kind of ['TABLES', 'SEQUENCES'])
    await runSql(url, `GRANT ALL ON ALL ${kind} IN SCHEMA public TO ${user.name}`);
  expect(await refusal({ DATABASE_URL: user.url, QUEUE_DRIVER: 'bullmq' })).toContain('CREATE on the database');
  await expectToWork({ DATABASE_URL: user.url });
});

test('sslmode=require verifies the certificate, and sslrootcert gives the CA', async () => {
  const directory = temporaryDirectory();
  const [key, certificate] = [join(directory, 'key'), join(directory, 'certificate')];
  const subject = ['-subj', '/CN=localhost', '-addext', 'subjectAltName=DNS:localhost'];
  execFileSync(
    'openssl',
    ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-keyout', key, '-out', certificate, ...subject],
    {
      stdio: 'ignore',
    },
  );
  chmodSync(directory, 0o755);
  giveToPostgres(key);
  const postgres = await startPostgres({ fsync: 'off', ssl: 'on', ssl_key_file: key, ssl_cert_file: certificate });
  onTestFinished(() => postgres.destroy());
  const url = postgres.url.replace('127.0.0.1', 'localhost');

  expect(await refusal({ DATABASE_URL: `${url}?sslmode=require` })).toMatch(/self.signed certificate.*sslrootcert/);
  expect(await refusal({ DATABASE_URL: `${url}?sslrootcert=/no/such/file` })).toContain('ENOENT');
  await (await startApp({ DATABASE_URL: `${url}?sslmode=no-verify` })).app.stop();
  await expectToWork({ DATABASE_URL: `${url}?sslmode=require&sslrootcert=${certificate}`, QUEUE_DRIVER: 'bullmq' });
});
