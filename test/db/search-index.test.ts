import { sqltag as sql } from '@prisma/client/runtime/client';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { GinCleaner } from '../../src/db/postgres/gin-cleaner.ts';
import { ERA_SIZE } from '../../src/db/postgres/word-keys.ts';
import { END_OF_INDEX } from '../../src/db/term-index.ts';
import { isPostgres, startApp } from '../support/app.ts';
import { VirtualClock } from '../support/clocks.ts';

async function indexOf(documents: { seq: number; words: string }[]) {
  const { db } = await startApp();
  await db.write((tx) =>
    db.terms.add(
      tx,
      documents.map((document) => ({ ...document, marks: 'm=1' })),
    ),
  );
  return db;
}

test('a document is found by each of its words and by no other, wherever it stands in the index', async () => {
  const words = fc.sample(fc.stringMatching(/^[a-z0-9é東+#]{1,12}$/), { seed: 5, numRuns: 60 });
  const lists = fc.sample(fc.subarray(words), { seed: 5, numRuns: 20 });
  const documents = lists.map((list, index) => ({ seq: 1 + (index * ERA_SIZE) / 4, words: list.join(' ') }));
  const db = await indexOf(documents);
  for (const word of words) {
    const having = documents.filter((_, index) => lists[index].includes(word)).map(({ seq }) => seq);
    expect(await db.terms.find({ query: word, before: END_OF_INDEX, take: 100 })).toEqual(having.reverse());
  }
});

describe.runIf(isPostgres)('on PostgreSQL', () => {
  test("a word's keys are those that released indexes hold", async () => {
    const db = await indexOf([16_383, 16_384].map((seq) => ({ seq, words: 'nurse' })));
    expect(await db.select(sql`SELECT to_hex("words"[1]) AS key FROM "JobSearch" ORDER BY "seq"`)).toEqual([
      { key: 'e299653ec1e' },
      { key: '10e299653ec1e' },
    ]);
  });

  test('300,000 words that differ little have 300,000 keys', async () => {
    const words = Array.from({ length: 300_000 }, (_, index) => index.toString(36)).join(' ');
    const db = await indexOf([{ seq: 1, words }]);
    const counted = sql`SELECT count(DISTINCT key)::integer FROM "JobSearch", unnest("words") AS key`;
    expect(await db.select(counted)).toEqual([{ count: 300_000 }]);
  });
});

test('the pending list is cleaned each second under a trickle of writes, and not when there are none', async () => {
  const clock = new VirtualClock();
  const clean = vi.fn(async () => {});
  const cleaner = new GinCleaner(clock, clean);
  for (let write = 0; write < 30; write++) {
    cleaner.added(1000);
    await clock.advance(100);
  }
  await clock.advance(10_000);
  expect(clean).toHaveBeenCalledTimes(3);
});
