import { type Actor, listScope, requireAccess } from '../../../access/actor.ts';
import type { AuditLog } from '../../../access/audit-log.ts';
import { enforce, SEE_POSTINGS } from '../../../access/rules.ts';
import { addMs, SECOND, within } from '../../../clock.ts';
import type { Transaction } from '../../../db/database.ts';
import type { ImportRecord } from '../../../db/models.ts';
import { type Page, type PageRequest, pageByKey } from '../../../db/paging.ts';
import { ClientError, notFound } from '../../../errors.ts';
import { HISTORY_RETENTION_MS } from '../../../events/retention.ts';
import { isId } from '../../../ids.ts';
import type { AcceptChange, BulkChanges } from '../../../postings/bulk-changes.ts';
import { lockImports } from '../../../postings/import-lock.ts';
import { authorOf, BOARD } from '../../../postings/publication/intake.ts';
import type { Author } from '../../../postings/publication/ruling.ts';
import type { Removal } from '../../../postings/remover.ts';
import type { ImportState } from './changes.ts';
import { ImportUndo, type UndoParts } from './undo.ts';

interface HistoryParts extends UndoParts {
  audit: AuditLog;
  bulkChanges: BulkChanges;
}

interface Undoing {
  id: string;
  /** Absent from an undo that began before there were rules. */
  author?: Author;
}

const UNDO_WAIT_MS = 25 * SECOND;
const UNDO_STATES: string[] = ['UNDOING', 'UNDONE'] satisfies ImportState[];

/** The uploads of the last 30 days, for their account and the admin to look at and to undo. */
export class ImportHistory {
  private readonly acceptUndo: AcceptChange<Undoing>;

  constructor(private readonly parts: HistoryParts) {
    this.acceptUndo = parts.bulkChanges.define('undo-import', (accountId, { id, author = BOARD }: Undoing, signal) =>
      new ImportUndo(parts, accountId, id, author).run(signal),
    );
  }

  async get(actor: Actor, id: string): Promise<ImportRecord | null> {
    enforce(actor, SEE_POSTINGS);
    const record = isId(id) ? await this.parts.db.read.importRecord.findUnique({ where: { id } }) : null;
    if (record) requireAccess(actor, record.accountId);
    return record;
  }

  async stored(actor: Actor, id: string): Promise<ImportRecord> {
    const record = await this.get(actor, id);
    if (!record) throw notFound('import', id);
    return record;
  }

  list(actor: Actor, requested: string | null | undefined, request: PageRequest): Promise<Page<ImportRecord>> {
    const accountId = listScope(actor, requested);
    return pageByKey(request, {
      name: 'imports',
      keyOf: (record) => record.id,
      fetch: (after, take) =>
        this.parts.db.read.importRecord.findMany({
          where: { accountId, id: { lt: after } },
          orderBy: { id: 'desc' },
          take,
        }),
    });
  }

  /** Null if there is nothing to undo, or it is too late. */
  undoableUntil({ state, created, updated, startedAt }: ImportRecord): Date | null {
    const until = addMs(startedAt, HISTORY_RETENTION_MS);
    const hasEffect = created + updated > 0 && !UNDO_STATES.includes(state);
    return hasEffect && until > this.parts.clock.now() ? until : null;
  }

  /** Also stops an import that is under way. Waits a while for the end, and a longer undo goes on after the reply. */
  async undo(actor: Actor, id: string): Promise<ImportRecord> {
    const { db, gates, audit, clock } = this.parts;
    const { accountId, startedAt } = await this.stored(actor, id);
    if (addMs(startedAt, HISTORY_RETENTION_MS) <= clock.now())
      throw new ClientError('CONFLICT', 'The import is over 30 days old, and can no longer be undone.');
    const finish = await gates.writeNow(accountId, async (tx) => {
      await lockImports(db, tx, accountId);
      const where = { id, state: { notIn: UNDO_STATES } };
      if ((await tx.importRecord.updateMany({ where, data: { state: 'UNDOING' } })).count === 0) return undefined;
      await audit.record(tx, actor, { action: 'import.undone', accountId, subjectId: id });
      return this.acceptUndo(tx, accountId, { id, author: authorOf(actor) });
    });
    if (finish) await within(clock, UNDO_WAIT_MS, finish());
    return this.stored(actor, id);
  }

  /** No copy is kept of a posting that its owner deletes, not even of its earlier text. */
  async forgetDeleted(tx: Transaction, removals: readonly Removal[]): Promise<void> {
    const ids = removals.flatMap(({ posting, reason }) =>
      reason === 'DELETED' && posting.importKey ? posting.id : [],
    );
    if (ids.length === 0) return;
    await tx.$executeRaw`DELETE FROM "ImportChange" WHERE ${this.parts.db.isOneOf('postingId', ids)} AND "revision" IS NOT NULL`;
  }
}
