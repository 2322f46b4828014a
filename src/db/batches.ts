import { setTimeout as pause } from 'node:timers/promises';
import { type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import DataLoader from 'dataloader';
import { type Database, quote, type Transaction } from './database.ts';

/** Rows to a transaction in long work: few enough that SQLite, which blocks while it works, keeps serving. */
export const BATCH_SIZE = 500;

/** Joins the calls of one turn of the event loop, from any number of requests, into one. Nothing is cached. */
export function batched<Input, Output>(
  run: (inputs: readonly Input[]) => Promise<Output[]>,
): (input: Input) => Promise<Output> {
  const loader = new DataLoader(run, { cache: false, maxBatchSize: BATCH_SIZE, batchScheduleFn: setImmediate });
  return (input) => loader.load(input);
}

/** Repeats `batch` until it finds nothing to do, and adds up what it did. */
export async function untilDone(batch: () => Promise<number>, signal?: AbortSignal): Promise<number> {
  let total = 0;
  for (;;) {
    signal?.throwIfAborted();
    const count = await batch();
    // A request takes several turns of the event loop, and should not wait behind a batch in each.
    await pause(2);
    if (count === 0) return total;
    total += count;
  }
}

/** Deletes up to `limit` of the rows that match, and returns how many. */
export function deleteSome(
  db: Database,
  tx: Transaction,
  table: string,
  where: Sql,
  limit = BATCH_SIZE,
): Promise<number> {
  const some = sql`SELECT ${quote(db.provider === 'sqlite' ? 'rowid' : 'ctid')} FROM ${quote(table)} WHERE ${where} LIMIT ${limit}`;
  const chosen = db.provider === 'sqlite' ? sql`rowid IN (${some})` : sql`ctid = ANY(ARRAY(${some} FOR UPDATE))`;
  return tx.$executeRaw`DELETE FROM ${quote(table)} WHERE ${chosen}`;
}
