import { empty, type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import type { Database } from './database.ts';

/** Ends a `SELECT` whose rows must not change before the commit. SQLite's one writer needs nothing. */
export function holdingRows(db: Database): Sql {
  return db.provider === 'postgresql' ? sql`FOR SHARE` : empty;
}
