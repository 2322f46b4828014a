import type { JobFilter } from '../postings/filter.ts';
import { type Listing, NewestFirst } from '../postings/listing.ts';
import { BestFirst } from '../postings/search/best-first.ts';
import { PostingStore } from '../postings/store.ts';
import type { Core } from './core.ts';

export interface SearchServices {
  store: PostingStore;
  listingFor(filter: JobFilter): Listing;
  /** Takes deleted text out of the search index's files. Calls `onStep` to show that it is alive. */
  compactIndexes(onStep: () => void, signal: AbortSignal): Promise<void>;
}

export function buildSearch({ db, events }: Core): SearchServices {
  const store = new PostingStore(db, events);
  return {
    store,
    listingFor: (filter) => new (filter.text ? BestFirst : NewestFirst)(db, store, filter),
    compactIndexes: (onStep, signal) => db.terms.compact(onStep, signal),
  };
}
