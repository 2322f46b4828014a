import { describe, expect, test } from 'vitest';
import { placesIn } from '../../src/places/resolve.ts';
import { EVERY_KEY } from '../../src/search/index/lists.ts';
import { filesHolding, isPostgres } from '../support/app.ts';
import { startBoard, times } from './board.ts';

const MARKER = 'qzjxvkw';
const filler = (n: number) => times(60, (index) => `w${(n * 31 + index * 97) % 5000}`).join(' ');
const secret = (n: number) => ({
  title: `t${n}a${MARKER}`,
  company: `c${n}a${MARKER}`,
  location: `l${n}a${MARKER}`,
  tags: [`g${n}a${MARKER}`],
  description: `${filler(n)} ${times(5, (index) => `w${n}x${index}a${MARKER}`).join(' ')}`,
});

async function startMixedBoard() {
  const board = await startBoard();
  const { add, admin, db, services, tidy } = board;
  const leaving = await admin.createAccount('Leaving');
  const secrets = [];
  for (let round = 0; round < 20; round++) {
    if (round === 15) await tidy();
    await add(times(100, (n) => ({ description: filler(round * 100 + n) })));
    secrets.push(
      ...(await add(
        times(10, (n) => secret(round * 10 + n)),
        leaving,
      )),
    );
  }
  const edited = secrets.slice(0, 100).map(({ id }) => id);
  await db.write((tx) => services.store.edit(tx, edited, (row) => ({ ...row, title: 'Edited', description: null })));
  return { ...board, leaving };
}

test("a purge leaves none of the account's words in the stored index or in memory, and leaves the others'", async () => {
  const { admin, db, services, leaving, titles } = await startMixedBoard();
  const { index } = services.store.copies;
  const stored = async () =>
    JSON.stringify([await db.read.searchPage.findMany(), await db.read.searchShard.findMany()]);
  const inMemory = async () =>
    JSON.stringify([
      Object.values(index.dictionaries),
      (await index.shards()).map(({ fresh }) => fresh.within(EVERY_KEY)),
    ]);
  for (const text of [await stored(), await inMemory()]) expect(text).toContain(MARKER);
  expect(await admin.purge(leaving)).toMatchObject({ state: 'DONE' });
  for (const text of [await stored(), await inMemory()]) expect(text).not.toContain(MARKER);
  expect(await titles('vacancy')).toHaveLength(2000);
}, 60_000);

test('a purge empties the memory of an index that was never stored, and what was worked out from locations', async () => {
  const { add, admin, accountId, services } = await startBoard();
  await add([secret(1)]);
  const { index } = services.store.copies;
  await index.shards();
  const remembered = placesIn(secret(1).location);
  await admin.purge(accountId);
  expect(await index.shards()).toEqual([]);
  expect(JSON.stringify(Object.values(index.dictionaries))).not.toContain(MARKER);
  expect(placesIn(secret(1).location)).not.toBe(remembered);
});

describe.skipIf(isPostgres)("a purge leaves none of the account's words in SQLite's files", () => {
  test('after edits, among the postings of others, while they write and visitors search', async () => {
    const { add, admin, visitor, env, leaving } = await startMixedBoard();
    expect(filesHolding(env.DATA_DIR, MARKER)).not.toEqual([]);
    let isOver = false;
    const repeat = async (work: () => Promise<unknown>) => {
      while (!isOver) await work();
    };
    const traffic = [
      repeat(() => add([{}])),
      ...times(4, () => repeat(() => visitor.jobs({ filter: { text: 'w1 w98' } }))),
    ];
    const purge = await admin.purge(leaving);
    isOver = true;
    await Promise.all(traffic);
    expect(purge).toMatchObject({ state: 'DONE' });
    expect(filesHolding(env.DATA_DIR, MARKER)).toEqual([]);
  }, 60_000);
});
