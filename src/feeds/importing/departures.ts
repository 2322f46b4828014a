import { DbNull, sqltag as sql } from '@prisma/client/runtime/client';
import { addMs, type Clock, DAY } from '../../clock.ts';
import { type Columns, rowDecoder } from '../../db/columns.ts';
import type { Database, Transaction } from '../../db/database.ts';
import type { Departure } from '../../db/models.ts';
import { editedFieldsOf } from '../../postings/edits.ts';
import type { Removal, RemovalReason } from '../../postings/remover.ts';
import type { PostingStore } from '../../postings/store/posting-store.ts';
import { hasKey, type KeyColumn } from './key-lookup.ts';

const COLUMNS: Columns<Departure> = {
  postingId: 'text',
  accountId: 'text',
  importKey: 'text',
  sourceKey: 'text',
  contentHash: 'text',
  sourcePage: 'text',
  revision: 'int',
  reason: 'text',
  removedAt: 'date',
  checkDueAt: 'date',
};
const decode = rowDecoder(COLUMNS);

/** A closing date that was set by hand ends a job as deleting it does, whatever date its feed goes on giving. */
function reasonOf({ posting, reason }: Removal): RemovalReason {
  return reason === 'EXPIRED' && editedFieldsOf(posting).includes('EXPIRES_AT') ? 'DELETED' : reason;
}

/**
 * A departure is what imports remember of a removed posting, so that a file which still lists it does not bring it
 * back.
 */
export class Departures {
  constructor(
    private readonly db: Database,
    private readonly store: PostingStore,
    private readonly clock: Clock,
  ) {}

  async record(tx: Transaction, removals: readonly Removal[]): Promise<void> {
    const removedAt = this.clock.now();
    const departures = removals
      .filter(({ posting, reason }) => reason !== 'PURGED' && (posting.importKey ?? posting.sourceKey))
      .map((removal) => {
        const { posting } = removal;
        return { ...posting, postingId: posting.id, reason: reasonOf(removal), removedAt, checkDueAt: removedAt };
      });
    // A relisted posting has left one before.
    await this.forget(
      tx,
      departures.map(({ postingId }) => postingId),
    );
    await this.db.insertMany(tx, 'Departure', COLUMNS, departures);
  }

  async hasAny(accountId: string): Promise<boolean> {
    return (await this.db.select(sql`SELECT 1 FROM "Departure" WHERE "accountId" = ${accountId} LIMIT 1`)).length > 0;
  }

  async find(accountId: string, column: Exclude<KeyColumn, 'applyKey'>, keys: readonly string[]): Promise<Departure[]> {
    if (keys.length === 0) return [];
    const rows = await this.db.select(sql`SELECT * FROM "Departure" WHERE ${hasKey(this.db, accountId, column, keys)}`);
    if (rows.length === 0) return [];
    const departures = rows.map(decode).sort((a, b) => a.removedAt.getTime() - b.removedAt.getTime());
    const ids = departures.map(({ postingId }) => postingId);
    const relisted = await this.store.selectColumns(['id'], sql`WHERE ${this.db.isOneOf('id', ids)}`);
    const relistedIds = new Set(relisted.map(({ id }) => id));
    return departures.filter(({ postingId }) => !relistedIds.has(postingId));
  }

  async forget(tx: Transaction, postingIds: readonly string[]): Promise<void> {
    if (postingIds.length > 0)
      await tx.$executeRaw`DELETE FROM "Departure" WHERE ${this.db.isOneOf('postingId', postingIds)}`;
  }

  /** The postings are back under their ids, so the removal log must stop answering for them. */
  async markReturned(tx: Transaction, postingIds: string[]): Promise<void> {
    if (postingIds.length === 0) return;
    await this.forget(tx, postingIds);
    await tx.jobRemoval.updateMany({
      where: { postingId: { in: postingIds }, relistedAt: null },
      data: { relistedAt: this.clock.now(), copy: DbNull },
    });
  }

  /** The longer a job has been dead, the less often its source is asked: daily in the end. */
  async postponeChecks(departures: readonly Departure[], leastMs: number): Promise<void> {
    if (departures.length === 0) return;
    const now = this.clock.now();
    const postponed = departures.map(({ postingId, removedAt }) => {
      const deadMs = now.getTime() - removedAt.getTime();
      return { postingId, checkDueAt: addMs(now, Math.max(leastMs, Math.min(DAY, Math.floor(deadMs / 2)))) };
    });
    const incoming = this.db.rowSet({ postingId: 'text', checkDueAt: 'date' }, postponed);
    await this.db.write(
      (tx) => tx.$executeRaw`UPDATE "Departure" SET "checkDueAt" = incoming."checkDueAt" FROM ${incoming}
        WHERE "Departure"."postingId" = incoming."postingId"`,
    );
  }
}
