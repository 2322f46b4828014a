import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../../src/clock.ts';
import * as ops from '../../support/generated/graphql.ts';
import { latch } from '../../support/signals.ts';
import { html, jobPage, redirect } from '../../support/sites.ts';
import { startBoard, startJobSite } from './board.ts';

describe('the router', () => {
  test('serves an origin that has no validator, until one is registered', async () => {
    const { app, admin, accountId, read, row } = await startBoard();
    const { id } = await admin.createJob(accountId, { originType: 'partner', expiresAt: '2020-01-01' });
    expect(await read(id)).toBe('served');
    app.registerValidator('Partner', { validate: (posting) => app.rejectPosting(posting, { reason: 'INVALID' }) });
    expect(await read(id)).toBe('INVALID');
    expect(await row(id)).toBeNull();
  });

  test('sweeps nothing by the built-in rules once a program has replaced them', async () => {
    const { app, services, add, row, clock } = await startBoard({}, { sweeps: true });
    const site = await startJobSite(404);
    app.replaceValidator('aggregated', { validate: (posting) => posting });
    const id = await add(site.job);
    clock.advance(MINUTE);
    await services.sweep.run(new AbortController().signal);
    expect(await row(id)).not.toBeNull();
    expect(site.requests).toEqual([]);
  });
});

describe('a direct posting', () => {
  test('is served with no closing date or one ahead, and its source is never asked', async () => {
    const { admin, accountId, read } = await startBoard();
    const site = await startJobSite(404);
    for (const expiresAt of [null, '2999-01-01']) {
      expect(await read((await admin.createJob(accountId, { expiresAt, sourceUrl: site.job })).id)).toBe('served');
    }
    expect(site.requests).toEqual([]);
  });

  test('is deleted by the first read after its closing date', async () => {
    const { admin, visitor, accountId, read } = await startBoard();
    const { id } = await admin.createJob(accountId, { expiresAt: '2020-01-01T10:00:00Z' });
    expect(await visitor.job(id)).toMatchObject({ data: { job: null }, code: 'JOB_EXPIRED' });
    expect(await read(id)).toBe('absent');
  });

  test.each([
    ['UTC', '2031-03-14T12:00:00Z', 'served'],
    ['UTC', '2031-03-15T00:00:01Z', 'EXPIRED'],
    ['America/New_York', '2031-03-14T21:00:00-04:00', 'served'],
    ['America/New_York', '2031-03-15T00:00:01-04:00', 'EXPIRED'],
  ])('that closes on 14 March in %s is at %s: %s', async (TIME_ZONE, time, outcome) => {
    const { admin, accountId, read, clock } = await startBoard({ TIME_ZONE });
    const { id } = await admin.createJob(accountId, { expiresAt: '2031-03-14' });
    clock.set(time);
    expect(await read(id)).toBe(outcome);
  });
});

describe('an aggregated posting', () => {
  test('without a source URL is deleted as unreachable', async () => {
    const { add, visitor, row } = await startBoard();
    const id = await add(null);
    expect(await visitor.job(id)).toMatchObject({
      code: 'JOB_UNREACHABLE',
      errors: [{ extensions: { reason: 'NO_SOURCE_URL' } }],
    });
    expect(await row(id)).toBeNull();
  });

  test('is served while its source shows it, whatever its closing date', async () => {
    const { admin, accountId, read } = await startBoard();
    const { id } = await admin.createAggregated(accountId, (await startJobSite(jobPage('Data engineer'))).job, {
      expiresAt: '2020-01-01',
    });
    expect(await read(id)).toBe('served');
  });

  test('is read as a page at first and after six hours, by HEAD in between, and not at all within the hour', async () => {
    const { add, read, row, clock } = await startBoard();
    const site = await startJobSite(jobPage('Data engineer'));
    const id = await add(site.job);
    expect(site.requests).toEqual([]);
    for (const wait of [0, 59 * MINUTE, MINUTE, 4 * HOUR, HOUR]) {
      clock.advance(wait);
      expect(await read(id)).toBe('served');
    }
    expect(site.requests).toEqual(['GET /jobs/1', 'HEAD /jobs/1', 'HEAD /jobs/1', 'GET /jobs/1']);
    const stored = await row(id);
    expect(stored).toMatchObject({ sourceLastStatus: 200, lastProvenOpenAt: stored?.sourceLastCheckedAt });
    expect(clock.now().getTime() - Number(stored?.sourceLastCheckedAt)).toBeLessThan(MINUTE);
  });

  test('is deleted when its page is next read and says that the job is closed', async () => {
    const { add, read, clock } = await startBoard();
    const site = await startJobSite();
    const id = await add(site.job);
    await read(id);
    site.answer = html('<h1>This job has expired</h1>');
    clock.advance(6 * HOUR);
    expect(await read(id)).toBe('GONE');
  });

  test('that redirects keeps its own status, and is asked again after the retry gap', async () => {
    const { add, read, row, clock } = await startBoard();
    const site = await startJobSite((path) => (path === '/new' ? 200 : redirect('/new', 301)));
    const id = await add(site.job);
    expect([await read(id), await read(id)]).toEqual(['served', 'served']);
    expect(await row(id)).toMatchObject({ sourceLastStatus: 301 });
    expect(site.requests).toHaveLength(2);
    clock.advance(60 * SECOND);
    await read(id);
    expect(site.requests).toHaveLength(4);
  });

  test('is asked once for many concurrent readers, of whom one deletes and notifies', async () => {
    const { app, services, add, row, db } = await startBoard();
    const told: string[] = [];
    app.registerChangeHandler({ jobDeleted: ({ id }) => void told.push(id) });
    const site = await startJobSite(404);
    const id = await add(site.job);
    const reads = await Promise.all(
      Array.from({ length: 40 }, () => services.reader.get(id).catch((error) => error.code)),
    );
    expect(new Set(reads)).toEqual(new Set(['JOB_UNREACHABLE']));
    expect(site.requests).toHaveLength(1);
    expect(told).toEqual([id]);
    expect(await db.read.event.count({ where: { type: 'job.deleted' } })).toBe(1);
    expect(await row(id)).toBeNull();
  });

  test('that is edited during its check is judged again as it now is', async () => {
    const { admin, add, read } = await startBoard();
    const edited = latch();
    const site = await startJobSite((path) => (path === '/moved' ? 200 : edited.opened.then(() => 404)));
    const id = await add(site.job);
    const reading = read(id);
    await expect.poll(() => site.requests).toHaveLength(1);
    await admin.run(ops.UpdateJobDocument, { id, input: { sourceUrl: `${site.url}/moved` } });
    edited.open();
    expect(await reading).toBe('served');
    expect(site.requests).toEqual(['GET /jobs/1', 'GET /moved']);
  });

  test('that was removed can be relisted, or created anew, once its URL is open again', async () => {
    const { admin, add, read, clock } = await startBoard();
    const site = await startJobSite(410);
    const id = await add(site.job);
    expect(await read(id)).toBe('GONE');
    site.answer = 200;
    clock.advance(DAY);
    await admin.run(ops.RelistJobDocument, { id });
    expect([await read(id), await read(await add(site.job))]).toEqual(['served', 'served']);
  });

  test('in a page of twenty on as many sites is checked together with the others', async () => {
    const { visitor, add } = await startBoard({ SOURCE_TIMEOUT_MS: '60000' });
    const allAsked = latch<number>();
    let asked = 0;
    for (let index = 0; index < 20; index++) {
      const site = await startJobSite(() => {
        if (++asked === 20) allAsked.open(200);
        return allAsked.opened;
      });
      await add(site.job);
    }
    expect((await visitor.jobs()).nodes).toHaveLength(20);
  });
});
