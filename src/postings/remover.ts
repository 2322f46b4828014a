import { type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import { addMs, type Clock } from '../clock.ts';
import { batched } from '../db/batches.ts';
import type { Columns } from '../db/columns.ts';
import type { Database, Transaction } from '../db/database.ts';
import type { JobPosting, JobRemoval } from '../db/models.ts';
import type { EventLog, NewEvent } from '../events/event-log.ts';
import type { Logger } from '../logger.ts';
import { makeStorable, searchKey } from '../text.ts';
import { postingEvent } from './posting-events.ts';
import { AGGREGATED } from './row.ts';
import type { PostingStore, PostingVersion } from './store/posting-store.ts';

export const REMOVAL_REASONS = [
  'EXPIRED',
  'GONE',
  'UNREACHABLE',
  'UNPROVEN',
  'NO_SOURCE_URL',
  'INVALID',
  'FILTERED',
  'UNDONE',
  'SUSPENDED',
  'DELETED',
  'PURGED',
] as const;
export type RemovalReason = (typeof REMOVAL_REASONS)[number];

export interface RemovalCause {
  reason: RemovalReason;
  /** One line for the operator that says how we know. */
  evidence?: string;
}

export interface Removal extends RemovalCause {
  posting: JobPosting;
}

export interface JobChangeHandler {
  /** Called after the commit, on the server that deleted it. Throwing changes nothing. */
  jobDeleted(posting: JobPosting, cause: RemovalCause): Promise<void> | void;
}

/** `edited`: the verdict was on an earlier revision, and is dropped. `missing`: someone else deleted it first. */
export type VerdictResult = 'removed' | 'edited' | 'missing';

type Verdict = PostingVersion & RemovalCause;
type LogEntry = Pick<JobRemoval, 'postingId' | 'accountId' | 'feedId' | 'reason' | 'removedAt'> &
  Partial<
    Pick<
      JobRemoval,
      'evidence' | 'title' | 'company' | 'searchKey' | 'sourceUrl' | 'sourceSite' | 'nextLookAt' | 'lookResult'
    > & {
      copy: JobPosting;
    }
  >;

const LOG_COLUMNS: Columns<LogEntry> = {
  postingId: 'text',
  accountId: 'text',
  feedId: 'text',
  reason: 'text',
  removedAt: 'date',
  evidence: 'text',
  title: 'text',
  company: 'text',
  searchKey: 'text',
  sourceUrl: 'text',
  sourceSite: 'text',
  copy: 'json',
  nextLookAt: 'date',
  lookResult: 'text',
};

/** A posting's row is large and has many index entries. */
export const POSTINGS_AT_ONCE = 75;

/** The one place where postings are deleted, for validators, the janitor, purges and owners alike. */
export class PostingRemover {
  private readonly handlers: JobChangeHandler[] = [];
  private readonly transactionHooks: ((tx: Transaction, removals: readonly Removal[]) => Promise<void>)[] = [];
  private readonly applyVerdict = batched((verdicts: readonly Verdict[]) => this.applyVerdicts(verdicts));

  constructor(
    private readonly db: Database,
    private readonly store: PostingStore,
    private readonly events: EventLog,
    private readonly clock: Clock,
    private readonly logger: Logger,
    /** How long after a removal for its source that source is first asked again. Undefined for never. */
    private readonly firstLookAfterMs?: number,
  ) {}

  registerChangeHandler(handler: JobChangeHandler): void {
    this.handlers.push(handler);
  }

  /** Adds work to the transaction of every deletion. */
  inEachRemoval(hook: (tx: Transaction, removals: readonly Removal[]) => Promise<void>): void {
    this.transactionHooks.push(hook);
  }

  /** Deletes a posting that has failed validation, unless it was edited since it was read. Ignores gates. */
  removeIfUnchanged({ id, revision }: PostingVersion, cause: RemovalCause): Promise<VerdictResult> {
    return this.applyVerdict({ id, revision, ...cause });
  }

  /** Deletes one batch of the postings that match, and returns its size. */
  async removeSome(
    tx: Transaction,
    match: { accountId: string } | { where: Sql },
    cause: RemovalCause,
  ): Promise<number> {
    const where = 'where' in match ? match.where : sql`"accountId" = ${match.accountId}`;
    return (await this.remove(tx, where, () => cause, POSTINGS_AT_ONCE)).length;
  }

  /** Deletes the rows, and writes their log entries and events in the same transaction. */
  async remove(
    tx: Transaction,
    where: Sql,
    causeOf: (posting: JobPosting) => RemovalCause,
    limit?: number,
  ): Promise<JobPosting[]> {
    const postings = await this.store.delete(tx, where, limit);
    if (postings.length === 0) return postings;
    const removedAt = this.clock.now();
    const removals = postings.map((posting): Removal => {
      const { reason, evidence } = causeOf(posting);
      return { posting, reason, evidence };
    });
    await this.db.insertMany(
      tx,
      'JobRemoval',
      LOG_COLUMNS,
      removals.map((removal) => ({ ...logEntry(removal, removedAt), ...this.firstLook(removal, removedAt) })),
    );
    this.events.append(tx, removals.map(deletionEvent));
    for (const hook of this.transactionHooks) await hook(tx, removals);
    this.db.afterCommit(tx, () => {
      for (const handler of this.handlers) for (const removal of removals) void this.tell(handler, removal);
    });
    return postings;
  }

  private firstLook({ posting, reason }: Removal, removedAt: Date): Pick<LogEntry, 'nextLookAt' | 'lookResult'> {
    const isForSource = posting.originType === AGGREGATED && ['GONE', 'UNREACHABLE', 'UNPROVEN'].includes(reason);
    if (!isForSource || this.firstLookAfterMs === undefined) return {};
    return { nextLookAt: addMs(removedAt, this.firstLookAfterMs), lookResult: 'STANDS' };
  }

  private applyVerdicts(verdicts: readonly Verdict[]): Promise<VerdictResult[]> {
    const keyOf = ({ id, revision }: PostingVersion): string => `${id}@${revision}`;
    const causes = new Map(verdicts.map((verdict) => [keyOf(verdict), verdict]));
    return this.db.write(async (tx) => {
      const removed = await this.remove(
        tx,
        this.store.atVersions(verdicts),
        (posting) => causes.get(keyOf(posting)) as Verdict,
      );
      const removedKeys = new Set(removed.map(keyOf));
      const others = verdicts.filter((verdict) => !removedKeys.has(keyOf(verdict))).map(({ id }) => id);
      const edited = others.length
        ? await this.store.selectColumns(['id'], sql`WHERE ${this.db.isOneOf('id', others)}`)
        : [];
      const editedIds = new Set(edited.map(({ id }) => id));
      return verdicts.map((verdict) =>
        removedKeys.has(keyOf(verdict)) ? 'removed' : editedIds.has(verdict.id) ? 'edited' : 'missing',
      );
    });
  }

  private async tell(handler: JobChangeHandler, { posting, ...cause }: Removal): Promise<void> {
    try {
      await handler.jobDeleted(posting, cause);
    } catch (error) {
      this.logger.error({ err: error, postingId: posting.id }, 'A change handler failed');
    }
  }
}

function logEntry({ posting, reason, evidence }: Removal, removedAt: Date): LogEntry {
  const { id: postingId, accountId, feedId, title, company, sourceUrl, sourceSite } = posting;
  const entry = { postingId, accountId, feedId, reason, removedAt };
  if (reason === 'PURGED') return entry;
  return {
    ...entry,
    evidence: evidence && makeStorable(evidence),
    title,
    company,
    searchKey: searchKey(`${title} ${company ?? ''}`),
    sourceUrl,
    sourceSite,
    copy: reason === 'DELETED' ? undefined : posting,
  };
}

function deletionEvent({ posting, reason }: Removal): NewEvent {
  const event = postingEvent('job.deleted', posting, { reason });
  return reason === 'PURGED' ? { ...event, content: undefined } : event;
}
