import type { WriteTicket } from '../../access/gates.ts';
import { addMs, DAY, MINUTE, SECOND } from '../../clock.ts';
import type { Transaction } from '../../db/database.ts';
import { explainFailure } from '../../db/failures.ts';
import type { Feed, Prisma } from '../../db/models.ts';
import { badInput, ClientError, hasErrorCode } from '../../errors.ts';
import type { EventLog } from '../../events/event-log.ts';
import type { Logger } from '../../logger.ts';
import { OutboundError } from '../../outbound/failure.ts';
import { FEED } from '../../postings/publication/intake.ts';
import type { DroppedPostings } from '../../postings/validity/dropped-postings.ts';
import { makeStorable } from '../../text.ts';
import { ImportRun } from '../importing/import-run.ts';
import { type FeedOptions, isComplete } from '../importing/options.ts';
import type { ImportParts } from '../importing/order.ts';
import type { ImportReport, ReadAddresses } from '../importing/report.ts';
import type { FormatName } from '../reading/options.ts';
import type { Conditions, ReadOutcome } from './feed-source.ts';
import { type RequestParts, SiteRequests } from './site-requests.ts';
import { type LastRead, SourceFinder } from './source-finder.ts';

export interface SyncParts extends ImportParts, RequestParts {
  events: EventLog;
  droppedPostings: DroppedPostings;
  logger: Logger;
}

export interface SyncOptions {
  signal: AbortSignal;
  /** Reads the feed even if it says that it has not changed. */
  inFull?: boolean;
  restoreDeleted?: boolean;
  /** Called when the feed's site turns out to be slow. The sync goes on. */
  onSlow?(): void;
}

export type FeedReport = Omit<ImportReport, 'preview'> & { absent: number };
type StoredReport = FeedReport & ReadAddresses;

export const FAILURES_BEFORE_ALERT = 3;
const FIRST_RETRY_MS = 5 * MINUTE;
const GATED_RETRY_MS = MINUTE;
/** The wait of a board that has more details to fetch than one sync may. */
const CATCH_UP_MS = 5 * MINUTE;
/** A site that has kept a sync waiting for this long in all counts as slow. */
export const SLOW_SITE_MS = 2 * SECOND;
const KEPT_REJECTIONS = 50;
const KEPT_WARNINGS = 30;

function stoppedEarly(failure: Error): ClientError {
  const cause = failure instanceof OutboundError ? `The request failed: ${failure.message}.` : failure.message;
  return badInput(
    `A later page could not be read. ${cause} The jobs before it were stored, and none counts as absent.`,
  );
}

/** One sync of one feed: fetch it, import it, and note on the feed how that went. */
export class FeedSync {
  private readonly startedAt: Date;
  /** Ends the requests that are still open when the read is over. */
  private readonly abandon = new AbortController();
  private readonly requests: SiteRequests;
  private hasMoreToFetch = false;
  private waitedMs = 0;

  constructor(
    private readonly parts: SyncParts,
    private readonly feed: Feed,
    private readonly options: SyncOptions,
  ) {
    this.startedAt = parts.clock.now();
    const signal = AbortSignal.any([options.signal, this.abandon.signal]);
    this.requests = new SiteRequests(parts, signal, (answer) => this.waitForSite(answer));
  }

  async run(): Promise<void> {
    const { db, gates, clock } = this.parts;
    try {
      const ticket = await gates.admit(this.feed.accountId);
      await this.fetchAndImport(ticket).then(
        (changes) => this.recordSuccess(ticket, changes),
        (error: unknown) => this.recordFailure(ticket, error),
      );
    } catch (error) {
      if (this.options.signal.aborted || hasErrorCode(error, 'CONFLICT', 'NOT_FOUND')) return;
      if (!hasErrorCode(error, 'ACCOUNT_LOCKED')) throw error;
      // A gate is no fault of the feed's.
      const data = { nextSyncAt: addMs(clock.now(), GATED_RETRY_MS) };
      await db.write((tx) => tx.feed.updateMany({ where: { id: this.feed.id }, data }));
    }
  }

  private async fetchAndImport(ticket: WriteTicket): Promise<Prisma.FeedUpdateInput> {
    const { feed, parts, requests } = this;
    const { membership, config } = parts;
    const options = feed.options as FeedOptions;
    const guard = (tx: Transaction): Promise<void> => this.refuseIfEdited(tx);
    const context = { ...options, timeZone: config.TIME_ZONE, boardCountry: config.DEFAULT_COUNTRY };
    try {
      const fetching = { parts, feed, ticket, requests, context, guard, signal: this.options.signal };
      const source = await new SourceFinder(fetching, this.lastRead()).open();
      const { outcome, foundUrl } = source;
      const listedAt = source.isHostsOwn ? this.startedAt : undefined;
      if (!source.read) {
        const listed = await membership.listedBy(feed.id);
        if (!listedAt) await membership.vouchFor(feed.accountId, listed);
        await this.noteGoodRead(listed, [], listedAt, (feed.lastReport as FeedReport | null)?.format);
        return {};
      }
      const order = {
        ...this.options,
        ticket,
        isAdmin: true,
        author: FEED,
        origin: options.origin,
        feedId: feed.id,
        feedUrl: foundUrl ?? feed.url,
        source: feed.idScope ?? feed.urlKey,
        listedAt,
        guard,
      };
      const report = await source.read((file) =>
        this.importAll(new ImportRun(this.parts, order, file), listedAt, outcome),
      );
      if (outcome.failure) throw stoppedEarly(outcome.failure);
      this.hasMoreToFetch = outcome.hasMoreToFetch === true;
      // A reply that has not changed counts as a read of everything, which a partial one was not.
      const onlyReply = outcome.isPartial ? undefined : outcome.onlyReply;
      const lastReport: StoredReport = { ...report, feedUrl: feed.url, foundUrl };
      return {
        lastReport: lastReport as unknown as Prisma.InputJsonObject,
        lastReadAt: this.startedAt,
        etag: onlyReply?.header('etag') ?? null,
        lastModified: onlyReply?.header('last-modified') ?? null,
      };
    } finally {
      this.abandon.abort();
    }
  }

  private lastRead(): LastRead {
    const report = this.feed.lastReport as StoredReport | null;
    const { feedUrl = this.feed.url, foundUrl } = report ?? {};
    const isOfThisUrl = report !== null && feedUrl === this.feed.url;
    return {
      conditions: this.conditions(),
      foundUrl: isOfThisUrl ? foundUrl : undefined,
      wasFile: isOfThisUrl && !foundUrl,
    };
  }

  private async waitForSite<T>(answer: Promise<T>): Promise<T> {
    const { clock } = this.parts;
    const start = clock.elapsedMs();
    const cancel = clock.after(Math.max(0, SLOW_SITE_MS - this.waitedMs), () => this.options.onSlow?.());
    try {
      return await answer;
    } finally {
      cancel();
      this.waitedMs += clock.elapsedMs() - start;
    }
  }

  /** Only a feed that was read to its end says anything about the jobs that it lacks. */
  private async importAll(run: ImportRun, listedAt: Date | undefined, outcome: ReadOutcome): Promise<FeedReport> {
    const { membership } = this.parts;
    const before = await membership.listedBy(this.feed.id);
    const { preview, rejected, warnings, ...counts } = await run.run();
    const [first] = rejected;
    if (first && preview.length === 0 && counts.skipped === 0) {
      throw badInput(`All ${counts.rejectedCount} rows were rejected. Row ${first.row}: ${first.reason}`);
    }
    const absent = outcome.isPartial ? [] : before.filter((id) => !run.listed.has(id));
    if (!outcome.isPartial && isComplete(this.feed.options as FeedOptions, counts.format))
      await membership.withdrawSubmissions(this.feed, run.listed);
    if (!outcome.isPartial) await this.noteGoodRead([...run.listed], absent, listedAt, counts.format);
    else if (listedAt) await membership.confirm(this.feed, [...run.listed], listedAt);
    const remarks = [...outcome.remarks, ...(outcome.isPartial ? ['No job counts as absent after this read.'] : [])];
    return {
      ...counts,
      absent: absent.length,
      warnings: [...new Set([...remarks, ...warnings])].slice(0, KEPT_WARNINGS).map(makeStorable),
      rejected: rejected.slice(0, KEPT_REJECTIONS).map(({ row, reason }) => ({ row, reason: makeStorable(reason) })),
    };
  }

  private async noteGoodRead(
    listed: readonly string[],
    absent: readonly string[],
    listedAt: Date | undefined,
    format: FormatName | undefined,
  ): Promise<void> {
    const { membership, droppedPostings, config } = this.parts;
    const endsPostings = config.SOURCE_POLICY === 'careful' && isComplete(this.feed.options as FeedOptions, format);
    await membership.noteRead(this.feed, absent, endsPostings);
    if (listedAt) await membership.confirm(this.feed, listed, listedAt);
    if (endsPostings) await droppedPostings.run(this.options.signal);
  }

  /** A daily full read gives rows that were held back another chance, however long the feed stays the same. */
  private conditions(): Conditions {
    const { etag, lastModified, lastReadAt, failureCount } = this.feed;
    if (this.options.inFull || failureCount > 0 || !lastReadAt || addMs(lastReadAt, DAY) < this.startedAt) return {};
    return { ...(etag && { 'if-none-match': etag }), ...(lastModified && { 'if-modified-since': lastModified }) };
  }

  private async refuseIfEdited(tx: Transaction): Promise<void> {
    const { id, revision } = this.feed;
    if (!(await tx.feed.count({ where: { id, revision } })))
      throw new ClientError('CONFLICT', 'The feed was edited or removed.');
  }

  private recordSuccess(ticket: WriteTicket, changes: Prisma.FeedUpdateInput): Promise<void> {
    const data = { ...changes, lastSuccessAt: this.parts.clock.now(), lastError: null, failureCount: 0 };
    const waitMs = Math.min(this.feed.intervalMinutes * MINUTE, this.hasMoreToFetch ? CATCH_UP_MS : Infinity);
    return this.record(ticket, data, Math.max(waitMs, this.requests.retryAfterMs));
  }

  private async recordFailure(ticket: WriteTicket, error: unknown): Promise<void> {
    if (this.options.signal.aborted || hasErrorCode(error, 'ACCOUNT_LOCKED', 'CONFLICT')) throw error;
    const { id, accountId, url, intervalMinutes } = this.feed;
    const { logger, events } = this.parts;
    const known =
      error instanceof OutboundError ? `The request failed: ${error.message}.` : explainFailure(error)?.message;
    // Logs outlive a purge, so they get the feed's id and none of its text.
    logger.warn({ feedId: id, ...(!known && { err: error }) }, 'A feed did not sync');
    const lastError = makeStorable(known ?? 'Unexpected error. The log has the details.');
    const failureCount = this.feed.failureCount + 1;
    const backOffMs = Math.min(FIRST_RETRY_MS * 2 ** (failureCount - 1), intervalMinutes * MINUTE);
    await this.record(ticket, { lastError, failureCount }, Math.max(backOffMs, this.requests.retryAfterMs), (tx) => {
      if (failureCount !== FAILURES_BEFORE_ALERT) return;
      const data = { id, accountId, failureCount };
      events.append(tx, [{ type: 'feed.failing', accountId, subjectId: id, data, content: { url, error: lastError } }]);
    });
  }

  private record(
    ticket: WriteTicket,
    changes: Prisma.FeedUpdateInput,
    waitMs: number,
    also?: (tx: Transaction) => void,
  ): Promise<void> {
    const { id, revision } = this.feed;
    const now = this.parts.clock.now();
    return this.parts.gates.write(ticket, async (tx) => {
      const data = { ...changes, isEdited: false, lastSyncAt: now, nextSyncAt: addMs(now, waitMs) };
      if ((await tx.feed.updateMany({ where: { id, revision }, data })).count > 0) also?.(tx);
    });
  }
}
