import type { PostingContent } from '../../postings/content.ts';
import type { FormatName } from '../reading/options.ts';
import type { FileNotes } from '../reading/remarks.ts';

export const PREVIEW_ROWS = 20;
export const LISTED_REJECTIONS = 1000;

/** `heldBack`: it was removed earlier, and stays out. `expired`: it is direct, and its closing date has passed. */
export type RowResult = 'created' | 'updated' | 'unchanged' | 'heldBack' | 'expired';

export type PreviewRow = Omit<PostingContent, 'description' | 'metadata'> & {
  row: number;
  originType: string;
  outcome: RowResult;
  /** The pay as the row spells it, where that says more than the amounts. */
  salaryText?: unknown;
};

export interface Rejection {
  row: number;
  reason: string;
}

export interface ImportReport extends Record<RowResult | 'repeated' | 'skipped' | 'rejectedCount', number> {
  /** Its entry in the history. A dry run and a sync have none. */
  importId?: string;
  format: FormatName;
  /** How many of the created and updated rows wait for approval. */
  waiting: number;
  /** The first `LISTED_REJECTIONS`. */
  rejected: Rejection[];
  warnings: readonly string[];
  preview: PreviewRow[];
}

/** What a feed's stored report says of its last read: the URL that the feed had, and where the page there led. */
export interface ReadAddresses {
  feedUrl?: string;
  foundUrl?: string;
}

/** What the sender of a file gets. */
export type UploadReport = ImportReport & Pick<FileNotes, 'fields' | 'doubts'> & { timeZone: string };

export function emptyReport(format: FormatName, warnings: readonly string[]): ImportReport {
  const counts = {
    created: 0,
    updated: 0,
    unchanged: 0,
    heldBack: 0,
    expired: 0,
    repeated: 0,
    skipped: 0,
    rejectedCount: 0,
    waiting: 0,
  };
  return { format, ...counts, rejected: [], warnings, preview: [] };
}
