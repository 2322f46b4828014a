import { describe, expect, test } from 'vitest';
import { MINUTE, SECOND } from '../../../src/clock.ts';
import { REPORTS_PER_CLIENT } from '../../../src/postings/reports.ts';
import * as ops from '../../support/generated/graphql.ts';
import { html } from '../../support/sites.ts';
import { startBoard, startJobSite } from './board.ts';

const CLOSED = html('<h1>This job has expired</h1>');

async function startReported(settings = {}) {
  const board = await startBoard(settings);
  const site = await startJobSite();
  const jobId = await board.add(site.job);
  await board.read(jobId);
  const report = (reason: ops.ReportReason = 'NO_LONGER_OPEN') =>
    board.visitor.run(ops.ReportPostingDocument, { jobId, reason });
  return { ...board, site, jobId, report };
}

test('a "no longer open" report has the page read at once, and its notice removes the posting', async () => {
  const { site, report, count } = await startReported();
  site.answer = CLOSED;
  await report();
  await expect.poll(count).toBe(0);
});

test('reports on an open job delete nothing, and cost its site one request now and one later', async () => {
  const { services, site, jobId, report, read, row, clock, count } = await startReported();
  clock.advance(SECOND);
  const reportedAt = clock.now().getTime();
  await report('SPAM');
  await report();
  await expect.poll(async () => Number((await row(jobId)).sourcePageReadAt)).toBeGreaterThanOrEqual(reportedAt);
  for (let index = 0; index < 5; index++) await report();
  await expect.poll(() => row(jobId)).toMatchObject({ sourcePageReadAt: null });
  expect(await read(jobId)).toBe('served');
  expect(site.requests).toHaveLength(2);

  site.answer = CLOSED;
  clock.advance(MINUTE);
  await services.sweep.run(new AbortController().signal);
  expect([await count(), site.requests.length]).toEqual([0, 3]);
});

describe('the rate limit', () => {
  async function startLimited(settings = {}) {
    const { visitor, admin, jobId, db } = await startReported(settings);
    const body = JSON.stringify({ query: `mutation { reportJob(input: { jobId: "${jobId}", reason: SPAM }) { id } }` });
    const send = async (forwardedFor: string, client = visitor) => {
      const headers = { 'content-type': 'application/json', 'x-forwarded-for': forwardedFor };
      const reply = await (await client.fetch('/graphql', { method: 'POST', headers, body })).json();
      return reply.errors?.[0].extensions.code ?? 'filed';
    };
    return { send, admin, db };
  }

  test('refuses one report too many, whatever the client says of itself, but not from the admin', async () => {
    const { send, admin, db } = await startLimited();
    for (let index = 0; index < REPORTS_PER_CLIENT; index++) await send(`203.0.113.${index}`);
    expect(await send('203.0.113.99')).toBe('RATE_LIMITED');
    expect(await db.read.jobReport.count()).toBe(REPORTS_PER_CLIENT);
    expect(await send('', admin)).toBe('filed');
  });

  test.each([
    ['203.0.113.1', ['198.51.100.7, 203.0.113.1', '203.0.113.1:4711, 10.0.0.2', '::ffff:203.0.113.1'], '203.0.113.2'],
    ['2001:db8::1', ['2001:db8::2', '[2001:db8::3]:443'], '2001:db8:0:1::1'],
  ])('behind trusted proxies counts the client %s apart from others', async (client, sameClient, other) => {
    const { send } = await startLimited({ TRUSTED_PROXIES: '127.0.0.1,10.0.0.0/8' });
    for (let index = 0; index < REPORTS_PER_CLIENT; index++) await send(client);
    for (const forwardedFor of sameClient) expect(await send(forwardedFor)).toBe('RATE_LIMITED');
    expect(await send(other)).toBe('filed');
  });
});
