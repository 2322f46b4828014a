import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { lineOf, listsIn, SHARD_SPAN, slotsOf } from '../../src/search/index/lists.ts';
import { isPostgres, startApp } from '../support/app.ts';
import { latch } from '../support/signals.ts';
import { startBoard, times } from './board.ts';

const WORDS = ['amber', 'birch', 'cedar', 'dune'];
const COUNT = 'query ($text: String) { jobs(filter: { text: $text }) { totalCount } }';
const countOf = async ({ visitor }, text?: string) => (await visitor.run(COUNT, { text })).jobs.totalCount;

test('a list of any length reads back as it was written', () => {
  const lengths = fc.constantFrom(1, 2, 1023, 1024, 1025, SHARD_SPAN);
  fc.assert(
    fc.property(lengths, fc.nat(SHARD_SPAN), (length, shift) => {
      const slots = Int32Array.from({ length }, (_, index) => (index * 31 + shift) % SHARD_SPAN);
      const page = lineOf('ta', Int32Array.of(7)) + lineOf('tb', slots) + lineOf('tbc', Int32Array.of(9));
      const lists = listsIn(page, { from: 'tb', to: 'tb' });
      expect(lists.map((list) => Int32Array.from(slotsOf(list)).sort().join())).toEqual([slots.sort().join()]);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('searches and lists agree with the table through writes, savings and a restart', async () => {
  const board = await startBoard();
  const { add, db, services, tidy } = board;
  await board.skipToSeq(SHARD_SPAN - 1500);
  const content = fc.record({
    title: fc.constantFrom(...WORDS),
    description: fc.subarray(WORDS).map((words) => `always ${words.join(' ')}`),
    tags: fc.subarray(['x', 'y']),
    postedAt: fc.nat(20).map((day) => new Date(Date.UTC(2026, 0, 1 + day))),
  });
  const expectAgreement = async ({ visitor, db }) => {
    const rows = await db.read.jobPosting.findMany({ orderBy: [{ postedAt: 'desc' }, { seq: 'desc' }] });
    for (const filter of [{}, { text: 'always' }, { text: 'birch -dune' }, { tags: ['y'] }]) {
      const has = (row, word: string) => `${row.title} ${row.description}`.includes(word);
      const expected = rows
        .filter((row) =>
          filter.text?.includes('birch')
            ? has(row, 'birch') && !has(row, 'dune')
            : !filter.tags || row.tags.includes('y'),
        )
        .map(({ id }) => ({ id }));
      const query = `query ($filter: JobFilter, $after: String) {
        jobs(filter: $filter, sort: NEWEST, first: 100, after: $after) { totalCount nodes { id } pageInfo { endCursor } } }`;
      const { jobs } = await visitor.run(query, { filter });
      const next = (await visitor.run(query, { filter, after: jobs.pageInfo.endCursor })).jobs;
      expect([jobs.totalCount, ...jobs.nodes, ...next.nodes]).toEqual([expected.length, ...expected.slice(0, 200)]);
    }
  };
  const ids: string[] = [];
  for (let round = 0; round < 3; round++) {
    ids.push(...(await add(fc.sample(content, { seed: round, numRuns: 1200 / (round + 1) }))).map(({ id }) => id));
    await expectAgreement(board);
    const changes = fc.sample(content, { seed: 10 + round, numRuns: 60 });
    const [edited, deleted] = [ids.filter((_id, index) => index % 20 === round).slice(0, 60), ids.splice(100, 50)];
    // The saving and the writes overlap.
    await Promise.all([
      round < 2 && tidy(),
      db.write((tx) => services.store.edit(tx, edited, (row) => ({ ...row, ...changes.pop() }))),
      db.write((tx) => services.store.delete(tx, db.isOneOf('id', deleted))),
    ]);
    await expectAgreement(board);
  }
  expect(await db.read.searchShard.count()).toBe(2);
  await board.app.stop();
  await expectAgreement(await startApp(board.env));
}, 60_000);

test.each([
  ['missing', (tx) => tx.searchShard.deleteMany()],
  ['of another format', (tx) => tx.searchShard.updateMany({ data: { format: 0, content: 'unreadable' } })],
])('an index that is %s is made again at the start, with progress', async (_, spoil) => {
  const { add, app, db, env, tidy } = await startBoard();
  await add(times(300, (n) => ({ title: `Role ${n}` })));
  await tidy();
  await db.write(spoil);
  await app.stop();
  const again = await startApp(env);
  expect(again.logs).toContainEqual(expect.objectContaining({ msg: 'Building the search index', done: 1, total: 1 }));
  expect(await countOf(again, 'role')).toBe(300);
  expect(await again.db.read.searchPage.findMany({ distinct: 'shard' })).toHaveLength(1);
});

test('the upkeep takes in what was changed behind the server, and drops a shard that has become empty', async () => {
  const board = await startBoard();
  const { add, db, tidy } = board;
  await add(times(200, () => ({})));
  await tidy();
  await db.write((tx) => tx.jobPosting.deleteMany());
  for (let tick = 0; tick < 2; tick++) await tidy();
  expect([await countOf(board), await db.read.searchShard.count(), await db.read.searchPage.count()]).toEqual([
    0, 0, 0,
  ]);
});

test('a write whose commit went through without an answer is found', async () => {
  const board = await startBoard();
  const transact = board.db.transact.bind(board.db);
  const lossy = vi.spyOn(board.db, 'transact').mockImplementation(async (work, purpose) => {
    const result = await transact(work, purpose);
    if (!Array.isArray(result) || result[0]?.title !== 'Florist') return result;
    throw new Error('Connection lost');
  });
  await expect(board.add([{ title: 'Florist' }])).rejects.toThrow('Connection lost');
  lossy.mockRestore();
  expect(await countOf(board, 'florist')).toBe(1);
});

test('lists do not wait for the indexing of an import, which itself does, and other writes show at once', async () => {
  const board = await startBoard();
  const { admin, accountId, add, services } = board;
  const { index } = services.store.copies;
  const [isHeldUp, goOn] = [latch(), latch()];
  const { lookAt } = index.imported;
  index.imported.lookAt = async (seqs) => {
    isHeldUp.open();
    await goOn.opened.then(() => lookAt(seqs));
  };
  const body = `title\n${times(50, (n) => `Role ${n}`).join('\n')}`;
  const countOnceImported = admin
    .fetch(`/accounts/${accountId}/imports`, { method: 'POST', body })
    .then(() => countOf(board, 'role'));
  await isHeldUp.opened;
  await add([{ title: 'Florist' }]);
  expect([await countOf(board, 'florist'), await countOf(board, 'role')]).toEqual([1, 0]);
  goOn.open();
  expect(await countOnceImported).toBe(50);
});

test.runIf(isPostgres)('two servers follow each other’s writes, savings and purges', async () => {
  const one = await startBoard({ QUEUE_DRIVER: 'bullmq' });
  const other = await startApp(one.env);
  await one.add(times(700, (n) => ({ title: `Role ${n}`, company: 'Fernhill' })));
  await expect.poll(() => countOf(other, 'role')).toBe(700);
  const { index } = other.services.store.copies;
  await Promise.all([one.tidy(), index.tidy(new AbortController().signal)]);
  await one.add(times(200, () => ({ title: 'Cook' })));
  // The other server does not hear of this saving, and finds its pages gone.
  const [stale] = await index.shards();
  vi.spyOn(one.services.store.copies.index.saved, 'publishOnCommit').mockImplementation(() => {});
  await one.tidy();
  index.lists.clear();
  expect(await countOf(other, 'fernhill role')).toBe(700);
  expect((await index.shards())[0]?.edition).not.toBe(stale?.edition);
  await one.admin.purge(one.accountId);
  for (const { services } of [one, other])
    await expect.poll(() => services.store.copies.index.dictionaries.company.texts).not.toContain('Fernhill');
  expect(await countOf(other)).toBe(0);
});
