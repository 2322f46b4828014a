import type { Clock } from '../clock.ts';
import type { Database, Transaction } from '../db/database.ts';
import type { AuditEntry } from '../db/models.ts';
import { type Page, type PageRequest, pageByKey } from '../db/paging.ts';
import { newId } from '../ids.ts';
import type { Actor } from './actor.ts';

export interface AuditedAction {
  /** A dotted name such as `account.suspended`. */
  action: string;
  accountId?: string | null;
  subjectId?: string;
}

export class AuditLog {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  async record(tx: Transaction, actor: Actor, entry: AuditedAction): Promise<void> {
    const who = actor.kind === 'account' ? `token:${actor.tokenId}` : actor.kind;
    await tx.auditEntry.createMany({ data: { ...entry, id: newId(), actor: who, createdAt: this.clock.now() } });
  }

  list(accountId: string | undefined, request: PageRequest): Promise<Page<AuditEntry>> {
    return pageByKey(request, {
      name: 'audit',
      keyOf: (entry) => entry.id,
      fetch: (after, take) =>
        this.db.read.auditEntry.findMany({ where: { accountId, id: { lt: after } }, orderBy: { id: 'desc' }, take }),
    });
  }
}
