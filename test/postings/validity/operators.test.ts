import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { temporaryDirectory } from '../../support/app.ts';
import * as ops from '../../support/generated/graphql.ts';
import { runCommand } from '../../support/process.ts';
import { html, jobPage } from '../../support/sites.ts';
import { startBoard, startJobSite } from './board.ts';

const CLOSED = html('<h1>This job has expired</h1>');
const EVIDENCE = 'GET 200 (the page says "This job has expired")';

test('the removal log gives the evidence, and is searched by id, URL and site', async () => {
  const proxy = await startJobSite(CLOSED);
  const { admin, add, read } = await startBoard({ OUTBOUND_PROXY: proxy.url });
  const ids: string[] = [];
  for (const url of ['a.example/jobs/1?utm_source=x', 'a.example/jobs/10', 'b.example/jobs/1'])
    ids.push(await add(`http://${url}`));
  for (const id of ids) await read(id);
  const search = async (filter: ops.RemovalFilter) =>
    (await admin.run(ops.SearchRemovalsDocument, { filter })).removalLog.nodes;
  const found = async (filter: ops.RemovalFilter) => (await search(filter)).map(({ jobId }) => ids.indexOf(jobId));

  expect(await search({ jobId: ids[2] })).toEqual([{ jobId: ids[2], reason: 'GONE', evidence: EVIDENCE }]);
  expect(await found({ url: 'http://a.example/jobs/1' })).toEqual([0]);
  expect(await found({ url: 'http://a.example/jobs/1?utm_source=x' })).toEqual([0]);
  expect(await found({ site: 'A.example' })).toEqual([1, 0]);
  expect(await found({ site: 'https://a.example' })).toEqual([]);
  expect(await found({ search: ` ${ids[1]} ` })).toEqual([1]);
  expect(await found({ search: 'b.example/jobs/1' })).toEqual([2]);
  expect(await found({ search: 'http://a.example/' })).toEqual([1, 0]);
  expect((await admin.send(ops.SearchRemovalsDocument, { filter: { search: 'ftp://a.example' } })).code).toBe(
    'BAD_USER_INPUT',
  );
});

test('recheckJob reads the page now, and says what came of it', async () => {
  const { admin, accountId, add, read } = await startBoard();
  const site = await startJobSite(jobPage('Data engineer'));
  const id = await add(site.job);
  const recheck = async () => (await admin.run(ops.RecheckJobDocument, { id })).recheckJob;
  await read(id);
  expect(await recheck()).toMatchObject({ outcome: 'KEPT', check: { answer: 'OPEN' }, job: { id } });
  site.answer = 502;
  expect(await recheck()).toMatchObject({ outcome: 'NO_VERDICT', check: { answer: 'SILENT' } });
  site.answer = CLOSED;
  await admin.run(ops.PauseRemovalsDocument, {});
  expect(await recheck()).toMatchObject({ outcome: 'HELD_BY_PAUSE', job: { id } });
  await admin.run(ops.ResumeRemovalsDocument, {});
  expect(await recheck()).toEqual({ outcome: 'REMOVED', check: { answer: 'GONE', evidence: EVIDENCE }, job: null });
  expect((await admin.send(ops.RecheckJobDocument, { id })).code).toBe('NOT_FOUND');
  expect((await admin.send(ops.RecheckJobDocument, { id: (await admin.createJob(accountId)).id })).code).toBe(
    'BAD_USER_INPUT',
  );
});

test('checkSource gives a verdict and changes nothing', async () => {
  const { admin, add, row, siteState } = await startBoard();
  const site = await startJobSite(CLOSED);
  const id = await add(site.job);
  const before = [await row(id), await siteState(site.url)];
  const { checkSource } = await admin.run(ops.CheckSourceDocument, { url: site.job });
  expect(checkSource).toEqual({ answer: 'GONE', evidence: EVIDENCE, statusCode: 200 });
  expect([await row(id), await siteState(site.url)]).toEqual(before);
  expect((await admin.send(ops.CheckSourceDocument, { url: 'ftp://a.example' })).code).toBe('BAD_USER_INPUT');
});

test("sourceSites pages through each site's health", async () => {
  const proxy = await startJobSite((url) => (url.includes('a.example') ? 403 : 200));
  const { admin, accountId, addMany, readAll } = await startBoard({ OUTBOUND_PROXY: proxy.url });
  await readAll(await addMany('http://a.example', 3));
  await addMany('http://c.example', 2);
  await admin.createJob(accountId, { sourceUrl: 'http://b.example/direct' });
  const first = (await admin.run(ops.SourceSitesDocument, { first: 1 })).sourceSites;
  const rest = (await admin.run(ops.SourceSitesDocument, { after: first.pageInfo.endCursor })).sourceSites;
  expect([...first.nodes, ...rest.nodes]).toMatchObject([
    {
      site: 'http://a.example',
      postingCount: 3,
      isKnown: true,
      activity: { lastAnswer: 'TURNED_AWAY', lastStatus: 403, turnedAway: 3, open: 0 },
    },
    { site: 'http://c.example', postingCount: 2, isKnown: false, activity: null },
  ]);
  expect((await admin.run(ops.SourceSitesDocument, { onlyHeld: true })).sourceSites.nodes).toEqual([]);
});

test('only the admin can check, pause, release or see sites', async () => {
  const { admin, visitor, accountId, add } = await startBoard();
  const site = await startJobSite();
  const variables = { id: await add(site.job), url: site.job, site: site.url };
  const owner = await admin.asAccount(accountId);
  const { CheckSourceDocument, RecheckJobDocument, SourceSitesDocument, SourceSiteDocument } = ops;
  const changes = [ops.PauseRemovalsDocument, ops.ResumeRemovalsDocument, ops.ReleaseBrakeDocument];
  for (const operation of [
    CheckSourceDocument,
    RecheckJobDocument,
    SourceSitesDocument,
    SourceSiteDocument,
    ...changes,
  ]) {
    expect((await visitor.send(operation, variables)).code).toBe('UNAUTHENTICATED');
    expect((await owner.send(operation, variables)).code).toBe('FORBIDDEN');
  }
  expect(site.requests).toEqual([]);
});

describe('stillopen check', () => {
  test('prints a verdict with its evidence for each URL, and touches no data', async () => {
    const site = await startJobSite((path) => (path === '/open' ? jobPage('Cook') : CLOSED));
    const env = { OUTBOUND_ALLOW: '127.0.0.1', DATA_DIR: temporaryDirectory() };
    const { stdout, code } = await runCommand(['check', site.job, `${site.url}/open`], env);
    expect(stdout.split(/\s{2,}|\n/)).toEqual([
      'gone',
      site.job,
      EVIDENCE,
      'open',
      `${site.url}/open`,
      expect.stringMatching(/^GET 200/),
      '',
    ]);
    expect([code, readdirSync(env.DATA_DIR)]).toEqual([0, []]);
    const asJson = JSON.parse((await runCommand(['check', '--json', site.job], env)).stdout);
    expect(asJson).toEqual({ url: site.job, answer: 'gone', statusCode: 200, evidence: EVIDENCE });
  });

  test('asks nothing when one of its arguments is not a URL', async () => {
    const site = await startJobSite();
    const result = await runCommand(['check', site.job, 'jobs/1'], { OUTBOUND_ALLOW: '127.0.0.1' });
    expect(result).toMatchObject({ code: 1, stderr: 'stillopen: "jobs/1" is not an http or https URL\n' });
    expect(site.requests).toEqual([]);
  });
});
