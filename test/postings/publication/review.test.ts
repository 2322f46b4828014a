import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../../src/clock.ts';
import { contentFields } from '../../../src/postings/content.ts';
import { columnsOf, fieldsAmong } from '../../../src/postings/edits.ts';
import { filesHolding, isPostgres, startApp } from '../../support/app.ts';
import * as ops from '../../support/generated/graphql.ts';
import { startAdBoard } from './board.ts';

test('an unpublished ad is in no public read, and only its owner and staff see it', async () => {
  const board = await startAdBoard({ needsApproval: true }, { JOB_PAGE_URL: 'https://board.example/{id}' });
  const { admin, visitor, staff, employer, anyone, inDays } = board;
  const title = 'Zymurgist';
  const ads = [
    await employer.create({ title, isDraft: true }),
    await employer.create({ title }),
    await staff.reject((await employer.create({ title })).id),
    await staff.create({ title, publishAt: inDays(1) }),
  ];
  const states = ['DRAFT', 'WAITING', 'REJECTED', 'SCHEDULED'];
  expect(ads.map((ad) => ad.publicationState)).toEqual(states);
  const stranger = board.adsOf(await admin.asAccount(await admin.createAccount('Stranger')));
  const filesOnly = await board.token(['FILES']);
  for (const { id, publicationState } of ads) {
    for (const caller of [anyone, stranger, filesOnly]) expect(await caller.read(id)).toBeNull();
    for (const caller of [employer, staff]) expect(await caller.read(id)).toMatchObject({ title, publicationState });
    expect((await visitor.run(ops.JobRemovalDocument, { id })).jobRemoval).toBeNull();
    expect(await anyone.mutate('reportJob', { input: { jobId: id, reason: 'SPAM' } }, '{ id }')).toMatchObject({
      code: 'NOT_FOUND',
    });
  }
  expect([await board.listed(), await board.titles({ text: title }), await stranger.queue()]).toEqual([[], [], []]);
  expect((await employer.queue()).map(({ state }) => state)).toEqual(states);
  for (const path of ['/jobs.xml', '/sitemap.xml', '/sitemap-1.xml'])
    expect(await (await visitor.fetch(path)).text()).not.toMatch(new RegExp(ads.map(({ id }) => id).join('|')));
  expect(await board.db.read.event.count({ where: { type: { startsWith: 'job.' } } })).toBe(0);
});

test('an ad goes from draft through a rejection to the board, with an event for each step', async () => {
  const { staff, employer, listed, eventsOf, clock, daysTo, db } = await startAdBoard({ needsApproval: true });
  const { id } = await employer.create({ isDraft: true, externalId: 'ad-1' });
  expect((await employer.create({ externalId: 'ad-1' })).id).toBe(id);
  expect(await staff.approve(id)).toMatchObject({ code: 'CONFLICT' });
  expect((await employer.update(id, { title: 'Head baker' })).publicationState).toBe('DRAFT');
  expect((await employer.update(id, { isDraft: false })).publicationState).toBe('WAITING');
  expect(await employer.approve(id)).toMatchObject({ code: 'FORBIDDEN' });
  await staff.reject(id);
  expect((await employer.read(id)).submission).toMatchObject({ state: 'REJECTED', rejectionReason: 'No pay is given' });
  const { version } = (await employer.update(id, { salaryMin: 30000 })).submission;
  // A moderator's own edit decides nothing.
  expect((await staff.update(id, { title: 'Head Baker' })).publicationState).toBe('WAITING');
  expect(await staff.approve(id, { seenVersion: version })).toMatchObject({ code: 'CONFLICT' });
  expect(await listed()).toEqual([]);

  clock.advance(3 * DAY);
  const approvals = await Promise.all([staff.approve(id), staff.approve(id)]);
  for (const ad of approvals) expect(ad).toMatchObject({ id, publicationState: 'PUBLISHED', submission: null });
  expect([await listed(), daysTo(approvals[0].postedAt)]).toEqual([['Head Baker'], 0]);
  const steps = ['drafted', 'drafted', 'waiting', 'rejected', 'waiting', 'waiting', 'approved'];
  expect(await eventsOf(id)).toEqual([...steps.map((step) => `submission.${step}`), 'job.created']);
  expect(await db.read.auditEntry.count({ where: { subjectId: id, action: 'job.approved' } })).toBe(1);
  for (const input of [{ isDraft: true }, { publishAt: '2099-01-01' }])
    expect((await employer.update(id, input)).message).toMatch(/published already/);
  expect(await staff.reject(id)).toMatchObject({ code: 'CONFLICT' });
});

test('an edit that needs approval leaves the approved text up, and undoes nothing that came since', async () => {
  const { staff, employer, anyone, listed, inDays, daysTo } = await startAdBoard({ needsApproval: true });
  const { id } = await staff.create({ location: 'Leeds', expiresAt: inDays(20) });
  expect((await employer.update(id, { expiresAt: inDays(10) })).publicationState).toBe('PUBLISHED');
  expect(await employer.update(id, { title: 'Cook' })).toMatchObject({ title: 'Cook', publicationState: 'WAITING' });
  await employer.update(id, { company: 'Fernhill' });
  await staff.update(id, { tags: ['food'] });
  expect(await anyone.read(id)).toMatchObject({ title: 'Baker', company: null, tags: ['food'], submission: null });
  expect(await employer.read(id)).toMatchObject({
    title: 'Baker',
    submission: { state: 'WAITING', changedFields: ['TITLE', 'COMPANY'], job: { title: 'Cook' } },
  });
  const approved = await staff.approve(id);
  expect(approved).toMatchObject({ title: 'Cook', company: 'Fernhill', tags: ['food'], submission: null });
  expect(daysTo(approved.expiresAt)).toBe(10);

  await employer.update(id, { title: 'Easy money' });
  await staff.reject(id);
  expect(await listed()).toEqual(['Cook']);
  expect(await employer.mutate('discardJobEdit', { id })).toMatchObject({ title: 'Cook', submission: null });
  await employer.update(id, { title: 'Chef' });
  expect((await employer.update(id, { title: 'Cook' })).submission).toBeNull();
  await employer.update(id, { title: 'Chef' });
  await employer.mutate('deleteJob', { id });
  expect([await employer.read(id), await staff.queue()]).toEqual([null, []]);
});

test('every field that an author can write belongs to one that review compares', () => {
  const written = Object.keys(contentFields);
  expect(columnsOf(fieldsAmong(written))).toEqual(expect.arrayContaining(written));
});

test('approving an edit leaves an ad featured, and the edit does not hide a new logo', async () => {
  const { staff, employer, visitor, inDays } = await startAdBoard({ needsApproval: true });
  const { id } = await staff.create();
  const companyLogoUrl = 'https://fernhill.example/logo.png';
  expect((await employer.update(id, { companyLogoUrl })).submission.changedFields).toEqual(['COMPANY']);
  await staff.mutate('featureJob', { id, until: inDays(7) });
  await staff.approve(id);
  const { job } = await visitor.run(`{ job(id: "${id}") { isFeatured companyLogoUrl } }`);
  expect(job).toEqual({ isFeatured: true, companyLogoUrl });
});

test('an extension that is still waiting when its ad expires brings the ad back once it is approved', async () => {
  const { staff, employer, anyone, visitor, clock, inDays, listed } = await startAdBoard({ needsApproval: true });
  const { id } = await staff.create({ expiresAt: inDays(1) });
  await employer.update(id, { expiresAt: inDays(30) });
  clock.advance(2 * DAY);
  expect((await anyone.read(id)).code).toBe('JOB_EXPIRED');
  await staff.approve(id);
  expect([await listed(), (await visitor.run(ops.JobRemovalDocument, { id })).jobRemoval]).toEqual([['Baker'], null]);
});

test('very long ads make the queue’s pages shorter, and cannot block it', async () => {
  const { admin, employer } = await startAdBoard({ needsApproval: true });
  for (let ad = 0; ad < 15; ad++) await employer.create({ description: '€'.repeat(200_000) });
  const query = `query ($after: String) {
    submissions(after: $after) { nodes { job { description } } pageInfo { endCursor hasNextPage } } }`;
  const sizes = [];
  for (let pageInfo = { endCursor: null, hasNextPage: true }; pageInfo.hasNextPage; ) {
    const { submissions } = await admin.run(query, { after: pageInfo.endCursor });
    sizes.push(submissions.nodes.length);
    pageInfo = submissions.pageInfo;
  }
  expect(sizes).toEqual([4, 4, 4, 3]);
});

test('what a SUBMIT token sends in always waits, and it cannot read a draft by its externalId', async () => {
  const { token, employer } = await startAdBoard();
  const form = await token(['SUBMIT']);
  expect((await form.create()).publicationState).toBe('WAITING');
  await employer.create({ isDraft: true, externalId: 'secret' });
  expect(await form.create({ externalId: 'secret' })).toMatchObject({ code: 'CONFLICT' });
});

test('a scheduled ad appears at its time, dated then, and only once it is approved', async () => {
  const { staff, employer, anyone, listed, inDays } = await startAdBoard({ needsApproval: true });
  expect((await employer.create({ publishAt: inDays(3), expiresAt: inDays(2) })).message).toMatch(/^publishAt/);
  const publishAt = new Date(Date.now() + 1000).toISOString();
  await employer.create({ title: 'Unapproved', publishAt });
  const { id } = await employer.create({ publishAt });
  await staff.approve(id);
  await expect.poll(listed, { timeout: 3500 }).toEqual(['Baker']);
  expect((await anyone.read(id)).postedAt >= publishAt).toBe(true);
});

test('a scheduled ad outlives a restart, and waits behind a gate while others go ahead', async () => {
  const { app, env, admin, employer, accountId, inDays, clock } = await startAdBoard();
  await employer.create({ publishAt: inDays(1) });
  await admin.createJob(await admin.createAccount(), { title: 'Other', publishAt: inDays(1) });
  await admin.run(ops.SuspendDocument, { accountId });
  await app.stop();
  clock.advance(DAY + HOUR);
  const next = await startApp(env, { clock });
  const titles = async () => (await next.visitor.jobs()).nodes.map(({ title }) => title);
  await expect.poll(titles).toEqual(['Other']);
  await next.admin.run(ops.LiftSuspensionDocument, { accountId });
  await next.services.scheduler.runNow('publish-scheduled-ads');
  await expect.poll(titles).toEqual(['Baker', 'Other']);
});

test('a purge erases unpublished ads with the text of their events, and they keep an account from being deleted', async () => {
  const { admin, staff, employer, accountId, db, env } = await startAdBoard({ needsApproval: true });
  const marker = 'Quokkawrangler';
  await staff.reject((await employer.create({ title: marker })).id, marker);
  expect((await staff.mutate('deleteAccount', { accountId }, '{ id }')).message).toMatch(/unpublished ads/);
  await employer.update((await staff.create()).id, { title: marker });
  await staff.mutate('deleteJob', { id: (await staff.create({ company: marker })).id });
  expect((await admin.purge(accountId)).state).toBe('DONE');
  const rows = [db.read.submission.findMany(), db.read.event.findMany(), db.read.jobRemoval.findMany()];
  expect(JSON.stringify(await Promise.all(rows))).not.toMatch(new RegExp(marker, 'i'));
  if (!isPostgres) expect(filesHolding(env.DATA_DIR, marker.slice(1))).toEqual([]);
});
