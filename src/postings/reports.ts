import { sqltag as sql } from '@prisma/client/runtime/client';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { z } from 'zod';
import type { Actor } from '../access/actor.ts';
import type { AuditLog } from '../access/audit-log.ts';
import type { AccountGates } from '../access/gates.ts';
import { type Clock, SECOND } from '../clock.ts';
import type { Database } from '../db/database.ts';
import type { JobReport } from '../db/models.ts';
import { type Page, type PageRequest, pageByKey } from '../db/paging.ts';
import { badInput, ClientError, notFound, parseInput } from '../errors.ts';
import { isId, newId } from '../ids.ts';
import { storableText } from '../text.ts';
import type { PostingStore } from './store/posting-store.ts';
import type { RecheckService } from './validity/recheck.ts';

export const REPORT_REASONS = ['NO_LONGER_OPEN', 'SPAM', 'SCAM', 'INCORRECT', 'OTHER'] as const;
export type ReportReason = (typeof REPORT_REASONS)[number];

export interface NewReport {
  jobId: string;
  reason: ReportReason;
  message?: string | null;
}

export interface ReportFilter {
  isHandled?: boolean | null;
  jobId?: string | null;
}

export const MAX_REPORTS_AT_ONCE = 500;
export const REPORTS_PER_CLIENT = 10;
const RATE_WINDOW_SECONDS = 60;

const reportInput = z.object({ message: storableText(2000).nullish() });

/** Visitors' complaints about postings. */
export class ReportService {
  private readonly limiter = new RateLimiterMemory({ points: REPORTS_PER_CLIENT, duration: RATE_WINDOW_SECONDS });

  constructor(
    private readonly db: Database,
    private readonly gates: AccountGates,
    private readonly store: PostingStore,
    private readonly rechecks: RecheckService,
    private readonly audit: AuditLog,
    private readonly clock: Clock,
  ) {}

  /** `client` is who the rate limit counts it against. The admin has none. */
  async create({ jobId, reason, ...input }: NewReport, client?: string): Promise<JobReport> {
    if (client !== undefined) await this.countAgainst(client);
    const { message } = parseInput(reportInput, input);
    const posting = await this.store.byId(jobId);
    if (!posting) throw notFound('job', jobId);
    const { accountId, title: jobTitle } = posting;
    // A suspended account's postings are still served, so they can be reported. Finding the posting again under
    // the account's lock keeps a report from landing after a purge has passed.
    const report = await this.gates.writeLocked(accountId, 'shared', async (tx) => {
      if (!(await this.store.count(sql`"id" = ${jobId}`, tx))) throw notFound('job', jobId);
      const data = {
        id: newId(),
        postingId: jobId,
        accountId,
        reason,
        message: message || null,
        jobTitle,
        createdAt: this.clock.now(),
      };
      return tx.jobReport.create({ data });
    });
    if (reason === 'NO_LONGER_OPEN') this.rechecks.afterReport(posting);
    return report;
  }

  /** Marks a report handled, or opens it again. */
  async setHandled(actor: Actor, id: string, isHandled: boolean): Promise<JobReport> {
    await this.setManyHandled(actor, [id], isHandled);
    const report = await this.db.read.jobReport.findUnique({ where: { id } });
    if (!report) throw notFound('report', id);
    return report;
  }

  /** Returns how many it changed. */
  setManyHandled(actor: Actor, ids: readonly string[], isHandled: boolean): Promise<number> {
    if (ids.length > MAX_REPORTS_AT_ONCE) throw badInput(`ids: must have at most ${MAX_REPORTS_AT_ONCE} entries`);
    const action = isHandled ? 'report.handled' : 'report.reopened';
    return this.db.write(async (tx) => {
      const changed = await tx.jobReport.updateManyAndReturn({
        where: { id: { in: ids.filter(isId) }, handledAt: isHandled ? null : { not: null } },
        data: { handledAt: isHandled ? this.clock.now() : null },
        select: { id: true, accountId: true },
      });
      await this.audit.record(
        tx,
        actor,
        changed.map(({ id, accountId }) => ({ action, accountId, subjectId: id })),
      );
      return changed.length;
    });
  }

  list({ isHandled, jobId }: ReportFilter, request: PageRequest): Promise<Page<JobReport>> {
    const handledAt = isHandled == null ? undefined : isHandled ? { not: null } : null;
    return pageByKey(request, {
      name: 'reports',
      keyOf: (report) => report.id,
      fetch: (after, take) =>
        this.db.read.jobReport.findMany({
          where: { handledAt, postingId: jobId ?? undefined, id: { lt: after } },
          orderBy: { id: 'desc' },
          take,
        }),
    });
  }

  /** Deletes one batch of the reports that were handled before `cutoff`, and returns its size. */
  deleteHandledBefore(cutoff: Date): Promise<number> {
    return this.db.write((tx) => this.db.deleteSome(tx, 'JobReport', sql`"handledAt" < ${cutoff}`));
  }

  private async countAgainst(client: string): Promise<void> {
    const { consumedPoints, msBeforeNext } = await this.limiter.penalty(client);
    if (consumedPoints <= REPORTS_PER_CLIENT) return;
    const retryAfterSeconds = Math.ceil(msBeforeNext / SECOND);
    throw new ClientError('RATE_LIMITED', `Too many reports. Try again in ${retryAfterSeconds} s.`, {
      retryAfterSeconds,
    });
  }
}
