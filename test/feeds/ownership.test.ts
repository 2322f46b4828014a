import { describe, expect, it, vi } from 'vitest';
import { DAY } from '../../src/clock.ts';
import { keywordMatcher } from '../../src/feeds/reading/keywords.ts';
import * as ops from '../support/generated/graphql.ts';
import { csv, xml } from './board.ts';
import { startFeedBoard } from './feed-board.ts';

const JOBS = ['Baker', 'Senior baker', 'Nurse'].map((title, id) => ({ id, title }));
const { signal } = new AbortController();

it.each([
  [['baker', '-senior'], ['Baker']],
  [['- Senior Baker'], ['Baker', 'Nurse']],
  [['-bake'], ['Baker', 'Senior baker', 'Nurse']],
  [['baker', '-baker'], []],
])('the keywords %j keep %j', (keywords, kept) => {
  expect(JOBS.map(({ title }) => title).filter(keywordMatcher(keywords))).toEqual(kept);
});

describe("a feed's postings", () => {
  it.each([true, false])('all go with it, dropped or not, when isComplete is %s', async (isComplete) => {
    const { addFeed, upload, titles } = await startFeedBoard();
    const feed = await addFeed(undefined, { isComplete });
    await upload(csv('title', 'Uploaded'));
    await feed.read(...JOBS);
    await feed.read(JOBS[0]);
    await feed.sync();
    expect(await titles({ feedId: feed.id })).toHaveLength(3);
    await feed.remove(true);
    expect(await titles()).toEqual(['Uploaded']);
  });

  it('are listed for the admin alone, with those that it dropped and those that left', async () => {
    const { addFeed, titles, admin, visitor, accountId, stored } = await startFeedBoard();
    const [feed, other] = [await addFeed(), await addFeed('http://feeds.example/other')];
    await feed.read(...JOBS);
    await other.read({ id: 1, title: 'Pilot' });
    await feed.read(JOBS[0], JOBS[2]);
    await admin.run(ops.DeleteJobDocument, { id: (await stored())[2].id });
    const jobs = `jobs(filter: { feedId: "${feed.id}" }) { nodes { title isListedByFeed feed { postingCount } } }`;
    const left = `removalLog(filter: { feedId: "${feed.id}" }) { nodes { title } }`;
    expect(await admin.run(`{ ${jobs} ${left} }`)).toEqual({
      jobs: {
        nodes: [
          { title: 'Senior baker', isListedByFeed: false, feed: { postingCount: 2 } },
          { title: 'Baker', isListedByFeed: true, feed: { postingCount: 2 } },
        ],
      },
      removalLog: { nodes: [{ title: 'Nurse' }] },
    });
    expect(await titles({ feedId: other.id, text: 'baker' })).toEqual([]);

    const owner = await admin.asAccount(accountId);
    const refusals = [visitor.send(`{ ${jobs} }`), owner.send(`{ ${jobs} }`), owner.send(`{ ${left} }`)];
    expect((await Promise.all(refusals)).map(({ code }) => code)).toEqual([
      'UNAUTHENTICATED',
      'FORBIDDEN',
      'FORBIDDEN',
    ]);
    expect((await owner.run('{ jobs(first: 1) { nodes { feed { id } isListedByFeed } } }')).jobs.nodes).toEqual([
      { feed: null, isListedByFeed: null },
    ]);
  });
});

describe('narrower keywords', () => {
  it('remove what they leave out at once, and wider ones bring it back under its id', async () => {
    const { addFeed, titles, stored, db, edit } = await startFeedBoard();
    const feed = await addFeed();
    await feed.read(...JOBS);
    const ids = (await stored()).map(({ id }) => id);
    // It is the feed's title that counts.
    await edit(ids[0], { title: 'Cook' });
    await feed.update({ keywords: ['baker', '-senior'] });
    expect(await titles()).toEqual(['Cook']);
    expect(await db.read.event.findMany({ where: { type: 'job.deleted' } })).toMatchObject(
      Array(2).fill({ data: { reason: 'FILTERED' } }),
    );
    await feed.update({ keywords: null });
    expect(await feed.sync()).toMatchObject({ created: 2 });
    expect((await stored()).map(({ id }) => id)).toEqual(ids);
  });

  it("leave a relisted job alone, which is still the feed's", async () => {
    const { addFeed, titles, stored, admin, clock, services } = await startFeedBoard();
    const feed = await addFeed();
    await feed.read(...JOBS);
    const nurse = (await stored())[2];
    await feed.update({ keywords: ['baker'] });
    await admin.run(`mutation { relistJob(id: "${nurse.id}") { id } }`);
    await feed.sync();
    await feed.sync();
    clock.advance(2 * DAY);
    await services.droppedPostings.run(signal);
    expect((await stored())[2]).toMatchObject({ id: nurse.id, feedDroppedAtMs: null });
    await feed.remove(true);
    expect(await titles()).toEqual([]);
  });

  it('are applied to the end after a failure, once no gate stands', async () => {
    const { addFeed, db, services, admin, accountId } = await startFeedBoard();
    const feed = await addFeed();
    await feed.read(...Array.from({ length: 200 }, (_, id) => ({ id, title: 'Nurse' })), { id: 'b', title: 'Baker' });
    const remove = services.remover.remove.bind(services.remover);
    vi.spyOn(services.remover, 'remove').mockImplementationOnce(remove).mockRejectedValueOnce(new Error('Crash'));
    await feed.update({ keywords: ['baker'] });
    await admin.run(ops.SuspendDocument, { accountId });
    await services.bulkChanges.run(signal);
    expect(await db.read.jobPosting.count()).toBe(126);
    await admin.run(ops.LiftSuspensionDocument, { accountId });
    await services.bulkChanges.run(signal);
    expect([await db.read.jobPosting.count(), await db.read.bulkChange.count()]).toEqual([1, 0]);
  });
});

describe("a feed's URL", () => {
  it('can be added again without losing the settings that are left blank', async () => {
    const { addFeed, db } = await startFeedBoard();
    const options = { company: 'Acme', keywords: ['baker'], columns: { title: 'Was' } };
    await addFeed(undefined, { ...options, intervalMinutes: 5 });
    await addFeed(undefined, {
      company: null,
      keywords: [],
      columns: {},
      intervalMinutes: null,
      encoding: '',
      dateOrder: 'DMY',
    });
    expect(await db.read.feed.findMany()).toMatchObject([
      { options: { ...options, dateOrder: 'DMY' }, intervalMinutes: 5 },
    ]);
  });

  it('can be edited, and the feed keeps its postings even from a new feed at the old URL', async () => {
    const { addFeed, replies, titles } = await startFeedBoard();
    const feed = await addFeed();
    await feed.read(...JOBS);
    const url = 'http://moved.example/jobs';
    replies.set(url, { status: 200, body: xml(...JOBS) });
    expect((await feed.update({ url })).data.updateFeed.url).toBe(url);
    expect(await feed.sync()).toMatchObject({ created: 0, unchanged: 3 });

    const successor = await addFeed();
    expect(await successor.read({ id: 0, title: 'Pilot' })).toMatchObject({ created: 1 });
    expect(await titles({ feedId: feed.id })).toEqual(['Baker', 'Nurse', 'Senior baker']);
    expect((await successor.update({ url })).code).toBe('CONFLICT');
    expect((await successor.update({ url: 'file:///jobs' })).code).toBe('BAD_USER_INPUT');
  });
});
