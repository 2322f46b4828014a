import { type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import type { Database } from '../../db/database.ts';

export type KeyColumn = 'importKey' | 'sourceKey' | 'applyKey';

/**
 * A condition for an account's rows that have one of these keys. `|| ''` leaves the planner only the key's index:
 * until its statistics catch up with an import, it takes the account for tiny and would read all of it for each batch.
 */
export function hasKey(db: Database, accountId: string, column: KeyColumn, keys: readonly string[]): Sql {
  return sql`${db.isOneOf(column, keys)} AND "accountId" || '' = ${accountId}`;
}
