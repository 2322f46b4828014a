import { PassThrough } from 'node:stream';
import { raw, sqltag as sql } from '@prisma/client/runtime/client';
import { describe, expect, it, vi } from 'vitest';
import { DAY, HOUR } from '../../src/clock.ts';
import { quote } from '../../src/db/database.ts';
import { ClientError } from '../../src/errors.ts';
import { hasKey } from '../../src/feeds/importing/key-lookup.ts';
import { filesHolding } from '../support/app.ts';
import * as ops from '../support/generated/graphql.ts';
import { startSite } from '../support/sites.ts';
import { csv, startBoard, xml } from './board.ts';

const manyRows = (from, count) =>
  Array.from({ length: count }, (_, n) => `${from + n},Job ${'x'.repeat(400)},${'y'.repeat(2000)}\n`).join('');

describe('an upload', () => {
  it('lands its good rows, reports the bad, and serves the postings by their origin', async () => {
    const [{ upload, admin }, site] = await Promise.all([startBoard({ TIME_ZONE: 'Europe/Berlin' }), startSite()]);
    const report = await upload(
      csv(
        'id,title,url,expires',
        `1,Copied,${site.url}/1,`,
        '2,Paid,,2099-01-31',
        '3,Vague,,03/04/2099',
        `1,Copied,${site.url}/1,`,
      ),
    );
    expect(report).toMatchObject({ status: 200, created: 2, updated: 0, unchanged: 0, repeated: 1 });
    expect(report.rejected).toEqual([{ row: 4, reason: expect.stringContaining('dateOrder') }]);
    expect((await admin.run('{ jobs { nodes { title originType expiresAt } } }')).jobs.nodes).toMatchObject([
      { title: 'Paid', originType: 'direct', expiresAt: '2099-01-31T22:59:59.999Z' },
      { title: 'Copied', originType: 'aggregated' },
    ]);
  });

  it('writes nothing the second time, and then updates in place', async () => {
    const { upload, stored, services } = await startBoard();
    const file = (title, date) => xml({ referencenumber: 1, title, date }, { referencenumber: 2, title: 'Same', date });
    await upload(file('Old', '2026-01-01'));
    const [before, lastEvent] = [await stored(), await services.events.lastSeq()];
    expect(await upload(file('Old', '2026-02-02'))).toMatchObject({ created: 0, updated: 0, unchanged: 2 });
    expect([await stored(), await services.events.lastSeq()]).toEqual([before, lastEvent]);

    expect(await upload(file('New', '2026-03-03'))).toMatchObject({ updated: 1, unchanged: 1 });
    expect(await stored()).toMatchObject([{ id: before[0].id, title: 'New', postedAt: before[0].postedAt }, before[1]]);
  });

  it('makes one posting of a URL in two files, but not of two ids at one URL in the same file', async () => {
    const { upload, stored } = await startBoard();
    const url = 'https://jobs.example/1?jl=7';
    await upload(xml({ referencenumber: 'a', title: 'Cook', url }));
    expect(await upload(csv('id,title,url', `b,Chef,${url}&utm_source=x`))).toMatchObject({ created: 0, updated: 1 });
    const twoCities = xml(
      ...['Oslo', 'Bergen'].map((city) => ({ referencenumber: city, title: 'Pilot', city, url: `${url}8` })),
    );
    expect(await upload(twoCities)).toMatchObject({ created: 2 });
    expect(await upload(twoCities)).toMatchObject({ unchanged: 2 });
    expect(await stored()).toHaveLength(3);
  });

  it('leaves a posting made through the API as it is', async () => {
    const { upload, stored, admin, accountId } = await startBoard();
    await admin.createJob(accountId, { title: 'Paid', sourceUrl: 'https://jobs.example/1' });
    expect(await upload(csv('title,url', 'Copy,https://jobs.example/1'))).toMatchObject({ unchanged: 1 });
    expect(await stored()).toMatchObject([{ title: 'Paid', originType: 'direct' }]);
  });

  it('keeps the ids of named sources apart', async () => {
    const { upload } = await startBoard();
    await upload(csv('id,title', '1,A'), 'source=north');
    expect(await upload(csv('id,title', '1,B'), 'source=south')).toMatchObject({ created: 1 });
  });

  it('stores each job once when the same file is uploaded several times at once', async () => {
    const { upload, db } = await startBoard();
    const reports = await Promise.all([1, 2, 3].map(() => upload(`id,title,description\n${manyRows(0, 600)}`)));
    expect(reports.map(({ created, unchanged }) => created + unchanged)).toEqual([600, 600, 600]);
    expect(await db.read.jobPosting.count()).toBe(600);
  });

  it('stores each job once when several long files with the same URLs are uploaded at once', async () => {
    const { upload, db } = await startBoard();
    const count = 4 * db.bulkLimits.rows;
    const file = (name) =>
      csv('id,title,url', ...Array.from({ length: count }, (_, n) => `${name}${n},Job ${n},https://jobs.example/${n}`));
    const reports = await Promise.all(['a', 'b', 'c'].map((name) => upload(file(name), `source=${name}`)));
    expect(reports.map(({ status }) => status)).toEqual([200, 200, 200]);
    expect(reports.reduce((sum, { created }) => sum + created, 0)).toBe(count);
    expect(await db.read.jobPosting.count()).toBe(count);
  });

  it('keeps apart the rows of a long file that share a URL, whichever batches they fall in', async () => {
    const { upload, db } = await startBoard();
    const { rows } = db.bulkLimits;
    const lines = Array.from({ length: 4 * rows }, (_, n) => `${n},Job,https://jobs.example/${n % rows}`);
    expect(await upload(csv('id,title,url', ...lines))).toMatchObject({ created: 4 * rows, unchanged: 0 });
  });

  it('stores nothing after a batch that fails at its commit, and says what came before', async () => {
    const { upload, db, services } = await startBoard();
    const { rows } = db.bulkLimits;
    const insert = services.store.insert.bind(services.store);
    let batch = 0;
    vi.spyOn(services.store, 'insert').mockImplementation((tx, postings) => {
      if (++batch === 3)
        db.beforeCommit(tx, () => Promise.reject(new ClientError('STORAGE_FULL', 'The disk is full.')));
      return insert(tx, postings);
    });
    const reply = await upload(csv('id,title', ...Array.from({ length: 6 * rows }, (_, n) => `${n},Job ${n}`)));
    expect(JSON.stringify(reply)).toContain(`Before that, ${2 * rows} postings were created`);
    expect([await db.read.jobPosting.count(), await db.read.event.count()]).toEqual([2 * rows, 2 * rows]);
  });

  it('previews 20 rows with their origin and expiry in a dry run, and stores nothing', async () => {
    const { upload, stored } = await startBoard();
    const rows = Array.from({ length: 30 }, (_, n) => `Job ${n},Acme,https://jobs.example/${n},2099-01-31`);
    const { created, preview } = await upload(csv('title,company,url,expires', ...rows), 'dryRun=true&origin=direct');
    expect([created, preview.length]).toEqual([30, 20]);
    expect(preview[0]).toMatchObject({
      title: 'Job 0',
      company: 'Acme',
      sourceUrl: 'https://jobs.example/0',
      originType: 'direct',
      expiresAt: '2099-01-31T23:59:59.999Z',
    });
    expect(await stored()).toEqual([]);
  });

  it('takes a field by any of its usual names', async () => {
    const { upload } = await startBoard();
    const query = 'dryRun=true&column.Job title=a&column.url=b&column.closing_date=c';
    expect((await upload(csv('a,b,c', 'Cook,https://jobs.example/1,2099-01-31'), query)).preview).toMatchObject([
      { title: 'Cook', sourceUrl: 'https://jobs.example/1', expiresAt: '2099-01-31T23:59:59.999Z' },
    ]);
  });

  it.each(['dryrun=true', 'dryRun=maybe', 'format=pdf', 'dateOrder=YMD', 'encoding=klingon', 'column.colour=x'])(
    'is refused with %s',
    async (query) => {
      const { upload, stored } = await startBoard();
      expect(await upload(csv('title', 'A'), query)).toMatchObject({ status: 400, error: { code: 'BAD_USER_INPUT' } });
      expect(await stored()).toEqual([]);
    },
  );

  it('reads a file of several blocks like any other', async () => {
    const { upload, db } = await startBoard();
    const rows = `${manyRows(0, 1000)}1000,,\n${manyRows(0, 1)}`;
    expect(await upload(`id,title,notes\n${rows}`)).toMatchObject({
      created: 1000,
      repeated: 1,
      rejected: [{ row: 1002 }],
      warnings: [expect.stringContaining('notes')],
    });
    expect(await db.read.jobPosting.count()).toBe(1000);
    expect((await upload(`a,b,c\n${rows}`)).error.message).toContain('no title column');
    expect((await upload(Buffer.from(`id,title,notes\n${rows}7,Bäcker,`, 'latin1'))).error.message).toContain(
      'not valid UTF-8',
    );
  });

  it('stores every description of a large file whole, new and changed', async () => {
    const { upload, stored } = await startBoard();
    const descriptions = (edition) =>
      Array.from({ length: 2500 }, (_, n) =>
        n % 7 ? `<p>${edition} ${n} ${'Zürich’s 東京 😀 '.repeat(n % 500 === 1 ? 9000 : n % 120)}</p>` : null,
      );
    for (const edition of ['first', 'second']) {
      await upload(csv('id,title,description', ...descriptions(edition).map((text, n) => `${n},Job,${text ?? ''}`)));
      expect((await stored()).map(({ description }) => description)).toEqual(descriptions(edition));
    }
  });

  it('indexes the words of a large file, new and changed', async () => {
    const { upload, visitor } = await startBoard();
    const file = (skill) => `id,title,notes,description\n${manyRows(0, 1000).replaceAll('\n', ',\n')}x,Baker,,${skill}`;
    const found = async (text) => (await visitor.jobs({ filter: { text } })).nodes.map(({ title }) => title);
    await upload(file('Crêpes'));
    expect(await found('baker crepe')).toEqual(['Baker']);
    expect(await upload(file('Bagels'))).toMatchObject({ updated: 1, unchanged: 1000 });
    expect([await found('crepe'), await found('bagel')]).toEqual([[], ['Baker']]);
  });

  it("never takes another account's posting or removal for its own", async () => {
    const { upload, admin, stored } = await startBoard();
    const file = csv('id,title,url', '1,Baker,https://jobs.example/1', '2,Cook,https://jobs.example/2');
    await upload(file);
    await admin.run(ops.DeleteJobDocument, { id: (await stored())[0].id });
    const response = await admin.fetch(`/accounts/${await admin.createAccount()}/imports`, {
      method: 'POST',
      body: file,
    });
    expect(await response.json()).toMatchObject({ created: 2 });
  });

  it("looks rows up by their keys' indexes, in tables without statistics", async () => {
    const { upload, db, accountId } = await startBoard();
    await upload(`id,title,notes\n${manyRows(0, 300)}`);
    const explain = raw(db.provider === 'sqlite' ? 'EXPLAIN QUERY PLAN' : 'EXPLAIN');
    const keys = Array.from({ length: 250 }, (_, key) => `${key}`);
    for (const table of ['JobPosting', 'Departure']) {
      for (const column of ['importKey', 'sourceKey'] as const) {
        const plan = await db.select(
          sql`${explain} SELECT * FROM ${quote(table)} WHERE ${hasKey(db, accountId, column, keys)}`,
        );
        expect(JSON.stringify(plan)).toContain(`${table}_${column}_`);
      }
    }
  });

  it('takes a URL that a long file repeats, under new ids, for the job that an earlier file stored only once', async () => {
    const { upload, db } = await startBoard();
    await upload(csv('id,title,url', 'old,Cook,http://jobs.example/1'));
    const filler = (from) => Array.from({ length: 1000 }, (_, n) => `${from + n},Job,`);
    const [first, second] = ['a', 'b'].map((id) => `${id},Cook ${id},http://jobs.example/1`);
    const report = await upload(csv('id,title,url', ...filler(0), first, ...filler(1000), second));
    expect(report).toMatchObject({ created: 2001, updated: 1, unchanged: 0 });
    expect(await db.read.jobPosting.count({ where: { title: { startsWith: 'Cook' } } })).toBe(2);
  });

  it('says how far it got when a long file turns out to be cut off', async () => {
    const { upload, stored, db } = await startBoard();
    const file = xml(...Array.from({ length: db.bulkLimits.rows + 100 }, (_, id) => ({ id, title: 'Job' })));
    const { status, error } = await upload(file.slice(0, -20));
    expect([status, error.created]).toEqual([400, (await stored()).length]);
    expect(error.message).toMatch(new RegExp(`cut off.* ${db.bulkLimits.rows} postings were created`));
  });
});

describe('a posting that was removed', () => {
  it('stays out after the operator deleted it, under any id, until it is restored', async () => {
    const { upload, stored, admin, clock, db } = await startBoard();
    const file = (id) => csv('id,title,url', `${id},Spam,https://jobs.example/1`);
    await upload(file(1));
    const [{ id }] = await stored();
    await admin.run(ops.DeleteJobDocument, { id });
    clock.advance(90 * DAY);
    await db.write((tx) => tx.jobRemoval.deleteMany());
    expect(await upload(file(1))).toMatchObject({ created: 0, heldBack: 1 });
    expect(await upload(file(2))).toMatchObject({ created: 0, heldBack: 1 });
    expect(await upload(file(1), 'restoreDeleted=true')).toMatchObject({ created: 1 });
  });

  it('comes back from the dead only after passing a check, under its id', async () => {
    let status = 404;
    const [{ upload, stored, admin, clock }, site] = await Promise.all([
      startBoard({ OUTBOUND_PROXY: undefined }),
      startSite(() => status),
    ]);
    const file = csv('title,url', `Job,${site.url}/1`);
    await upload(file);
    const [{ id }] = await stored();
    expect((await admin.job(id)).code).toBe('JOB_UNREACHABLE');
    expect(await upload(file)).toMatchObject({ heldBack: 1 });

    const asked = site.requests.length;
    await upload(file);
    expect(site.requests).toHaveLength(asked);

    status = 403;
    clock.advance(HOUR);
    expect(await upload(file)).toMatchObject({ heldBack: 1 });
    status = 200;
    clock.advance(HOUR);
    expect(await upload(file)).toMatchObject({ created: 1 });
    expect((await admin.job(id)).data.job.id).toBe(id);
    expect((await admin.run(ops.JobRemovalDocument, { id })).jobRemoval).toBeNull();
  });

  it('comes back from expiry only with a later closing date', async () => {
    const { upload, stored, admin, clock } = await startBoard();
    await upload(csv('id,title,expires', '1,Job,2090-01-01'));
    const [{ id }] = await stored();
    clock.set('2090-01-05');
    await admin.job(id);
    expect(await upload(csv('id,title,expires', '1,Job,2090-01-01'))).toMatchObject({ heldBack: 1 });
    expect(await upload(csv('id,title,expires', '1,Job,2090-02-01'))).toMatchObject({ created: 1 });
    expect(await stored()).toMatchObject([{ id }]);
  });

  it('stays down after a suspension took it down', async () => {
    const { upload, admin, accountId, stored } = await startBoard();
    await upload(csv('title', 'Scam'));
    await admin.run(ops.SuspendDocument, { accountId, takeDownPostings: true });
    await expect.poll(stored).toEqual([]);
    await admin.run(ops.LiftSuspensionDocument, { accountId });
    expect(await upload(csv('title', 'Scam'))).toMatchObject({ heldBack: 1 });
  });
});

describe('who may import', () => {
  it("is the admin or the account's own token, which gets only direct postings", async () => {
    const { upload, stored, admin, visitor, accountId } = await startBoard();
    const [owner, stranger] = [await admin.asAccount(accountId), await admin.asAccount(await admin.createAccount())];
    const file = csv('id,title,url', '1,Linked,https://jobs.example/1', '2,Plain,');
    expect((await upload(file, '', visitor)).status).toBe(401);
    expect((await upload(file, '', stranger)).status).toBe(403);
    expect((await upload(file, 'origin=aggregated', owner)).status).toBe(403);
    expect(await upload(file, '', owner)).toMatchObject({ created: 1, rejected: [{ row: 2 }] });
    await upload(file);
    expect(await upload(file, 'origin=direct', owner)).toMatchObject({ updated: 0, rejected: [{ row: 2 }] });
    expect((await stored()).map(({ originType }) => originType)).toEqual(['direct', 'aggregated']);
  });

  it('is nobody while a gate stands', async () => {
    const { upload, admin, accountId } = await startBoard();
    await admin.run(ops.SuspendDocument, { accountId });
    expect((await upload(csv('title', 'A'))).status).toBe(423);
  });

  it('is not an upload that began before a purge, even once that is over', async () => {
    const { upload, admin, accountId, db, env } = await startBoard();
    const body = new PassThrough();
    const reply = upload(body);
    body.write(`id,title,description\n0,Zebra-marker,\n${manyRows(1, 1900)}`);
    await expect.poll(() => db.read.jobPosting.count()).toBeGreaterThan(0);
    expect((await admin.purge(accountId)).state).toBe('DONE');
    body.end(manyRows(2000, 10));
    expect((await reply).status).toBe(423);
    expect(await db.read.jobPosting.count()).toBe(0);
    expect(filesHolding(env.DATA_DIR, 'Zebra-marker')).toEqual([]);
  });
});
