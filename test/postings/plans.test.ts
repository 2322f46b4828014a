import { raw, type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import { expect, it, vi } from 'vitest';
import { csv } from '../feeds/board.ts';
import { startFeedBoard } from '../feeds/feed-board.ts';

it('finds the postings of a feed or an import, and twins, through indexes', async () => {
  const { db, upload, addFeed, admin } = await startFeedBoard();
  const lines = Array.from({ length: 300 }, (_, n) => `Job ${n},Oxbow,http://jobs.example/${n}`);
  const { importId } = await upload(csv('title,company,url', ...lines), 'origin=direct');
  const feed = await addFeed();
  await feed.read({ title: 'Baker' });
  const select = db.select.bind(db);
  const explain = raw(db.provider === 'sqlite' ? 'EXPLAIN QUERY PLAN' : 'EXPLAIN');
  const planOf = async (query: Sql) => JSON.stringify(await select(sql`${explain} ${query}`));
  const spy = vi.spyOn(db, 'select');
  const planOfList = async (filter) => {
    spy.mockClear();
    await admin.jobs({ filter });
    return planOf(spy.mock.calls.find(([query]) => query.sql.includes('CAST("seq" AS TEXT)'))[0]);
  };

  expect(await planOfList({ feedId: feed.id })).toContain('JobPosting_feedId_postedAt_seq_idx');
  expect(await planOfList({ importId })).toMatch(/ImportChange_(pkey|1)/);
  const keys = ['a', 'b'];
  for (const [column, state] of [
    ['twinKey', 'NULL'],
    ['twinKey', 'NOT NULL'],
    ['applyKey', 'NULL'],
  ]) {
    const query = sql`SELECT * FROM "JobPosting" WHERE ${db.isOneOf(column, keys)} AND "foldedAt" IS ${raw(state)}`;
    expect(await planOf(query), `${column}, ${state}`).toContain(`JobPosting_${column}_`);
  }
});
