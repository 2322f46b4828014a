import type { WriteTicket } from '../../access/gates.ts';
import { addMs, DAY, MINUTE, SECOND } from '../../clock.ts';
import type { Transaction } from '../../db/database.ts';
import { explainFailure } from '../../db/failures.ts';
import type { Feed, Prisma } from '../../db/models.ts';
import { badInput, ClientError, hasErrorCode } from '../../errors.ts';
import type { EventLog } from '../../events/event-log.ts';
import type { Logger } from '../../logger.ts';
import type { OutboundClient } from '../../outbound/client.ts';
import { asOutboundError, OutboundError } from '../../outbound/failure.ts';
import type { OutboundReply } from '../../outbound/reply.ts';
import type { DroppedPostings } from '../../postings/validity/dropped-postings.ts';
import { makeStorable } from '../../text.ts';
import { ImportRun } from '../importing/import-run.ts';
import { type FeedOptions, isComplete } from '../importing/options.ts';
import type { ImportParts } from '../importing/order.ts';
import type { ImportReport } from '../importing/report.ts';
import type { FormatName } from '../reading/options.ts';
import { charsetOf } from '../reading/syntax/text.ts';
import { boardAt } from './boards.ts';

export interface SyncParts extends ImportParts {
  outbound: OutboundClient;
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

export const FAILURES_BEFORE_ALERT = 3;
const FIRST_RETRY_MS = 5 * MINUTE;
const GATED_RETRY_MS = MINUTE;
const DOWNLOAD_TIMEOUT_MS = 60 * MINUTE;
const SILENCE_TIMEOUT_MS = 60 * SECOND;
/** A site that has kept a sync waiting for this long in all counts as slow. */
export const SLOW_SITE_MS = 2 * SECOND;
const KEPT_REJECTIONS = 50;

/** One sync of one feed: fetch it, import it, and note on the feed how that went. */
export class FeedSync {
  private readonly startedAt: Date;
  private retryAfterMs = 0;
  private waitedMs = 0;

  constructor(
    private readonly parts: SyncParts,
    private readonly feed: Feed,
    private readonly options: SyncOptions,
  ) {
    this.startedAt = parts.clock.now();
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
    const { feed } = this;
    const { outbound, membership, config, clock } = this.parts;
    const board = boardAt(new URL(feed.url));
    const conditions = this.conditions();
    const abandon = new AbortController();
    const request = outbound.request(board?.listUrl ?? feed.url, {
      headers: conditions,
      timeoutMs: DOWNLOAD_TIMEOUT_MS,
      idleTimeoutMs: SILENCE_TIMEOUT_MS,
      signal: AbortSignal.any([this.options.signal, abandon.signal]),
    });
    const reply = await this.waitForSite(request);
    const listedAt = board?.listUrl.host === reply.url.host ? this.startedAt : undefined;
    if (reply.status !== 200) {
      reply.discard();
      this.retryAfterMs = Math.min(DAY, reply.retryAfterMs(clock.now()) ?? 0);
      if (reply.status !== 304 || Object.keys(conditions).length === 0)
        throw badInput(`${reply.url.host} answered ${reply.status}.`);
      const listed = await membership.listedBy(feed.id);
      if (!listedAt) await membership.vouchFor(feed.accountId, listed);
      await this.noteGoodRead(listed, [], listedAt, (feed.lastReport as FeedReport | null)?.format);
      return {};
    }
    try {
      const options = feed.options as FeedOptions;
      const context = {
        format: board?.format,
        company: board?.name,
        ...options,
        url: reply.url.href,
        charset: charsetOf(reply.header('content-type')),
        timeZone: config.TIME_ZONE,
      };
      const guard = (tx: Transaction): Promise<void> => this.refuseIfEdited(tx);
      const order = {
        ...this.options,
        ticket,
        isAdmin: true,
        origin: options.origin,
        feedId: feed.id,
        feedUrl: feed.url,
        source: feed.idScope ?? feed.urlKey,
        listedAt,
        guard,
      };
      const incoming = { bytes: this.download(reply), context, owner: feed.id, signal: this.options.signal };
      const lastReport = await this.parts.fileReader.read(incoming, (file) =>
        this.importAll(new ImportRun(this.parts, order, file), listedAt),
      );
      return {
        lastReport: lastReport as unknown as Prisma.InputJsonObject,
        lastReadAt: this.startedAt,
        etag: reply.header('etag') ?? null,
        lastModified: reply.header('last-modified') ?? null,
      };
    } finally {
      abandon.abort();
    }
  }

  private async *download(reply: OutboundReply): AsyncGenerator<Uint8Array> {
    const chunks = reply.stream()[Symbol.asyncIterator]();
    try {
      yield* { [Symbol.asyncIterator]: () => ({ next: () => this.waitForSite(chunks.next()) }) };
    } catch (error) {
      throw asOutboundError(error);
    } finally {
      await chunks.return?.();
    }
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
  private async importAll(run: ImportRun, listedAt: Date | undefined): Promise<FeedReport> {
    const { membership } = this.parts;
    const before = await membership.listedBy(this.feed.id);
    const { preview, rejected, warnings, ...counts } = await run.run();
    const [first] = rejected;
    if (first && preview.length === 0 && counts.skipped === 0) {
      throw badInput(`All ${counts.rejectedCount} rows were rejected. Row ${first.row}: ${first.reason}`);
    }
    const absent = before.filter((id) => !run.listed.has(id));
    await this.noteGoodRead([...run.listed], absent, listedAt, counts.format);
    return {
      ...counts,
      absent: absent.length,
      warnings: warnings.map(makeStorable),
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
  private conditions(): Record<string, string> {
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
    return this.record(ticket, data, this.feed.intervalMinutes * MINUTE);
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
    await this.record(ticket, { lastError, failureCount }, Math.max(backOffMs, this.retryAfterMs), (tx) => {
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
      const data = { ...changes, lastSyncAt: now, nextSyncAt: addMs(now, waitMs) };
      if ((await tx.feed.updateMany({ where: { id, revision }, data })).count > 0) also?.(tx);
    });
  }
}
