import type { Database, Transaction } from '../db/database.ts';
import type { Repository } from '../db/models.ts';

/** Takes the lock under which a repository's rows and contents change, and returns the repository as it then is. */
export async function lockRepository(db: Database, tx: Transaction, id: string): Promise<Repository | null> {
  await db.lock(tx, `repository:${id}`, 'exclusive');
  return tx.repository.findUnique({ where: { id } });
}
