import { type JobFilter, type Listing, newestFirst } from '../postings/listing.ts';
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
  return { store, listingFor: (filter) => newestFirst(db, store, filter), compactIndexes: async () => {} };
}
