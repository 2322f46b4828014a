import type { Actor } from '../access/actor.ts';
import type { AuditLog } from '../access/audit-log.ts';
import type { AccountGates } from '../access/gates.ts';
import type { Clock } from '../clock.ts';
import type { Database, Transaction } from '../db/database.ts';
import type { PurgeRecord } from '../db/models.ts';
import { ClientError, notFound } from '../errors.ts';
import type { EventLog } from '../events/event-log.ts';
import { isId } from '../ids.ts';
import { type Ending, JobInterrupted } from '../queue/job.ts';
import type { Inventory } from './inventory.ts';
import type { PurgeOrder } from './purge-queue.ts';

export interface PurgeReport {
  found: Inventory;
  reclaimed: Inventory;
  storesStillOnDisk: string[];
  gateReleased: boolean;
}

interface RecordParts {
  db: Database;
  gates: AccountGates;
  audit: AuditLog;
  events: EventLog;
  clock: Clock;
  leaseMs: number;
}

export const MAX_CRASHES = 3;
export const LEASE_LOST = 'The purge lost its lease, so the account may have been written to since. Request it again.';

/** A purge's record and its lease, which change together and under the account's exclusive lock. */
export class PurgeRecords {
  constructor(private readonly parts: RecordParts) {}

  /** Commits the gate and the record under `id`. If the account has a live purge, returns that and takes no gate. */
  accept(actor: Actor, accountId: string, id: string): Promise<PurgeRecord> {
    const { gates, audit, clock, leaseMs } = this.parts;
    return this.writeExclusively(accountId, async (tx) => {
      // A repeated call raises the epoch too, since a write may have begun while the live purge's lease had lapsed.
      const { count } = await tx.account.updateMany({ where: { id: accountId }, data: { epoch: { increment: 1 } } });
      if (count === 0) throw notFound('account', accountId);
      const live = await tx.purgeRecord.findFirst({ where: { accountId, finishedAt: null } });
      if (live && (await gates.renew(tx, accountId, live.id, leaseMs))) return live;
      // That purge has lost its lease and would miss what was written since, so it fails and a new one starts.
      if (live) await this.end(tx, live, { state: 'FAILED', error: LEASE_LOST });
      await gates.put(tx, { accountId, heldBy: id, reason: 'The account is being purged.' }, leaseMs);
      await audit.record(tx, actor, { action: 'account.purged', accountId, subjectId: id, tokenName: null });
      return tx.purgeRecord.create({ data: { id, accountId, state: 'QUEUED', requestedAt: clock.now() } });
    });
  }

  /** Starts a new attempt, which shuts out any earlier one that is still running somewhere. */
  begin(order: PurgeOrder): Promise<PurgeRecord> {
    return this.locked(order, async (tx, record) => {
      if (record.finishedAt) throw new Error('The purge has already ended.');
      if (record.attempt - record.shutdowns >= MAX_CRASHES)
        throw new Error(`The server crashed ${MAX_CRASHES} times during this purge.`);
      if (!(await this.renewIn(tx, order))) throw new Error(LEASE_LOST);
      return tx.purgeRecord.update({ where: { id: order.id }, data: { state: 'RUNNING', attempt: { increment: 1 } } });
    });
  }

  /** A transaction that commits only while this attempt holds the lease, and renews it. */
  writeUnderLease<T>(order: PurgeOrder, attempt: number, work: (tx: Transaction) => Promise<T>): Promise<T> {
    return this.locked(order, async (tx, record) => {
      refuseIfSuperseded(record, attempt);
      if (!(await this.renewIn(tx, order))) throw new Error(LEASE_LOST);
      return work(tx);
    });
  }

  /** False if the lease's row is gone. */
  renew(order: PurgeOrder): Promise<boolean> {
    return this.writeExclusively(order.subject, (tx) => this.renewIn(tx, order));
  }

  /** Stores the proof and gives the gate back. The first ending stands, and is returned. */
  finish(
    order: PurgeOrder,
    attempt: number | undefined,
    ending: Ending,
    result: Omit<PurgeReport, 'gateReleased'> | undefined,
  ): Promise<Ending> {
    return this.locked(order, async (tx, record): Promise<Ending> => {
      if (!record.finishedAt && attempt !== undefined) refuseIfSuperseded(record, attempt);
      if (result && !record.report) {
        const report = { ...result, gateReleased: true } satisfies PurgeReport as object;
        await tx.purgeRecord.update({ where: { id: order.id }, data: { report } });
      }
      if (record.finishedAt)
        return record.error === null ? { state: 'DONE' } : { state: 'FAILED', error: record.error };
      await this.end(tx, record, ending);
      return ending;
    });
  }

  async noteShutdown(id: string, attempt: number): Promise<void> {
    await this.parts.db.write(
      (tx) => tx.purgeRecord.updateMany({ where: { id, attempt }, data: { shutdowns: { increment: 1 } } }),
      'erase',
    );
  }

  /** Oldest first. */
  live(): Promise<PurgeRecord[]> {
    return this.parts.db.read.purgeRecord.findMany({
      where: { state: { in: ['QUEUED', 'RUNNING'] } },
      orderBy: { id: 'asc' },
    });
  }

  /** The latest that have ended, of one account or of all. */
  finished(take: number, accountId?: string): Promise<PurgeRecord[]> {
    const where = { accountId, finishedAt: { not: null } };
    return this.parts.db.read.purgeRecord.findMany({ where, orderBy: { id: 'desc' }, take });
  }

  /** Notes, with an audit entry, that what a failed purge left is to be kept. */
  dismiss(actor: Actor, id: string): Promise<PurgeRecord> {
    const { db, audit, clock } = this.parts;
    return db.write(async (tx) => {
      const record = isId(id) ? await tx.purgeRecord.findUnique({ where: { id } }) : null;
      if (!record) throw notFound('purge', id);
      if (record.state !== 'FAILED')
        throw new ClientError('CONFLICT', 'Only a purge that has failed can be dismissed.');
      const { count } = await tx.purgeRecord.updateMany({
        where: { id, dismissedAt: null },
        data: { dismissedAt: clock.now() },
      });
      if (count > 0)
        await audit.record(tx, actor, { action: 'purge.dismissed', accountId: record.accountId, subjectId: id });
      return record;
    });
  }

  /** A lease and its record are committed together, so one without a live record belongs to no server. */
  async deleteUnownedLeases(): Promise<void> {
    await this.parts.db.write(
      (tx) => tx.$executeRaw`DELETE FROM "Gate" WHERE "deadline" IS NOT NULL
        AND "heldBy" NOT IN (SELECT "id" FROM "PurgeRecord" WHERE "state" IN ('QUEUED', 'RUNNING'))`,
      'erase',
    );
  }

  private async end(tx: Transaction, { id, accountId }: PurgeRecord, ending: Ending): Promise<void> {
    const { gates, events, clock } = this.parts;
    const { state } = ending;
    const error = state === 'FAILED' ? ending.error : null;
    await gates.liftGateHeldBy(tx, accountId, id);
    await tx.purgeRecord.update({ where: { id }, data: { state, error, finishedAt: clock.now() } });
    events.append(tx, [{ type: 'purge.finished', accountId, subjectId: id, data: { id, accountId, state, error } }]);
  }

  private renewIn(tx: Transaction, { id, subject }: PurgeOrder): Promise<boolean> {
    return this.parts.gates.renew(tx, subject, id, this.parts.leaseMs);
  }

  private locked<T>(
    { id, subject }: PurgeOrder,
    work: (tx: Transaction, record: PurgeRecord) => Promise<T>,
  ): Promise<T> {
    return this.writeExclusively(subject, async (tx) =>
      work(tx, await tx.purgeRecord.findUniqueOrThrow({ where: { id } })),
    );
  }

  private writeExclusively<T>(accountId: string, work: (tx: Transaction) => Promise<T>): Promise<T> {
    return this.parts.gates.writeLocked(accountId, 'exclusive', work, 'erase');
  }
}

function refuseIfSuperseded(record: PurgeRecord, attempt: number): void {
  if (record.attempt !== attempt) throw new JobInterrupted('Another server has taken the purge over.');
}
