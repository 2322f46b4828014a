import type { Clock } from '../clock.ts';
import type { Database, Transaction } from '../db/database.ts';
import type { AuditEntry } from '../db/models.ts';
import { type Page, type PageRequest, pageByKey } from '../db/paging.ts';
import { newId } from '../ids.ts';
import type { Actor } from './actor.ts';

/**
 * A purge of `accountId` clears `subjectName` and `detail`. Nothing else does, so neither may hold a file's path or
 * anything else that names an applicant.
 */
export interface AuditedAction {
  /** A dotted name such as `account.suspended`. */
  action: string;
  accountId?: string | null;
  subjectId?: string;
  /** What the subject was called at the time, such as a posting's title. */
  subjectName?: string | null;
  /** A few words more, such as the reason or the fields that changed. */
  detail?: string | null;
  fileMark?: string;
  /** Leaves out the name of an account's token, where a purge is about to clear it. */
  tokenName?: null;
}

export interface AuditFilter {
  accountId?: string;
  subjectId?: string;
  actor?: string;
  /** An action, or the part of its name before the dot. */
  action?: string;
}

function whoIs(actor: Actor): Pick<AuditEntry, 'actor'> & Partial<AuditEntry> {
  if (actor.kind === 'account') return { actor: `token:${actor.tokenId}`, tokenName: actor.name };
  if (actor.kind === 'staff') return { actor: `staff:${actor.tokenId}`, staffName: actor.name };
  return { actor: actor.kind };
}

export class AuditLog {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  /** Call it in the transaction of the change. A list, as for a batch of postings, is written in one statement. */
  async record(tx: Transaction, actor: Actor, done: AuditedAction | readonly AuditedAction[]): Promise<void> {
    const stamp = { ...whoIs(actor), createdAt: this.clock.now() };
    await tx.auditEntry.createMany({ data: [done].flat().map((entry) => ({ ...stamp, ...entry, id: newId() })) });
  }

  list({ action, ...ids }: AuditFilter, request: PageRequest): Promise<Page<AuditEntry>> {
    // A slash is the character after a dot.
    const where = { ...ids, action: action?.includes('.') ? action : action && { gt: `${action}.`, lt: `${action}/` } };
    return pageByKey(request, {
      name: 'audit',
      keyOf: (entry) => entry.id,
      fetch: (after, take) =>
        this.db.read.auditEntry.findMany({ where: { ...where, id: { lt: after } }, orderBy: { id: 'desc' }, take }),
    });
  }
}
