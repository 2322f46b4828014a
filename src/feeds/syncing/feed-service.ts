import { sqltag as sql } from '@prisma/client/runtime/client';
import { z } from 'zod';
import type { Actor } from '../../access/actor.ts';
import type { AuditLog } from '../../access/audit-log.ts';
import { SECOND, within } from '../../clock.ts';
import { untilDone } from '../../db/batches.ts';
import type { Transaction } from '../../db/database.ts';
import type { Feed } from '../../db/models.ts';
import { type Page, type PageRequest, pageByKey } from '../../db/paging.ts';
import { notFound, parseInput } from '../../errors.ts';
import { isId, newId } from '../../ids.ts';
import type { AcceptChange, BulkChanges } from '../../postings/bulk-changes.ts';
import { lockImports } from '../../postings/import-lock.ts';
import type { PostingRemover } from '../../postings/remover.ts';
import { boardAt } from '../../sources/hosts/known-hosts.ts';
import { httpUrl } from '../../text.ts';
import { type FeedOptions, feedOptions } from '../importing/options.ts';
import { digest } from '../reading/identity.ts';
import type { SyncParts } from './feed-sync.ts';
import type { FeedSyncer } from './feed-syncer.ts';
import { forgetDetails } from './job-details.ts';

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

export interface FeedFilter {
  accountId?: string | null;
  isFailing?: boolean | null;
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

/** Feeds are the admin's alone, because they aim this server's requests. */
export class FeedService {
  private readonly acceptRemoval: AcceptChange<FeedRemoval>;

  constructor(private readonly parts: FeedParts) {
    this.acceptRemoval = parts.bulkChanges.define('remove-feed', this.finishRemoval.bind(this));
  }

  async get(id: string): Promise<Feed | null> {
    return isId(id) ? this.parts.db.read.feed.findUnique({ where: { id } }) : null;
  }

  list({ accountId, isFailing }: FeedFilter, request: PageRequest): Promise<Page<Feed>> {
    const where = {
      accountId: accountId ?? undefined,
      failureCount: isFailing ? { gt: 0 } : isFailing === false ? 0 : undefined,
    };
    return pageByKey(request, {
      name: 'feeds',
      keyOf: (feed) => feed.id,
      fetch: (after, take) =>
        this.parts.db.read.feed.findMany({ where: { ...where, id: { lt: after } }, orderBy: { id: 'desc' }, take }),
    });
  }

  /** A URL that the account already has is not added twice: that feed gets the settings that are given. */
  add(actor: Actor, accountId: string, pasted: string, given: FeedSettings): Promise<Feed> {
    const { db, gates, clock, audit } = this.parts;
    const { url } = parseInput(address, { url: pasted });
    const urlKey = digest(boardAt(new URL(url))?.listUrl.href.toLowerCase() ?? url);
    return gates.writeNow(accountId, async (tx) => {
      await db.lock(tx, `feed:${accountId}:${urlKey}`, 'exclusive');
      const twin = await tx.feed.findUnique({ where: { accountId_urlKey: { accountId, urlKey } } });
      if (twin) return this.edit(tx, actor, twin, given);
      const [id, now] = [newId(), clock.now()];
      await audit.record(tx, actor, { action: 'feed.added', accountId, subjectId: id });
      return tx.feed.create({
        data: { id, accountId, url, urlKey, ...columnsFor(url, given), revision: 1, nextSyncAt: now, createdAt: now },
      });
    });
  }

  async update(actor: Actor, id: string, changes: FeedSettings): Promise<Feed> {
    const { accountId } = await this.stored(id);
    return this.parts.gates.writeNow(accountId, async (tx) => {
      const feed = await tx.feed.findUnique({ where: { id } });
      if (!feed) throw notFound('feed', id);
      return this.edit(tx, actor, feed, changes);
    });
  }

  /** Waits a while for the result. A longer sync goes on after the reply. */
  async syncNow(id: string, restoreDeleted: boolean): Promise<Feed> {
    const { gates, syncer, clock } = this.parts;
    await gates.admit((await this.stored(id)).accountId);
    await within(clock, SYNC_WAIT_MS, syncer.sync(id, { inFull: true, restoreDeleted }));
    return this.stored(id);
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
    if (deletePostings)
      await untilDone(() => gates.writeLocked(accountId, 'shared', (tx) => this.deleteSomePostings(tx, id)), signal);
    await membership.releaseAll({ id, accountId });
    await forgetDetails(this.parts, accountId, id);
    await this.betweenImports(accountId, (tx) => tx.feed.deleteMany({ where: { id } }));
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
    const removed = await this.parts.remover.remove(
      tx,
      sql`"feedId" = ${feedId} AND "feedMissedReads" IS NULL`,
      () => cause,
      POSTINGS_AT_ONCE,
    );
    await this.parts.departures.forget(
      tx,
      removed.map(({ id }) => id),
    );
    return removed.length;
  }

  private async edit(tx: Transaction, actor: Actor, feed: Feed, changes: FeedSettings): Promise<Feed> {
    const { id, accountId, url, intervalMinutes, isPaused, options } = feed;
    const current = { ...(options as FeedOptions), intervalMinutes, isPaused };
    const columns = columnsFor(url, current, changes);
    if (JSON.stringify(columns) === JSON.stringify(columnsFor(url, current))) return feed;
    await this.parts.audit.record(tx, actor, { action: 'feed.updated', accountId, subjectId: id });
    // The same file can now give other rows, so it is read again whether or not it has changed.
    const afresh = { revision: { increment: 1 }, etag: null, lastModified: null, nextSyncAt: this.parts.clock.now() };
    return tx.feed.update({ where: { id }, data: { ...columns, ...afresh } });
  }

  private async stored(id: string): Promise<Feed> {
    const feed = await this.get(id);
    if (!feed) throw notFound('feed', id);
    return feed;
  }
}
