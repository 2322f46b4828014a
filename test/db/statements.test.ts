import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { POSTING_COLUMNS } from '../../src/postings/row.ts';
import { ColumnSet } from '../../src/postings/store/column-sets.ts';
import { startApp } from '../support/app.ts';

test("a statement's text does not depend on the page's size, the order of fields or the size of a batch", async () => {
  const { db, admin, visitor, services } = await startApp();
  const accountId = await admin.createAccount();
  for (let count = 0; count < 4; count++) await admin.createJob(accountId);
  const select = vi.spyOn(db, 'select');
  for (const [index, fields] of ['title company', 'company title', 'location id'].entries()) {
    await visitor.run(`{ jobs(first: ${index + 1}) { nodes { ${fields} } } }`);
    await Promise.all(Array.from({ length: index + 1 }, (_, seq) => services.events.bySeq(seq)));
  }
  const texts = select.mock.calls.map(([query]) => query.text);
  for (const part of ['SELECT "id", "seq"', 'SELECT * FROM "Event"']) {
    const alike = texts.filter((text) => text.includes(part));
    expect(alike).toEqual(Array(3).fill(alike[0]));
  }
});

test('any choice of columns is covered by one of a few lists', () => {
  const lists = new Set();
  for (const chosen of fc.sample(fc.shuffledSubarray(Object.keys(POSTING_COLUMNS)), { seed: 1, numRuns: 300 })) {
    const columns = ColumnSet.covering(chosen).names;
    expect(columns).toEqual(expect.arrayContaining(chosen));
    lists.add(columns.join());
  }
  expect(lists.size).toBeLessThanOrEqual(128);
});
