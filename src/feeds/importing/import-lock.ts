import type { Database, LockMode, Transaction } from '../../db/database.ts';
import { newId } from '../../ids.ts';

/** Waits for the batches that are being stored in the account, and holds back others. */
export function lockImports(
  db: Database,
  tx: Transaction,
  accountId: string,
  mode: LockMode = 'exclusive',
): Promise<void> {
  return db.lock(tx, `import:${accountId}`, mode);
}

/**
 * Imports into one account take turns, or two could each store the same job. But the batches of one import may overlap:
 * it claims the account under the exclusive lock, and needs only the shared one for as long as that claim stands.
 */
export class ImportLock {
  private readonly importId = newId();
  private hasClaimed = false;

  constructor(
    private readonly db: Database,
    private readonly accountId: string,
  ) {}

  /** False if another import has had a turn since. Then nothing may be written, and a new transaction is needed. */
  async take(tx: Transaction): Promise<boolean> {
    const { db, accountId, importId } = this;
    if (this.hasClaimed) {
      await lockImports(db, tx, accountId, 'shared');
      this.hasClaimed = (await tx.account.count({ where: { id: accountId, importId } })) > 0;
      return this.hasClaimed;
    }
    await lockImports(db, tx, accountId);
    await tx.account.updateMany({ where: { id: accountId }, data: { importId } });
    this.hasClaimed = true;
    return true;
  }
}
