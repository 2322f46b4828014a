import { DAY } from '../clock.ts';
import type { Transaction } from '../db/database.ts';

/** Every account with a repository gets a gc this often, because a crash can leave files that no row records. */
export const ROUTINE_GC_MS = 7 * DAY;

export interface GcWindows {
  /** How long unreferenced content and abandoned uploads are kept. */
  graceMs: number;
  /** How long a tombstone can be restored. */
  restoreMs: number;
}

/** Makes sure that the account's gc runs once `at` has come. */
export async function gcNoLaterThan(tx: Transaction, accountId: string, at: Date): Promise<void> {
  await tx.account.updateMany({
    where: { id: accountId, OR: [{ gcDueAt: null }, { gcDueAt: { gt: at } }] },
    data: { gcDueAt: at },
  });
}
