import fc from 'fast-check';
import { expect, test } from 'vitest';
import { filesHolding, isPostgres, startApp } from '../support/app.ts';

const ROUNDS = 30;
const ROWS_PER_ROUND = 400;

test.skipIf(isPostgres)(
  'deleted text leaves the file though pages were rebalanced, and while writes go on',
  async () => {
    const { db, env } = await startApp();
    await db.write(async (tx) => {
      await tx.$executeRaw`CREATE TABLE "Note" ("owner" INTEGER, "key" TEXT, "text" TEXT)`;
      await tx.$executeRaw`CREATE INDEX "Note_key" ON "Note" ("key")`;
    });
    const marker = (owner: number) => `zq${owner}qz`;
    // Owners' rows of many sizes lie mixed, so that deleting one's rows moves the others' about.
    const insert = (round: number) => {
      const shapes = fc.sample(fc.tuple(fc.nat(3), fc.nat(60), fc.nat()), {
        seed: round,
        numRuns: ROWS_PER_ROUND,
        unbiased: true,
      });
      const rows = shapes.map(([ahead, length, order]) => {
        const owner = round + ahead;
        return { owner, key: `${order} ${marker(owner)}`, text: marker(owner).repeat(length) };
      });
      return db.write((tx) => db.insertMany(tx, 'Note', { owner: 'int', key: 'text', text: 'text' }, rows));
    };

    await insert(0);
    for (let round = 0; round < ROUNDS; round++) {
      await db.write((tx) => tx.$executeRaw`DELETE FROM "Note" WHERE "owner" = ${round}`);
      let inserted: Promise<void> | undefined;
      await db.write((tx) => db.scrubber.owe(tx));
      await db.scrubber.finish(new AbortController().signal, () => {
        inserted ??= insert(round + 1);
      });
      await inserted;
      expect(filesHolding(env.DATA_DIR, marker(round))).toEqual([]);
    }
    expect(await db.read.$queryRaw`PRAGMA integrity_check`).toEqual([{ integrity_check: 'ok' }]);
    const notes = await db.read.$queryRaw<{ owner: number; text: string }[]>`SELECT "owner", "text" FROM "Note"`;
    expect(notes.length).toBeGreaterThan(ROWS_PER_ROUND);
    expect(notes.filter(({ owner, text }) => text.replaceAll(marker(owner), '') !== '')).toEqual([]);
  },
);
