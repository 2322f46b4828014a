import { expect, test } from 'vitest';
import { DAY } from '../../../src/clock.ts';
import { csv } from '../../feeds/board.ts';
import { startAdBoard } from './board.ts';

test('an account follows the board’s defaults where it has no rule of its own', async () => {
  const { staff, employer, accountId, setRules } = await startAdBoard({ maxDays: 10 });
  const rules = async () =>
    (await employer.client.run(`{ account(id: "${accountId}") { rules { needsApproval maxDays } } }`)).account.rules;
  await staff.mutate('setDefaultRules', { input: { needsApproval: true, maxDays: 30 } }, '{ maxDays }');
  expect(await rules()).toEqual({ needsApproval: true, maxDays: 10 });
  await setRules({ maxDays: null, needsApproval: false });
  expect(await rules()).toEqual({ needsApproval: false, maxDays: 30 });
  await setRules({ ignoresDefaults: true });
  expect(await rules()).toEqual({ needsApproval: false, maxDays: null });
  expect((await setRules({ maxDays: 0 })).message).toBe('maxDays: must be at least 1');
});

test('an account’s token cannot date an ad in the future or name another company, on any way in', async () => {
  const { staff, employer, upload, stored, clock, inDays } = await startAdBoard({ company: 'Fernhill' });
  expect((await employer.create({ postedAt: '2099-01-01' })).message).toMatch(/^postedAt: must not be in the future/);
  const { id } = await employer.create({ company: 'Rival' });
  expect((await employer.update(id, { postedAt: inDays(1) })).code).toBe('BAD_USER_INPUT');
  await employer.update(id, { company: null });
  for (const title of ['Porter', 'Night porter'])
    await upload(csv('id,title,company,date', `1,${title},Rival,${inDays(0.5)}`), '', employer.client);
  expect((await stored()).map(({ company, postedAt }) => [company, postedAt <= clock.now()])).toEqual([
    ['Fernhill', true],
    ['Fernhill', true],
  ]);
  expect((await employer.client.jobs({ filter: { text: 'rival' } })).nodes).toEqual([]);
  expect((await staff.create({ postedAt: '2099-01-01' })).postedAt).toMatch(/^2099/);
});

test('a run is counted from publication, and no edit lengthens it', async () => {
  const { staff, employer, clock, inDays, daysTo, setRules } = await startAdBoard();
  const older = await employer.create();
  clock.advance(100 * DAY);
  await setRules({ maxDays: 30 });
  expect(daysTo((await employer.update(older.id, { title: 'Cook' })).expiresAt)).toBe(30);
  expect((await employer.create({ expiresAt: inDays(32) })).message).toMatch(/30 days at most\. Choose \d+ \w+ 20/);
  expect((await employer.create({ expiresAt: inDays(30).slice(0, 10) })).publicationState).toBe('PUBLISHED');
  expect((await employer.create({ publishAt: inDays(10), expiresAt: inDays(39) })).publicationState).toBe('SCHEDULED');
  const { id, expiresAt } = await employer.create();
  const draft = await employer.create({ isDraft: true });
  expect(daysTo(expiresAt)).toBe(30);

  clock.advance(20 * DAY);
  for (const caller of [employer, staff])
    expect((await caller.update(id, { expiresAt: inDays(20) })).code).toBe('BAD_USER_INPUT');
  expect(daysTo((await employer.update(id, { expiresAt: null, postedAt: inDays(0) })).expiresAt)).toBe(10);
  expect(daysTo((await employer.update(draft.id, { isDraft: false })).expiresAt)).toBe(30);
});

test.each([
  ['update', 'unread'],
  ['update', 'removed'],
  ['relist', 'unread'],
  ['relist', 'removed'],
] as const)('%s renews an expired ad that is %s, within the rules', async (way, state) => {
  const board = await startAdBoard({ maxDays: 30, maxLivePostings: 1 });
  const { staff, employer, anyone, clock, inDays, daysTo } = board;
  const { id } = await employer.create();
  clock.advance(31 * DAY);
  if (state === 'removed') expect((await anyone.read(id)).code).toBe('JOB_EXPIRED');
  expect((await employer.read(id, 'storedJob')).publicationState).toBe('EXPIRED');
  expect((await employer[way](id, { expiresAt: inDays(40) })).code).toBe('BAD_USER_INPUT');
  const other = await employer.create({ title: 'Other' });
  expect((await employer[way](id, { expiresAt: inDays(20) })).code).toBe('FORBIDDEN');
  await employer.mutate('deleteJob', { id: other.id });
  await board.setRules({ needsApproval: true });
  expect((await employer[way](id, { expiresAt: inDays(20) })).publicationState).toBe('WAITING');
  await staff.approve(id);
  expect(daysTo((await anyone.read(id)).expiresAt)).toBe(20);
  clock.advance(10 * DAY);
  expect(daysTo((await staff.update(id, { expiresAt: null })).expiresAt)).toBe(20);
});

test('an owner and a moderator read an expired ad, which is null to the public and the admin token', async () => {
  const { staff, employer, anyone, token, inDays } = await startAdBoard();
  const { id } = await employer.create({ expiresAt: '2026-03-03' });
  for (const caller of [employer, employer, await token(['MODERATE'], true)])
    expect(await caller.read(id)).toMatchObject({ title: 'Baker', publicationState: 'EXPIRED' });
  expect([await anyone.read(id), await staff.read(id)]).toEqual([null, null]);
  expect((await employer.update(id, { title: 'Cook' })).message).toMatch(/closing date, 3 March 2026, has passed/);
  await employer.update(id, { title: 'Cook', expiresAt: inDays(5) });
  expect((await anyone.read(id)).title).toBe('Cook');
});

test('the most live ads holds when creations, imports, relistings and approvals race', async () => {
  const { staff, employer, anyone, upload, listed, setRules, inDays } = await startAdBoard();
  const expired = await employer.create({ expiresAt: inDays(-1) });
  await anyone.read(expired.id);
  await setRules({ maxLivePostings: 5 });
  const drafts = await Promise.all([1, 2, 3].map(() => employer.create({ isDraft: true })));
  await Promise.all([
    ...[1, 2, 3, 4, 5, 6].map(() => employer.create()),
    ...drafts.map(({ id }) => employer.update(id, { isDraft: false })),
    ...['a', 'b'].map((name) => upload(csv('title', `${name} one`, `${name} two`), '', employer.client)),
    employer.relist(expired.id, { expiresAt: null }),
  ]);
  expect(await listed()).toHaveLength(5);
  expect((await employer.create({ publishAt: inDays(9) })).message).toMatch(/limit of 5 live ads/);

  await setRules({ maxLivePostings: 8, needsApproval: true });
  const waiting = (await Promise.all([1, 2, 3, 4].map(() => employer.create()))).filter(({ id }) => id);
  expect(waiting).toHaveLength(3);
  await setRules({ maxLivePostings: 6 });
  await Promise.all(waiting.map(({ id }) => staff.approve(id)));
  expect(await listed()).toHaveLength(6);
});

test('an import stops at the limit and names the rows that are over it, as its dry run does', async () => {
  const { employer, upload, stored, daysTo } = await startAdBoard({ maxLivePostings: 2, maxDays: 30 });
  const file = csv('title,expires', 'Baker,2099-01-01', 'Cook,', 'Porter,');
  for (const query of ['dryRun=true', ''])
    expect(await upload(file, query, employer.client)).toMatchObject({
      created: 2,
      rejected: [{ reason: expect.stringContaining('limit of 2') }],
    });
  expect((await stored()).map(({ expiresAt }) => daysTo(expiresAt.toISOString()))).toEqual([30, 30]);
});

test('imported rows wait for approval once each, and an undo is held to the rules too', async () => {
  const { staff, employer, upload, listed } = await startAdBoard({ needsApproval: true });
  const send = (...rows: string[]) => upload(csv('id,title,location', ...rows), '', employer.client);
  const undo = ({ importId }) => employer.mutate('undoImport', { id: importId }, '{ state }');
  const queued = async () => (await staff.queue({ state: 'WAITING' })).map(({ job }) => job.title);
  const first = await send('1,Bad baker,Leeds', '2,Cook,York');
  expect(first).toMatchObject({ created: 2, waiting: 2 });
  expect(await send('1,Bad baker,Leeds', '2,Cook,York')).toMatchObject({ unchanged: 2, waiting: 0 });
  const second = await send('1,Baker,Leeds', '2,Cook,York');
  expect([second.updated, await queued(), await listed()]).toEqual([1, ['Cook', 'Baker'], []]);
  await staff.bulk('approveJobs', { filter: {} });

  const third = await send('1,Baker,Leeds', '2,Head cook,York');
  expect((await staff.read((await staff.queue())[0].id)).submission.changedFields).toEqual(['TITLE']);
  expect(await send('1,Baker,Leeds', '2,Head cook,York')).toMatchObject({ unchanged: 2 });
  await undo(third);
  expect([await queued(), await listed()]).toEqual([[], ['Baker', 'Cook']]);
  // Nobody has approved the text that this goes back to.
  await undo(second);
  expect([await queued(), await listed()]).toEqual([['Bad baker'], ['Baker', 'Cook']]);
  await undo(await send('3,Porter,Hull'));
  await undo(first);
  expect([await queued(), await listed()]).toEqual([[], []]);
});

test('an edit by hand that waits for approval does not make an unchanged row look changed', async () => {
  const { employer, upload, stored } = await startAdBoard({ needsApproval: true });
  await upload(csv('id,title', '1,Cook'));
  await employer.update((await stored())[0].id, { company: 'Fernhill' });
  expect(await upload(csv('id,title', '1,Head cook'))).toMatchObject({ updated: 1 });
  expect(await upload(csv('id,title', '1,Head cook'))).toMatchObject({ unchanged: 1 });
});

test('a feed’s jobs wait for approval, leave the queue when it drops them, and get one run each', async () => {
  const { staff, addFeed, listed, clock } = await startAdBoard({ needsApproval: true, maxDays: 30 });
  const feed = await addFeed();
  const [baker, cook, porter] = ['Baker', 'Cook', 'Porter'].map((title) => ({ id: title, title }));
  expect(await feed.read(baker, cook, porter)).toMatchObject({ created: 3 });
  const [first, second] = await staff.queue();
  await staff.approve(first.id);
  await staff.reject(second.id);
  expect(await feed.read(baker, cook)).toMatchObject({ unchanged: 2 });
  expect([await listed(), await staff.queue()]).toMatchObject([['Baker'], [{ state: 'REJECTED' }]]);
  clock.advance(31 * DAY);
  expect(await listed()).toEqual([]);
  expect(await feed.read(baker, cook)).toMatchObject({ created: 0, heldBack: 1 });
  await feed.remove(true);
  expect(await staff.queue()).toEqual([]);
});
