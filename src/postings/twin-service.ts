import { sqltag as sql } from '@prisma/client/runtime/client';
import type { Actor } from '../access/actor.ts';
import type { AuditLog } from '../access/audit-log.ts';
import type { AccountGates } from '../access/gates.ts';
import { may, SEE_POSTINGS } from '../access/rules.ts';
import type { JobPosting } from '../db/models.ts';
import { notFound } from '../errors.ts';
import { auditedJob } from './audited.ts';
import type { PostingService } from './posting-service.ts';
import type { PostingStore } from './store/posting-store.ts';
import { isParted, twinKeyOf } from './twins.ts';

export const MAX_LISTED_TWINS = 20;

const TWIN_COLUMNS = ['id', 'title', 'sourceUrl', 'foldedAt'] as const;
export type Twin = Pick<JobPosting, (typeof TWIN_COLUMNS)[number]>;

/** Lets an owner see a posting's twins, and say that it is another job after all. */
export class TwinService {
  constructor(
    private readonly gates: AccountGates,
    private readonly store: PostingStore,
    private readonly postings: PostingService,
    private readonly audit: AuditLog,
  ) {}

  /** The shown twin comes first. Null for anyone but the owner and the admin. */
  async of(actor: Actor, { id, accountId, twinKey }: JobPosting): Promise<Twin[] | null> {
    if (!may(actor, SEE_POSTINGS, accountId)) return null;
    const found = await Promise.all(
      [sql`IS NULL`, sql`IS NOT NULL`].map((test) =>
        this.store.selectColumns(
          TWIN_COLUMNS,
          sql`WHERE "twinKey" = ${twinKey} AND "foldedAt" ${test} AND "id" <> ${id} LIMIT ${MAX_LISTED_TWINS}`,
        ),
      ),
    );
    return found.flat().slice(0, MAX_LISTED_TWINS);
  }

  async setParted(actor: Actor, id: string, wantsParted: boolean): Promise<JobPosting> {
    const { accountId } = await this.postings.stored(actor, id);
    return this.gates.writeNow(accountId, async (tx) => {
      const [posting] = await this.store.regroup(tx, [id], (stored) =>
        wantsParted === isParted(stored) ? {} : { twinKey: wantsParted ? id : twinKeyOf(stored) },
      );
      if (!posting) throw notFound('job', id);
      await this.audit.record(tx, actor, auditedJob(wantsParted ? 'job.parted' : 'job.folded', posting));
      return posting;
    });
  }
}
