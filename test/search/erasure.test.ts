import { describe, expect, test } from 'vitest';
import { filesHolding, isPostgres } from '../support/app.ts';
import { startBoard, times } from './board.ts';

// The index stores a term without the beginning that it shares with the one before, so the files are searched for an ending.
const MARKER = 'qzjxvkw';
const filler = (n: number) => times(60, (index) => `w${(n * 31 + index * 97) % 5000}`).join(' ');
const secret = (n: number) => ({
  title: `t${n}a${MARKER}`,
  tags: [`g${n}a${MARKER}`],
  description: `${filler(n)} ${times(5, (index) => `w${n}x${index}a${MARKER}`).join(' ')}`,
});

async function startMixedBoard() {
  const board = await startBoard();
  const { add, admin, db, services } = board;
  const leaving = await admin.createAccount('Leaving');
  const secrets = [];
  for (let round = 0; round < 20; round++) {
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

test("a purge takes the account's postings out of the index, and leaves the others", async () => {
  const { admin, db, leaving, titles } = await startMixedBoard();
  const indexed = () => db.terms.find({ query: `a=${leaving.replaceAll('-', '_')}`, before: 1e6, take: 1000 });
  expect(await indexed()).toHaveLength(200);
  expect(await admin.purge(leaving)).toMatchObject({ state: 'DONE' });
  expect(await indexed()).toEqual([]);
  expect(await titles('vacancy')).toHaveLength(2000);
}, 60_000);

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

  test('when an earlier merge was left half done', async () => {
    const { admin, db, env, leaving } = await startMixedBoard();
    await db.write((tx) => tx.$executeRaw`INSERT INTO "JobSearch" ("JobSearch", rank) VALUES ('merge', -20)`);
    expect(await admin.purge(leaving)).toMatchObject({ state: 'DONE' });
    expect(filesHolding(env.DATA_DIR, MARKER)).toEqual([]);
  }, 60_000);

  test('when the index is a single segment', async () => {
    const { add, admin, accountId, env } = await startBoard();
    await add([secret(1)]);
    expect(await admin.purge(accountId)).toMatchObject({ state: 'DONE' });
    expect(filesHolding(env.DATA_DIR, MARKER)).toEqual([]);
  });
});
