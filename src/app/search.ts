import { BestFirst } from '../postings/store/best-first.ts';
import { type Listing, NewestFirst } from '../postings/store/newest-first.ts';
import { PageCache } from '../postings/store/page-cache.ts';
import { type PostingChange, PostingStore } from '../postings/store/posting-store.ts';
import type { JobFilter } from '../search/filter.ts';
import type { Core } from './core.ts';

export interface SearchServices {
  store: PostingStore;
  listingFor(filter: JobFilter): Listing;
  /** Takes deleted text out of the search index's files. Calls `onStep` to show that it is alive. */
  compactIndexes(onStep: () => void, signal: AbortSignal): Promise<void>;
}

export function buildSearch({ db, bus, events }: Core): SearchServices {
  const changes = bus.topic<PostingChange>('postings');
  const store = new PostingStore(db, events, changes);
  const cache = new PageCache();
  changes.subscribe((change) => cache.drop(change));
  bus.onGap(() => cache.drop('many'));
  return {
    store,
    listingFor: (filter) =>
      filter.text ? new BestFirst(db, store, filter) : new NewestFirst(db, store, cache, filter),
    compactIndexes: (onStep, signal) => db.terms.compact(onStep, signal),
  };
}
