import type { Actor } from '../access/actor.ts';
import type { AuditLog } from '../access/audit-log.ts';
import type { AccountGates } from '../access/gates.ts';
import type { Clock } from '../clock.ts';
import type { JobPosting } from '../db/models.ts';
import { badField, notFound } from '../errors.ts';
import { auditedJob } from './audited.ts';
import type { PostingService } from './posting-service.ts';
import type { PostingStore } from './store/posting-store.ts';

interface FeaturingParts {
  gates: AccountGates;
  store: PostingStore;
  postings: PostingService;
  audit: AuditLog;
  clock: Clock;
}

export class Featuring {
  constructor(private readonly parts: FeaturingParts) {}

  /** Puts a posting first in its lists until that time. Null ends it. */
  async set(actor: Actor, id: string, featuredUntil: Date | null): Promise<JobPosting> {
    const { gates, store, postings, audit, clock } = this.parts;
    const { accountId } = await postings.stored(actor, id);
    if (featuredUntil && featuredUntil <= clock.now()) throw badField('until', 'has passed. Choose a later date');
    return gates.writeNow(accountId, async (tx) => {
      const [posting] = await store.edit(tx, [id], (stored) => ({ ...stored, featuredUntil }));
      if (!posting) throw notFound('job', id);
      const action = featuredUntil ? 'job.featured' : 'job.unfeatured';
      await audit.record(
        tx,
        actor,
        auditedJob(action, posting, featuredUntil && `until ${featuredUntil.toISOString()}`),
      );
      return posting;
    });
  }
}
