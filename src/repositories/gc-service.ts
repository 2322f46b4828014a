import { sqltag as sql } from '@prisma/client/runtime/client';
import { type Actor, requireAccess } from '../access/actor.ts';
import { addMs, HOUR } from '../clock.ts';
import type { Transaction } from '../db/database.ts';
import { notFound } from '../errors.ts';
import type { EventLog } from '../events/event-log.ts';
import { type JobOutcome, jobOfRecord, type Order, type QueueJob } from '../queue/job.ts';
import { JobQueue, type QueueParts } from '../queue/job-queue.ts';
import type { ScheduledJob } from '../scheduler/scheduler.ts';
import { collectGarbage, type GcParts, type GcReport } from './gc.ts';
import { ROUTINE_GC_MS } from './gc-schedule.ts';

const RETRY_AFTER_FAILURE_MS = HOUR;
const ACCOUNTS_PER_TICK = 500;

/** The gc lane, and the scheduled job that feeds it the accounts that need it. */
export class GcService implements ScheduledJob {
  readonly name = 'gc';
  readonly queue: JobQueue<GcReport>;

  constructor(
    private readonly parts: GcParts,
    private readonly events: EventLog,
    queueParts: QueueParts,
  ) {
    this.queue = new JobQueue(
      {
        name: 'gc',
        run: (order, progress, signal) => collectGarbage(parts, order.subject, progress, signal),
        settle: (order, outcome) => this.settle(order, outcome),
        recall: (id) => this.recall(id),
        recallFinished: (count, accountId) => this.recallFinished(count, accountId),
      },
      queueParts,
    );
  }

  async runGc(actor: Actor, accountId: string): Promise<QueueJob> {
    requireAccess(actor, accountId);
    const [account] = await this.parts.db.select(sql`SELECT 1 FROM "Account" WHERE "id" = ${accountId}`);
    if (!account) throw notFound('account', accountId);
    return this.queue.enqueue(accountId);
  }

  async run(): Promise<void> {
    const { db, clock } = this.parts;
    const due = await db.read.account.findMany({
      where: { gcDueAt: { lte: clock.now() } },
      orderBy: { gcDueAt: 'asc' },
      take: ACCOUNTS_PER_TICK,
    });
    for (const { id } of due) await this.queue.enqueue(id);
  }

  async report(id: string): Promise<GcReport | null> {
    const record = await this.parts.db.read.gcRecord.findUnique({ where: { id }, select: { report: true } });
    return (record?.report ?? null) as GcReport | null;
  }

  private async recall(id: string): Promise<QueueJob | undefined> {
    const record = await this.parts.db.read.gcRecord.findUnique({ where: { id } });
    return record ? jobOfRecord('gc', record) : undefined;
  }

  private async recallFinished(take: number, accountId?: string): Promise<QueueJob[]> {
    const { gcRecord } = this.parts.db.read;
    const records = await gcRecord.findMany({ where: { accountId }, orderBy: { finishedAt: 'desc' }, take });
    return records.map((record) => jobOfRecord('gc', record));
  }

  private settle({ id, subject: accountId, queuedAt }: Order, outcome: JobOutcome<GcReport>): Promise<undefined> {
    const { gates, clock } = this.parts;
    const { state } = outcome;
    const report = state === 'DONE' ? (outcome.report as object) : undefined;
    const error = state === 'FAILED' ? outcome.error : null;
    // Exclusive, so that no write's garbage is missed between working out the next due time and storing it.
    return gates.writeLocked(accountId, 'exclusive', async (tx) => {
      const data = { accountId, state, report, error, requestedAt: new Date(queuedAt), finishedAt: clock.now() };
      await tx.gcRecord.upsert({ where: { id }, create: { id, ...data }, update: data });
      const gcDueAt = state === 'DONE' ? await this.nextDue(tx, accountId) : addMs(clock.now(), RETRY_AFTER_FAILURE_MS);
      await tx.account.updateMany({ where: { id: accountId }, data: { gcDueAt } });
      this.events.append(tx, [
        { type: 'gc.finished', accountId, subjectId: id, data: { id, accountId, state, error } },
      ]);
      return undefined;
    });
  }

  private async nextDue(tx: Transaction, accountId: string): Promise<Date | null> {
    const { clock, windows } = this.parts;
    const [row] = await tx.$queryRaw<
      { repositories: number | bigint; deletedAt: Date | number | null; releasedAt: Date | number | null }[]
    >`
      SELECT count(*) AS "repositories", min("deletedAt") AS "deletedAt", min((
        SELECT min("releasedAt") FROM "Content" WHERE "repositoryId" = "Repository"."id" AND "releasedAt" IS NOT NULL
      )) AS "releasedAt" FROM "Repository" WHERE "accountId" = ${accountId}`;
    if (!row || Number(row.repositories) === 0) return null;
    const after = (time: Date | number | null, ms: number): number => (time === null ? Infinity : Number(time) + ms);
    return new Date(
      Math.min(
        after(clock.now(), ROUTINE_GC_MS),
        after(row.deletedAt, windows.restoreMs),
        after(row.releasedAt, windows.graceMs),
      ),
    );
  }
}
