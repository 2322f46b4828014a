import { hash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { buildSchema, findBreakingChanges } from 'graphql';
import { describe, expect, test } from 'vitest';
import { HOUR } from '../../src/clock.ts';
import { schema } from '../../src/graphql/schema.ts';
import { filesHolding, isPostgres, newInstall, startApp } from '../support/app.ts';
import { ShiftableClock } from '../support/clocks.ts';
import { runSql } from '../support/postgres.ts';
import { startSite } from '../support/sites.ts';
import { IMPORTED_CSV, OWNER, SURVEY } from './survey.ts';

const FIXTURES = 'test/released/fixtures';

describe.each(readdirSync(FIXTURES))('the released %s', (name) => {
  const read = (...path: string[]) => readFileSync(join(FIXTURES, name, ...path));

  /** Today's server on a copy of the recorded install, at the time when that was made. */
  async function upgrade() {
    const provider = isPostgres ? 'postgresql' : 'sqlite';
    const facts = JSON.parse(read(provider, 'facts.json').toString());
    const env = await newInstall({ OUTBOUND_PROXY: (await startSite()).url });
    const database = gunzipSync(read(provider, 'database.gz'));
    if (env.DATABASE_URL) await runSql(env.DATABASE_URL, database.toString());
    else writeFileSync(join(env.DATA_DIR, 'stillopen.db'), database);
    cpSync(join(FIXTURES, name, provider, 'accounts'), join(env.DATA_DIR, 'accounts'), { recursive: true });
    const clock = new ShiftableClock();
    clock.set(facts.recordedAt);
    return { ...(await startApp(env, { clock })), ...facts };
  }

  test('keeps its migrations as they were', () => {
    for (const line of read('migrations.sha256').toString().trim().split('\n')) {
      const [sum, path] = line.split(/ +/);
      expect(hash('sha256', readFileSync(path)), `${path} is released. Add a migration instead`).toBe(sum);
    }
  });

  test('has had no breaking change to its schema that the changelog does not list', () => {
    const changelog = readFileSync('CHANGELOG.md', 'utf8').replaceAll('`', '').replace(/\s+/g, ' ');
    const changes = findBreakingChanges(buildSchema(read('schema.gql').toString()), schema);
    expect(changes.map(({ description }) => description).filter((text) => !changelog.includes(text))).toEqual([]);
  });

  test('opens with everything that it stored', async () => {
    const { admin, survey, secret, repositoryId, tombstoneId } = await upgrade();
    expect(await admin.run(SURVEY)).toEqual(survey);
    await admin.run(`mutation { restoreRepository(id: "${tombstoneId}") { id } }`);
    for (const id of [repositoryId, tombstoneId])
      expect(await (await admin.as(secret).download(id, 'cv.txt')).text()).toBe(`A CV for ${id}`);
  });

  test('goes on from there: an import finds its rows, a removal is undone, and new rows are found', async () => {
    const { admin, visitor, accountId, expiredId } = await upgrade();
    const imported = await admin.fetch(`/accounts/${accountId}/imports`, { method: 'POST', body: IMPORTED_CSV });
    expect(await imported.json()).toMatchObject({ created: 0, updated: 0, unchanged: 2 });
    await admin.run(`mutation { relistJob(id: "${expiredId}", expiresAt: null) { id } }`);
    await admin.createJob(accountId, { title: 'Sous cook' });
    expect((await visitor.jobs({ filter: { text: 'cook' } })).nodes).toMatchObject([
      { id: expiredId },
      { title: 'Sous cook' },
    ]);
  });

  test('has its postings keyed for twins in the background, and serves them as before', async () => {
    const { admin, db, services, checkedId, survey } = await upgrade();
    await services.bulkChanges.run(new AbortController().signal);
    expect(await db.read.jobPosting.findUnique({ where: { id: checkedId } })).toMatchObject({
      twinKey: expect.any(String),
    });
    expect([await db.read.bulkChange.count(), await admin.run(SURVEY)]).toEqual([0, survey]);
  });

  test('has its postings given places in the background, as no edit', async () => {
    const { admin, db, survey } = await upgrade();
    await expect.poll(() => db.read.placingProgress.findFirst()).toMatchObject({ afterSeq: null });
    const postings = await db.read.jobPosting.findMany();
    expect(postings.filter(({ places }) => places === null)).toEqual([]);
    expect(postings.flatMap(({ places }) => places)).toContainEqual(
      expect.objectContaining({ city: 'Zürich', country: 'CH' }),
    );
    expect(await admin.run(SURVEY)).toEqual(survey);
  });

  test('loses the proofs that no page had earned, and no posting for that', async () => {
    const { admin, db, checkedId, services, clock } = await upgrade();
    const stored = `{ storedJob(id: "${checkedId}") { lastProvenOpenAt proof { state } } }`;
    expect(await admin.run(stored)).toEqual({ storedJob: { lastProvenOpenAt: null, proof: { state: 'UNPROVEN' } } });
    await admin.run('mutation { resumeRemovals(site: "http://jobs.example") { id } }');
    await db.write((tx) => tx.jobPosting.update({ where: { id: checkedId }, data: { expiresAt: new Date(0) } }));
    clock.advance(2 * HOUR);
    expect(await services.reader.get(checkedId)).toMatchObject({ id: checkedId });
  });

  test.skipIf(isPostgres)('is migrated without leaving copies of text that an erasure would miss', async () => {
    const { admin, accountId, env } = await upgrade();
    expect(await admin.purge(accountId)).toMatchObject({ state: 'DONE' });
    await admin.run(`mutation { deleteAccount(accountId: "${accountId}") { id } }`);
    await expect.poll(() => filesHolding(env.DATA_DIR, OWNER)).toEqual([]);
  });
});
