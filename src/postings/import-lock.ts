import type { Database, Transaction } from '../db/database.ts';

/** Imports into one account take turns by the batch, or two of them could each store the same job. */
export function lockImports(db: Database, tx: Transaction, accountId: string): Promise<void> {
  return db.lock(tx, `import:${accountId}`, 'exclusive');
}
