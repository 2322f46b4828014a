import type { JobFilter } from '../postings/filter.ts';
import { type Listing, NewestFirst } from '../postings/listing.ts';
import { PageCache } from '../postings/page-cache.ts';
import { BestFirst } from '../postings/search/best-first.ts';
import { type PostingChange, PostingStore } from '../postings/store.ts';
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
