import { MAX_PAGE_SIZE } from '../db/paging.ts';
import type { JobFilter } from '../search/filter.ts';
import type { PostingStore } from './store/posting-store.ts';

/** The ids of up to `take` stored postings that pass a filter, in the order of its list and not validated. */
export async function matchingIds(store: PostingStore, filter: JobFilter, take: number): Promise<string[]> {
  const listing = store.listing(filter);
  const ids = new Set<string>();
  let after: string | undefined;
  while (ids.size < take) {
    const rows = await listing.fetch(after, MAX_PAGE_SIZE, ['id']);
    for (const { id } of rows) ids.add(id);
    const last = rows[MAX_PAGE_SIZE - 1];
    if (!last) break;
    after = listing.cursorOf(last);
  }
  return [...ids].slice(0, take);
}
