import { sqltag as sql } from '@prisma/client/runtime/client';
import { addMs, type Clock, DAY, HOUR } from '../clock.ts';
import { untilDone } from '../db/batches.ts';
import type { Database } from '../db/database.ts';
import type { Logger } from '../logger.ts';
import type { ScheduledJob } from '../scheduler/scheduler.ts';
import type { PostingRemover } from './remover.ts';
import type { ReportService } from './reports.ts';

export const SWEEP_GAP_MS = HOUR;
const POSTING_RETENTION_DAYS = 365;
const PROOF_LIFETIME_MS = 30 * DAY;
const HANDLED_REPORT_RETENTION_MS = 90 * DAY;

/** The janitor: clears postings long past their closing date, whatever their origin, and old handled reports. */
export class JobCleanupService implements ScheduledJob {
  readonly name = 'janitor';
  private readonly stopping = new AbortController();
  private lastStartedAt = -Infinity;
  private sweep: Promise<void> | undefined;

  constructor(
    private readonly db: Database,
    private readonly remover: PostingRemover,
    private readonly clock: Clock,
    private readonly logger: Logger,
    private readonly reports?: Pick<ReportService, 'deleteHandledBefore'>,
  ) {}

  /** Never waits and never throws, and starts at most one sweep an hour, so anyone may call it at any time. */
  triggerCleanup(): void {
    if (this.clock.now().getTime() - this.lastStartedAt < SWEEP_GAP_MS) return;
    this.run().catch((error: unknown) => {
      if (!this.stopping.signal.aborted) this.logger.error({ err: error }, 'The cleanup failed');
    });
  }

  /** Sweeps now, or joins the sweep that is under way, and rejects if that fails. */
  run(signal: AbortSignal = this.stopping.signal): Promise<void> {
    this.lastStartedAt = this.clock.now().getTime();
    this.sweep ??= this.clean(signal).finally(() => {
      this.sweep = undefined;
    });
    return this.sweep;
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.sweep?.catch(() => {});
  }

  private async clean(signal: AbortSignal): Promise<void> {
    const now = this.clock.now();
    // Boards invent closing dates, so a job that its source or its feed has lately vouched for is spared.
    const where = sql`"expiresAt" < ${addMs(now, -POSTING_RETENTION_DAYS * DAY)}
      AND ("vouchedAt" IS NULL OR "vouchedAt" < ${addMs(now, -PROOF_LIFETIME_MS)})`;
    const cause = {
      reason: 'EXPIRED',
      evidence: `Its closing date was over ${POSTING_RETENTION_DAYS} days ago`,
    } as const;
    const postings = await untilDone(
      () => this.db.write((tx) => this.remover.removeSome(tx, { where }, cause)),
      signal,
    );
    const reportCutoff = addMs(now, -HANDLED_REPORT_RETENTION_MS);
    const reports = await untilDone(async () => (await this.reports?.deleteHandledBefore(reportCutoff)) ?? 0, signal);
    this.logger.info({ postings, reports }, 'The cleanup finished');
  }
}
