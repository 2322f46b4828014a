import { z } from 'zod';
import { type Actor, reaches, requireOwner } from '../access/actor.ts';
import type { AuditLog } from '../access/audit-log.ts';
import { enforce, needs } from '../access/rules.ts';
import type { Database } from '../db/database.ts';
import { notFound, parseInput } from '../errors.ts';
import { isFinished, type QueueJob } from '../queue/job.ts';
import type { JobQueue } from '../queue/job-queue.ts';
import { requiredText } from '../text.ts';

export type LaneName = 'purge' | 'gc';
export type Lane = JobQueue<unknown>;

const cancelInput = z.object({ reason: requiredText(500) });

/** Both lanes as callers see them: a job's subject is an account, and each account sees its own. */
export class Lanes {
  constructor(
    readonly queues: Record<LaneName, Lane>,
    private readonly db: Database,
    private readonly audit: AuditLog,
  ) {}

  async status(actor: Actor, lane: LaneName, id: string): Promise<QueueJob | null> {
    const job = await this.queues[lane].get(id);
    if (job) requireOwner(actor, job.subject);
    return job ?? null;
  }

  /** A job of either lane. */
  async require(actor: Actor, id: string): Promise<QueueJob> {
    // The lane that already holds the job answers without asking the database.
    const [first, second] = this.queues.gc.holds(id) ? (['gc', 'purge'] as const) : (['purge', 'gc'] as const);
    const job = (await this.status(actor, first, id)) ?? (await this.status(actor, second, id));
    if (!job) throw notFound('queue job', id);
    return job;
  }

  laneOf(job: QueueJob): Lane {
    return this.queues[job.kind as LaneName];
  }

  visible(actor: Actor, jobs: QueueJob[]): QueueJob[] {
    return jobs.filter(({ subject }) => reaches(actor, subject));
  }

  async cancel(actor: Actor, id: string, input: { reason: string }): Promise<QueueJob> {
    const { reason } = parseInput(cancelInput, input);
    const job = await this.require(actor, id);
    enforce(actor, needs(job.kind === 'purge' ? 'ERASE' : 'FILES'));
    if (isFinished(job)) return job;
    await this.db.write((tx) =>
      this.audit.record(tx, actor, {
        action: `${job.kind}.cancelled`,
        accountId: job.subject,
        subjectId: id,
        detail: reason,
      }),
    );
    return this.laneOf(job).cancel(job, reason);
  }
}
