import type { ListedPosting, PostingColumn } from '../row.ts';

/** Stored postings in some order, not yet validated. */
export interface Listing {
  /** Up to `take` postings after the cursor. Given `columns`, it may leave the others out. */
  fetch(after: string | undefined, take: number, columns?: readonly PostingColumn[]): Promise<readonly ListedPosting[]>;
  /** The cursor of a posting that `fetch` returned. */
  cursorOf(posting: ListedPosting): string;
}
