import { isDeepStrictEqual } from 'node:util';
import { sqltag as sql } from '@prisma/client/runtime/client';
import { z } from 'zod';
import type { Actor } from '../../access/actor.ts';
import type { AuditLog } from '../../access/audit-log.ts';
import { SECOND, within } from '../../clock.ts';
import { untilDone } from '../../db/batches.ts';
import type { Transaction } from '../../db/database.ts';
import type { Feed } from '../../db/models.ts';
import { type Page, type PageRequest, pageByKey } from '../../db/paging.ts';
import { badField, notFound, parseInput } from '../../errors.ts';
import { isId, newId } from '../../ids.ts';
import type { AcceptChange, BulkChanges } from '../../postings/bulk-changes.ts';
import { lockImports } from '../../postings/import-lock.ts';
import type { PostingRemover } from '../../postings/remover.ts';
import { boardAt } from '../../sources/hosts/known-hosts.ts';
import { httpUrl } from '../../text.ts';
import { type FeedOptions, feedOptions } from '../importing/options.ts';
import type { Rejection } from '../importing/report.ts';
import { digest } from '../reading/identity.ts';
import { addEach, readFeedList } from './feed-list.ts';
import type { SyncParts } from './feed-sync.ts';
import type { FeedSyncer } from './feed-syncer.ts';
import { forgetDetails } from './job-details.ts';
import { removeUnwanted } from './keyword-filter.ts';

export interface FeedParts extends SyncParts {
  audit: AuditLog;
  remover: PostingRemover;
  syncer: FeedSyncer;
  bulkChanges: BulkChanges;
}

interface FeedRemoval {
  id: string;
  deletePostings: boolean;
}

/** A feed as it was written, and the work that is left for after the commit. */
interface Written {
  feed: Feed;
  finish?(): Promise<void>;
}

export interface AddedFeeds {
  count: number;
  refused: Rejection[];
}

export interface FeedFilter {
  accountId?: string | null;
  isFailing?: boolean | null;
  isPaused?: boolean | null;
}

/** Not yet checked. Undefined leaves a setting as it is, and null gives it its default. */
export type FeedSettings = Partial<Record<keyof FeedOptions | 'intervalMinutes' | 'isPaused', unknown>>;

const settings = feedOptions.extend({
  intervalMinutes: z.int().min(1, 'must be at least 1').max(43_200, 'must be at most 30 days').optional(),
  isPaused: z.boolean().default(false),
});
const address = z.object({
  url: z.preprocess(
    (text) =>
      String(text)
        .trim()
        .replace(/^(?![a-z]+:)/i, 'https://'),
    httpUrl,
  ),
});

// A board's list stands in for checks, so it is read well within the default time between them.
const BOARD_INTERVAL_MINUTES = 30;
const INTERVAL_MINUTES = 60;
const SYNC_WAIT_MS = 25 * SECOND;
const MAX_LIST_LINES = 10_000;
const POSTINGS_AT_ONCE = 200;

function columnsFor(
  url: string,
  ...layers: FeedSettings[]
): Pick<Feed, 'intervalMinutes' | 'isPaused'> & { options: FeedOptions } {
  const merged = Object.fromEntries(layers.flatMap(Object.entries).filter(([, value]) => value !== undefined));
  const given = Object.fromEntries(Object.entries(merged).filter(([, value]) => value !== null));
  const { intervalMinutes, isPaused, ...options } = parseInput(settings, given);
  const usualInterval = boardAt(new URL(url)) ? BOARD_INTERVAL_MINUTES : INTERVAL_MINUTES;
  return { intervalMinutes: intervalMinutes ?? usualInterval, isPaused, options };
}

function addressOf(pasted: unknown): Pick<Feed, 'url' | 'urlKey'> {
  const { url } = parseInput(address, { url: pasted });
  return { url, urlKey: digest(boardAt(new URL(url))?.listUrl.href.toLowerCase() ?? url) };
}

function withoutBlanks(given: FeedSettings): FeedSettings {
  const isBlank = (value: unknown): boolean =>
    value == null || value === '' || (typeof value === 'object' && Object.keys(value).length === 0);
  return Object.fromEntries(Object.entries(given).filter(([, value]) => !isBlank(value)));
}

/** Feeds are the admin's alone, because they aim this server's requests. */
export class FeedService {
  private readonly acceptRemoval: AcceptChange<FeedRemoval>;
  private readonly acceptNarrowing: AcceptChange<{ id: string }>;

  constructor(private readonly parts: FeedParts) {
    this.acceptRemoval = parts.bulkChanges.define('remove-feed', this.finishRemoval.bind(this));
    this.acceptNarrowing = parts.bulkChanges.define('narrow-feed', (accountId, { id }: { id: string }, signal) =>
      removeUnwanted(parts, accountId, id, signal),
    );
  }

  async get(id: string): Promise<Feed | null> {
    return isId(id) ? this.parts.db.read.feed.findUnique({ where: { id } }) : null;
  }

  list({ accountId, isFailing, isPaused }: FeedFilter, request: PageRequest): Promise<Page<Feed>> {
    const where = {
      accountId: accountId ?? undefined,
      isPaused: isPaused ?? undefined,
      failureCount: isFailing ? { gt: 0 } : isFailing === false ? 0 : undefined,
    };
    return pageByKey(request, {
      name: 'feeds',
      keyOf: (feed) => feed.id,
      fetch: (after, take) =>
        this.parts.db.read.feed.findMany({ where: { ...where, id: { lt: after } }, orderBy: { id: 'desc' }, take }),
    });
  }

  /** How many postings that the feed brought are stored, whether or not it still lists them. */
  postingCount(id: string): Promise<number> {
    return this.parts.store.count(sql`"feedId" = ${id}`);
  }

  /** A URL that the account already has is not added twice: that feed gets the settings that are not left blank. */
  add(actor: Actor, accountId: string, pasted: string, given: FeedSettings): Promise<Feed> {
    const { clock, audit } = this.parts;
    const { url, urlKey } = addressOf(pasted);
    return this.write(accountId, async (tx) => {
      const twin = await tx.feed.findUnique({ where: { accountId_urlKey: { accountId, urlKey } } });
      if (twin) return this.edit(tx, actor, twin, withoutBlanks(given));
      const [id, now] = [newId(), clock.now()];
      await audit.record(tx, actor, { action: 'feed.added', accountId, subjectId: id });
      // A feed that began at this URL and has moved still knows its rows by it.
      const idScope = (await tx.feed.count({ where: { accountId, idScope: urlKey } })) > 0 ? id : null;
      const columns = columnsFor(url, withoutBlanks(given));
      const data = { id, accountId, url, urlKey, idScope, ...columns, revision: 1, nextSyncAt: now, createdAt: now };
      return { feed: await tx.feed.create({ data }) };
    });
  }

  /** A line that is refused does not keep the others out. */
  async addList(actor: Actor, accountId: string, list: string, given: FeedSettings): Promise<AddedFeeds> {
    if (list.split(/\r\n?|\n/).length > MAX_LIST_LINES)
      throw badField('list', `has more than ${MAX_LIST_LINES} lines.`);
    const feeds = readFeedList(list);
    if (feeds.length === 0) throw badField('list', 'has no URL.');
    const { count, refusals } = await addEach(feeds, (url, company) =>
      this.add(actor, accountId, url, { ...given, company: company ?? given.company }),
    );
    const refused = feeds.map(({ line }, index) => ({ row: line, reason: refusals[index] ?? '' }));
    return { count, refused: refused.filter(({ reason }) => reason) };
  }

  async update(actor: Actor, id: string, { url, ...changes }: FeedSettings & { url?: string | null }): Promise<Feed> {
    const { accountId } = await this.stored(id);
    const moved = url == null ? undefined : addressOf(url);
    return this.write(accountId, async (tx) => {
      const feed = await tx.feed.findUnique({ where: { id } });
      if (!feed) throw notFound('feed', id);
      const twin = moved && (await tx.feed.findFirst({ where: { accountId, urlKey: moved.urlKey, id: { not: id } } }));
      if (twin) throw badField('url', `the account already has this feed, as ${twin.id}.`, 'CONFLICT');
      return this.edit(tx, actor, feed, changes, moved);
    });
  }

  /** Waits a while for the result. A longer sync goes on after the reply. */
  async syncNow(id: string, restoreDeleted: boolean): Promise<Feed> {
    const { gates, syncer, clock } = this.parts;
    const { accountId } = await this.stored(id);
    await gates.admit(accountId);
    await within(clock, SYNC_WAIT_MS, syncer.sync(id, { inFull: true, restoreDeleted }));
    const feed = await this.stored(id);
    // A gate that went up meanwhile stops the sync, and the feed's last result must not pass for this one's.
    await gates.admit(accountId);
    return feed;
  }

  async remove(actor: Actor, id: string, deletePostings: boolean): Promise<Feed> {
    const feed = await this.stored(id);
    const { accountId } = feed;
    const finish = await this.betweenImports(accountId, async (tx) => {
      await tx.feed.updateMany({ where: { id }, data: { isPaused: true, revision: { increment: 1 } } });
      await this.parts.audit.record(tx, actor, { action: 'feed.removed', accountId, subjectId: id });
      return this.acceptRemoval(tx, accountId, { id, deletePostings });
    });
    await finish();
    return feed;
  }

  private async finishRemoval(
    accountId: string,
    { id, deletePostings }: FeedRemoval,
    signal?: AbortSignal,
  ): Promise<void> {
    const { gates, syncer, membership } = this.parts;
    await syncer.cancel(id);
    if (deletePostings) await membership.withdrawSubmissions({ id, accountId });
    if (deletePostings)
      await untilDone(() => gates.writeLocked(accountId, 'shared', (tx) => this.deleteSomePostings(tx, id)), signal);
    await membership.releaseAll({ id, accountId });
    await forgetDetails(this.parts, accountId, id);
    await this.betweenImports(accountId, async (tx) => {
      // Or a second look would bring back a job of the feed that was removed for its source a moment ago.
      if (deletePostings)
        await tx.jobRemoval.updateMany({
          where: { feedId: id, nextLookAt: { not: null } },
          data: { nextLookAt: null },
        });
      await tx.feed.deleteMany({ where: { id } });
    });
  }

  private betweenImports<T>(accountId: string, work: (tx: Transaction) => Promise<T>): Promise<T> {
    return this.parts.gates.writeLocked(accountId, 'shared', async (tx) => {
      await lockImports(this.parts.db, tx, accountId);
      return work(tx);
    });
  }

  /** These deletions are not remembered, so the jobs may be imported again through this feed or another. */
  private async deleteSomePostings(tx: Transaction, feedId: string): Promise<number> {
    const cause = { reason: 'DELETED', evidence: 'Its feed was removed' } as const;
    const removed = await this.parts.remover.remove(tx, sql`"feedId" = ${feedId}`, () => cause, POSTINGS_AT_ONCE);
    await this.parts.departures.forget(
      tx,
      removed.map(({ id }) => id),
    );
    return removed.length;
  }

  /** Writes a feed between two batches of the account's imports, so that no sync stores rows by its old settings. */
  private async write(accountId: string, work: (tx: Transaction) => Promise<Written>): Promise<Feed> {
    const { db, gates, clock } = this.parts;
    const { feed, finish } = await gates.writeNow(accountId, async (tx) => {
      await lockImports(db, tx, accountId);
      return work(tx);
    });
    if (finish) await within(clock, SYNC_WAIT_MS, finish());
    return feed;
  }

  private async edit(
    tx: Transaction,
    actor: Actor,
    feed: Feed,
    changes: FeedSettings,
    { url, urlKey }: Pick<Feed, 'url' | 'urlKey'> = feed,
  ): Promise<Written> {
    const { id, accountId, intervalMinutes, isPaused, options } = feed;
    const current = { ...(options as FeedOptions), intervalMinutes, isPaused };
    const [before, columns] = [columnsFor(url, current), columnsFor(url, current, changes)];
    if (url === feed.url && isDeepStrictEqual(columns, before)) return { feed };
    await this.parts.audit.record(tx, actor, { action: 'feed.updated', accountId, subjectId: id });
    // The same file can now give other rows, so it is read again whether or not it has changed.
    const afresh = { revision: { increment: 1 }, etag: null, lastModified: null, nextSyncAt: this.parts.clock.now() };
    const moved = url !== feed.url && {
      url,
      urlKey,
      idScope: feed.idScope ?? feed.urlKey,
      lastError: null,
      failureCount: 0,
    };
    const { keywords = [] } = columns.options;
    const hasNewKeywords = keywords.length > 0 && !isDeepStrictEqual(keywords, before.options.keywords);
    return {
      feed: await tx.feed.update({ where: { id }, data: { ...columns, ...afresh, ...moved, isEdited: true } }),
      finish: hasNewKeywords ? await this.acceptNarrowing(tx, accountId, { id }) : undefined,
    };
  }

  private async stored(id: string): Promise<Feed> {
    const feed = await this.get(id);
    if (!feed) throw notFound('feed', id);
    return feed;
  }
}
