import { DbNull, sqltag as sql } from '@prisma/client/runtime/client';
import { type Actor, listScope, requireAccess, requireUnlocked } from '../access/actor.ts';
import type { AuditLog } from '../access/audit-log.ts';
import type { AccountGates } from '../access/gates.ts';
import { enforce, SEE_SOURCES } from '../access/rules.ts';
import type { Clock } from '../clock.ts';
import type { Row } from '../db/columns.ts';
import type { Database, Transaction } from '../db/database.ts';
import type { JobPosting, JobRemoval, PostingRow } from '../db/models.ts';
import { type Page, type PageRequest, pageByNumber } from '../db/paging.ts';
import { badInput, ClientError, notFound } from '../errors.ts';
import { auditedJob } from './audited.ts';
import { lockImports } from './import-lock.ts';
import { urlKeysOf } from './job-urls.ts';
import { applyChanges, type PostingChanges, refuseTakenExternalId } from './posting-service.ts';
import { matching, type RemovalFilter } from './removal-filter.ts';
import { DIRECT, decodePosting, listedBy, listingFeedOf, UNLISTED, uncheckedSource } from './row.ts';
import type { PostingStore } from './store/posting-store.ts';

/** A copy holds a whole posting, so a list does not read it. */
export type LogEntry = Omit<JobRemoval, 'copy'> & { hasCopy: boolean };

type Restorable = Pick<JobRemoval, 'seq' | 'reason'>;

/** Answers "why did this job vanish?", and undoes an automatic removal. */
export class RemovalLog {
  constructor(
    private readonly db: Database,
    private readonly gates: AccountGates,
    private readonly store: PostingStore,
    private readonly audit: AuditLog,
    private readonly clock: Clock,
  ) {}

  /** The removal that explains why a posting is absent. Null if it has been relisted since. */
  async latest(postingId: string): Promise<Omit<JobRemoval, 'copy'> | null> {
    const query = { where: { postingId }, orderBy: { seq: 'desc' }, omit: { copy: true } } as const;
    const removal = await this.db.read.jobRemoval.findFirst(query);
    return removal?.relistedAt ? null : removal;
  }

  list(actor: Actor, filter: RemovalFilter, request: PageRequest): Promise<Page<LogEntry>> {
    requireUnlocked(actor);
    if (filter.feedId != null) enforce(actor, SEE_SOURCES);
    const { jobRemoval } = this.db.read;
    const where = { accountId: listScope(actor, filter.accountId), ...matching(filter) };
    return pageByNumber(request, {
      name: 'removals',
      keyOf: (removal) => removal.seq,
      fetch: async (after, take) => {
        const page = { where: { ...where, seq: { lt: after } }, orderBy: { seq: 'desc' }, take } as const;
        const removals = await jobRemoval.findMany({ ...page, omit: { copy: true } });
        const withCopy = { seq: { in: removals.map(({ seq }) => seq) }, copy: { not: DbNull } };
        const kept = await jobRemoval.findMany({ where: withCopy, select: { seq: true } });
        return removals.map((removal) => ({ ...removal, hasCopy: kept.some(({ seq }) => seq === removal.seq) }));
      },
    });
  }

  /** Brings a posting back under its id. Its source is checked afresh before it is served. */
  async relist(
    actor: Actor,
    id: string,
    changes: Pick<PostingChanges, 'expiresAt' | 'sourceUrl'>,
  ): Promise<JobPosting> {
    const removal = await this.latest(id);
    if (!removal) throw notFound('removed job', id);
    requireAccess(actor, removal.accountId);
    const { copy } = (await this.db.read.jobRemoval.findUnique({ where: { seq: removal.seq } })) ?? {};
    if (!copy)
      throw new ClientError('NOT_FOUND', `No copy of job ${id} was kept: it was deleted by its owner or purged.`);

    const now = this.clock.now();
    const edited = applyChanges(actor, decodePosting(copy as Row), changes, now);
    // Whoever relists it vouches for it, or a closing date in the past would end it again at once.
    const posting = { ...edited, ...uncheckedSource(edited.originType, now), vouchedAt: now };
    if (posting.originType === DIRECT && posting.expiresAt && posting.expiresAt <= now) {
      throw badInput('expiresAt: the closing date has passed. Give a later one, or null for none.');
    }
    return this.gates.writeNow(posting.accountId, async (tx) => {
      await lockImports(this.db, tx, posting.accountId);
      await this.audit.record(tx, actor, auditedJob('job.relisted', posting));
      return this.restoreIn(tx, removal, posting);
    });
  }

  /** Stores `posting` in place of the copy that `removal` kept, unless a gate stands or the job is back already. */
  restore(removal: Restorable, posting: PostingRow, lookResult?: 'REVERSED'): Promise<JobPosting> {
    return this.gates.writeNow(posting.accountId, async (tx) => {
      // Or an import that is bringing the same job back could store it too.
      await lockImports(this.db, tx, posting.accountId);
      return this.restoreIn(tx, removal, posting, lookResult);
    });
  }

  /** For a transaction that holds the import lock. If it refuses, it has changed nothing. */
  async restoreIn(
    tx: Transaction,
    { seq, reason }: Restorable,
    posting: PostingRow,
    lookResult?: 'REVERSED',
  ): Promise<JobPosting> {
    const { id, accountId, importKey, feedId } = posting;
    await refuseTakenExternalId(this.store, tx, posting);
    const [twin] = await this.store.lock(tx, sql`"accountId" = ${accountId} AND "importKey" = ${importKey}`);
    if (twin && twin.id !== id)
      throw new ClientError('CONFLICT', `The job has been imported again since, as ${twin.id}.`);
    const data = { relistedAt: this.clock.now(), copy: DbNull, nextLookAt: null, lookResult };
    if ((await tx.jobRemoval.updateMany({ where: { seq, copy: { not: DbNull } }, data })).count === 0)
      throw notFound('removed job', id);
    const hasFeed = feedId !== null && (await tx.feed.count({ where: { id: feedId } })) > 0;
    // A job that its feed is known to leave out must not end for that a second time.
    const isListed = listingFeedOf(posting) !== null && reason !== 'FILTERED';
    const link = hasFeed && !isListed ? UNLISTED : listedBy(hasFeed ? feedId : null);
    return (await this.store.insert(tx, [{ ...posting, ...urlKeysOf(posting), ...link }]))[0] as JobPosting;
  }

  /** The postings as they were, for those of these removed ones that have a copy. */
  async copiesOf(tx: Transaction, postingIds: string[]): Promise<Map<string, Restorable & { posting: JobPosting }>> {
    if (postingIds.length === 0) return new Map();
    const removals = await tx.jobRemoval.findMany({
      where: { postingId: { in: postingIds }, copy: { not: DbNull } },
      select: { postingId: true, seq: true, reason: true, copy: true },
    });
    return new Map(
      removals.map(({ postingId, copy, ...removal }) => [
        postingId,
        { ...removal, posting: decodePosting(copy as Row) },
      ]),
    );
  }
}
