import { type Actor, requireAccess, requireOwner, requireUnlocked } from '../access/actor.ts';
import { SECOND, within } from '../clock.ts';
import type { GuardedWrite } from '../db/database.ts';
import { isDatabaseUnavailable } from '../db/failures.ts';
import { type Page, type PageRequest, pageByKey } from '../db/paging.ts';
import { messageOf, notFound } from '../errors.ts';
import {
  type Ending,
  JobInterrupted,
  type JobOutcome,
  jobOfRecord,
  type Progress,
  type QueueJob,
} from '../queue/job.ts';
import type { QueueParts } from '../queue/job-queue.ts';
import { type ErasureParts, emptyAccount } from './empty-account.ts';
import { type Inventory, reclaimedOf, type Survey, surveyRows, surveyStores, takeInventory } from './inventory.ts';
import { type PurgeOrder, PurgeQueue } from './purge-queue.ts';
import { LEASE_LOST, type PurgeRecords, type PurgeReport } from './purge-records.ts';

/** How long a failed purge may spend on listing what is left, during which its account stays locked. */
const FINAL_SURVEY_MS = 10 * SECOND;

/** Accepts, runs and reports on purges. A purge's state is in its stored record, and the queue only orders them. */
export class PurgeService {
  readonly queue: PurgeQueue<Inventory>;
  /** The attempt that this server is running, by job id. */
  private readonly attempts = new Map<string, number>();

  constructor(
    private readonly records: PurgeRecords,
    private readonly erasure: ErasureParts,
    private readonly queueParts: QueueParts,
    leaseMs: number,
  ) {
    this.queue = new PurgeQueue(
      {
        run: (order, progress, signal) => this.run(order, progress, signal),
        release: (order, outcome) => this.settle(order, outcome),
        renewLease: (order) => records.renew(order),
        requeueStrays: () => this.requeueStrays(),
        recall: (id) => this.recall(id),
        recallFinished: async (count, accountId) =>
          (await records.finished(count, accountId)).map((record) => jobOfRecord('purge', record)),
        leaseMs,
      },
      queueParts,
    );
  }

  async purgeAccount(actor: Actor, accountId: string): Promise<QueueJob> {
    requireOwner(actor, accountId);
    const isRepeat =
      actor.kind === 'account' && (await this.records.live()).some((live) => live.accountId === accountId);
    if (!isRepeat) requireUnlocked(actor);
    const accepted = jobOfRecord('purge', await this.records.accept(actor, accountId, this.queue.nextJobId()));
    // The purge is accepted whatever happens now: if it does not reach the line, it is picked up as a stray.
    const queued = await this.enqueue(accepted).catch((error: unknown) => {
      this.queueParts.logger.warn({ err: error, jobId: accepted.id }, 'An accepted purge could not be queued yet');
    });
    return queued?.id === accepted.id ? queued : accepted;
  }

  async preview(actor: Actor, accountId: string): Promise<Inventory> {
    requireAccess(actor, accountId);
    if (!(await this.erasure.db.read.account.count({ where: { id: accountId } }))) throw notFound('account', accountId);
    return takeInventory(this.erasure, accountId);
  }

  async report(id: string): Promise<PurgeReport | null> {
    const record = await this.erasure.db.read.purgeRecord.findUnique({ where: { id }, select: { report: true } });
    return (record?.report ?? null) as PurgeReport | null;
  }

  async dismiss(actor: Actor, id: string): Promise<QueueJob> {
    return jobOfRecord('purge', await this.records.dismiss(actor, id));
  }

  async dismissedAt(id: string): Promise<Date | null> {
    const record = await this.erasure.db.read.purgeRecord.findUnique({ where: { id }, select: { dismissedAt: true } });
    return record?.dismissedAt ?? null;
  }

  /** Every purge ever accepted, newest first. */
  history(accountId: string | undefined, request: PageRequest): Promise<Page<QueueJob>> {
    return pageByKey(request, {
      name: 'purges',
      keyOf: (job) => job.id,
      fetch: async (after, take) => {
        const where = { accountId, id: { lt: after } };
        const records = await this.erasure.db.read.purgeRecord.findMany({ where, orderBy: { id: 'desc' }, take });
        return records.map((record) => jobOfRecord('purge', record));
      },
    });
  }

  /** Call before the port opens: no lease is left to a dead process, and no accepted purge is dropped. */
  async releaseStalePurgeLeases(): Promise<void> {
    await this.records.deleteUnownedLeases();
    for (const record of await this.records.live()) await this.records.renew(jobOfRecord('purge', record));
    await this.requeueStrays();
  }

  async stop(): Promise<void> {
    await this.queue.stop();
    for (const [id, attempt] of this.attempts) await this.records.noteShutdown(id, attempt);
  }

  private async requeueStrays(): Promise<void> {
    const accepted = await this.records.live();
    if (accepted.length === 0) return;
    const inLine = new Set((await this.queueParts.driver.line()).map(({ order }) => order.id));
    for (const record of accepted.filter(({ id }) => !inLine.has(id))) {
      const job = jobOfRecord('purge', record);
      this.attempts.delete(job.id);
      if (await this.records.renew(job)) await this.enqueue(job);
      else await this.queue.fail(job, LEASE_LOST);
    }
  }

  private enqueue({ subject, id, queuedAt }: QueueJob): Promise<QueueJob> {
    return this.queue.enqueue(subject, id, queuedAt);
  }

  private async recall(id: string): Promise<QueueJob | undefined> {
    const record = await this.erasure.db.read.purgeRecord.findUnique({ where: { id } });
    return record ? jobOfRecord('purge', record) : undefined;
  }

  private async run(order: PurgeOrder, progress: Progress, signal: AbortSignal): Promise<Inventory> {
    const { id, subject: accountId } = order;
    try {
      this.attempts.delete(id);
      const { attempt, found } = await this.records.begin(order);
      this.attempts.set(id, attempt);
      const write: GuardedWrite = (work) => this.records.writeUnderLease(order, attempt, work);

      let seen = 0;
      const inventory = await takeInventory(this.erasure, accountId, () => {
        signal.throwIfAborted();
        progress.report('surveying', ++seen, seen);
      });
      if (!found) await write((tx) => tx.purgeRecord.update({ where: { id }, data: { found: inventory as object } }));
      await emptyAccount(this.erasure, { accountId, write, progress, signal }, inventory);
      return (found as Inventory | null) ?? inventory;
    } catch (error) {
      throw isDatabaseUnavailable(error) ? new JobInterrupted('The database went away.') : error;
    }
  }

  private async settle(order: PurgeOrder, outcome: JobOutcome<Inventory>): Promise<Ending> {
    try {
      const result =
        outcome.state === 'DONE'
          ? { found: outcome.report, reclaimed: outcome.report, storesStillOnDisk: [] }
          : await this.surveyFailure(order);
      const ending = await this.records.finish(order, this.attempts.get(order.id), outcome, result);
      this.attempts.delete(order.id);
      return ending;
    } catch (error) {
      // Until its record says so the purge has not ended, and it will be picked up as a stray.
      throw error instanceof JobInterrupted
        ? error
        : new JobInterrupted(`Its ending could not be stored: ${messageOf(error)}`);
    }
  }

  /** Undefined if not even the rows can say in time, which must not keep the account locked. */
  private surveyFailure({ id, subject }: PurgeOrder): Promise<Omit<PurgeReport, 'gateReleased'> | undefined> {
    const { clock, logger } = this.queueParts;
    const attempt = <T>(survey: Promise<T>): Promise<T | undefined> =>
      within(clock, FINAL_SURVEY_MS, survey).catch((error: unknown) => {
        logger.warn({ err: error, jobId: id }, 'What a failed purge left could not be surveyed');
        return undefined;
      });
    const report = async (survey: Survey): Promise<Omit<PurgeReport, 'gateReleased'>> => {
      const record = await this.erasure.db.read.purgeRecord.findUnique({ where: { id } });
      const recorded = (record?.found as Inventory | null | undefined) ?? undefined;
      const { left, stores } = await survey(this.erasure, subject, recorded);
      const found = recorded ?? left;
      return { found, reclaimed: reclaimedOf(found, left), storesStillOnDisk: stores };
    };
    return attempt(report(surveyStores)).then((surveyed) => surveyed ?? attempt(report(surveyRows)));
  }
}
