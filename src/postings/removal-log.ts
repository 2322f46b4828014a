import { DbNull } from '@prisma/client/runtime/client';
import { type Actor, listScope, requireUnlocked } from '../access/actor.ts';
import type { AccountGates } from '../access/gates.ts';
import { enforce, SEE_SOURCES } from '../access/rules.ts';
import type { Row } from '../db/columns.ts';
import type { Transaction } from '../db/database.ts';
import type { JobPosting, JobRemoval, PostingRow, Prisma } from '../db/models.ts';
import { type Page, type PageRequest, pageByNumber } from '../db/paging.ts';
import { notFound } from '../errors.ts';
import { urlKeysOf } from './job-urls.ts';
import { BOARD, Intake, type IntakeParts } from './publication/intake.ts';
import { matching, type RemovalFilter } from './removal-filter.ts';
import { decodePosting, listedBy, listingFeedOf, UNLISTED } from './row.ts';

/** A copy holds a whole posting, so a list does not read it. */
export type LogEntry = Omit<JobRemoval, 'copy'> & { hasCopy: boolean };

/** A removed posting as it was, with its entry in the log. */
export type Copy = Pick<JobRemoval, 'seq' | 'reason'> & { posting: JobPosting };

/** A posting that was removed for `reason`, ready to be stored again. */
export function returning(posting: PostingRow, reason: string): PostingRow {
  // A job that its feed is known to leave out must not end for that a second time.
  const isListed = listingFeedOf(posting) !== null && reason !== 'FILTERED';
  const link = posting.feedId !== null && !isListed ? UNLISTED : listedBy(posting.feedId);
  return { ...posting, ...urlKeysOf(posting), ...link };
}

/** Answers "why did this job vanish?", and keeps the copies from which an automatic removal is undone. */
export class RemovalLog {
  constructor(private readonly parts: IntakeParts & { gates: AccountGates }) {}

  /** The removal that explains why a posting is absent. Null if it has been relisted since. */
  async latest(postingId: string): Promise<Omit<JobRemoval, 'copy'> | null> {
    const query = { where: { postingId }, orderBy: { seq: 'desc' }, omit: { copy: true } } as const;
    const removal = await this.parts.db.read.jobRemoval.findFirst(query);
    return removal?.relistedAt ? null : removal;
  }

  list(actor: Actor, filter: RemovalFilter, request: PageRequest): Promise<Page<LogEntry>> {
    const { jobRemoval } = this.parts.db.read;
    const where = conditionFor(actor, filter);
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

  /** The ids of up to `take` removed postings that can be relisted, the last removed first. */
  async relistable(actor: Actor, filter: RemovalFilter, take: number): Promise<string[]> {
    const where = { ...conditionFor(actor, filter), copy: { not: DbNull } };
    const query = { where, orderBy: { seq: 'desc' }, select: { postingId: true }, take } as const;
    return (await this.parts.db.read.jobRemoval.findMany(query)).map(({ postingId }) => postingId);
  }

  /** Stores `posting` after a second look, unless a gate stands, a rule forbids it or the job is back already. */
  reverse({ seq, reason }: Pick<JobRemoval, 'seq' | 'reason'>, posting: PostingRow): Promise<void> {
    const { id, accountId } = posting;
    return this.parts.gates.writeNow(accountId, async (tx) => {
      const intake = await Intake.open(this.parts, tx, accountId, BOARD);
      const isBack = (await intake.find([id])).has(id);
      const data = { lookResult: 'REVERSED' };
      if (isBack || (await tx.jobRemoval.updateMany({ where: { seq, copy: { not: DbNull } }, data })).count === 0)
        throw notFound('removed job', id);
      await intake.takeOne({ was: {}, posting: returning(posting, reason) });
    });
  }

  /** The postings as they were, for those of these removed ones that have a copy. */
  async copiesOf(tx: Pick<Transaction, 'jobRemoval'>, postingIds: string[]): Promise<Map<string, Copy>> {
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

function conditionFor(actor: Actor, filter: RemovalFilter): Prisma.JobRemovalWhereInput {
  requireUnlocked(actor);
  if (filter.feedId != null) enforce(actor, SEE_SOURCES);
  return { accountId: listScope(actor, filter.accountId), ...matching(filter) };
}
