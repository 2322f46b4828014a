import { LRUCache } from 'lru-cache';
import { type Clock, SECOND } from '../../clock.ts';
import type { ListedPosting } from '../row.ts';

/**
 * The postings that a transaction changed, with the dates under which any of them may now be listed for the first time.
 */
export type PostingChange = { ids: string[]; dates: [accountId: string, postedAt: number][] } | 'many';

/** Rows in date order, and the span of dates in which they are all that the list has. */
export interface StoredPage {
  rows: readonly ListedPosting[];
  /** Set if the list is one account's. */
  accountId?: string | null;
  newest: number;
  oldest: number;
}

interface Read {
  key: string;
  page: Promise<StoredPage>;
  /** The changes since it began, which it may or may not have seen. */
  changes: PostingChange[];
}

const MAX_PAGES = 5000;
const MAX_BYTES = 48 * 2 ** 20;
const MAX_PAGE_BYTES = 2 ** 20;
const SHORT_VALUE_BYTES = 32;
/** Parsed JSON can take this many times the room of its text. */
const JSON_GROWTH = 16;
/** Pages expire so that a change made directly in the database, which the cache never hears of, shows in the end. */
const MAX_AGE_MS = 10 * SECOND;

function sizeOf(value: unknown): number {
  if (typeof value === 'string') return Math.max(SHORT_VALUE_BYTES, 2 * value.length);
  const isJson = typeof value === 'object' && value !== null && !(value instanceof Date);
  return isJson ? JSON_GROWTH * JSON.stringify(value).length : SHORT_VALUE_BYTES;
}

function isAffected(page: StoredPage, change: PostingChange, ids: ReadonlySet<string>): boolean {
  const { rows, accountId, newest, oldest } = page;
  const isOnPage = ([owner, time]: [string, number]): boolean =>
    (accountId ?? owner) === owner && oldest <= time && time <= newest;
  return change === 'many' || change.dates.some(isOnPage) || rows.some(({ id }) => ids.has(id));
}

function idsOf(change: PostingChange): ReadonlySet<string> {
  return new Set(change === 'many' ? [] : change.ids);
}

/**
 * Keeps the stored rows of recent pages, never their verdicts: validators run on every serve. A write drops the pages
 * that hold its posting or that its date falls into, before it is acknowledged.
 */
export class PageCache {
  private readonly pages: LRUCache<string, StoredPage>;
  private readonly reads = new Set<Read>();

  constructor(clock: Clock) {
    this.pages = new LRUCache({
      max: MAX_PAGES,
      maxSize: MAX_BYTES,
      ttl: MAX_AGE_MS,
      ttlResolution: 0,
      perf: { now: () => clock.elapsedMs() },
      ttlAutopurge: true,
      maxEntrySize: MAX_PAGE_BYTES,
      sizeCalculation: ({ rows }, key) =>
        sizeOf(key) + rows.flatMap(Object.values).reduce((sum, value) => sum + sizeOf(value), 0),
    });
  }

  async rows(key: string, read: () => Promise<StoredPage>): Promise<readonly ListedPosting[]> {
    const page = this.pages.get(key) ?? (await (this.joinable(key)?.page ?? this.readAndKeep(key, read)));
    return page.rows;
  }

  drop(change: PostingChange): void {
    for (const { changes } of this.reads) changes.push(change);
    if (change === 'many') return void this.pages.clear();
    const ids = idsOf(change);
    for (const [key, page] of [...this.pages.entries()]) if (isAffected(page, change, ids)) this.pages.delete(key);
  }

  /** A read of this page that is under way, and can be shared because nothing has been written since it began. */
  private joinable(key: string): Read | undefined {
    for (const read of this.reads) if (read.key === key && read.changes.length === 0) return read;
    return undefined;
  }

  private async readAndKeep(key: string, start: () => Promise<StoredPage>): Promise<StoredPage> {
    const read: Read = { key, changes: [], page: start() };
    this.reads.add(read);
    try {
      const page = await read.page;
      if (!read.changes.some((change) => isAffected(page, change, idsOf(change)))) this.pages.set(key, page);
      return page;
    } finally {
      this.reads.delete(read);
    }
  }
}
