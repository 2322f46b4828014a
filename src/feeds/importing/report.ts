import type { PostingContent } from '../../postings/content.ts';
import type { FormatName } from '../reading/options.ts';

export const PREVIEW_ROWS = 20;
export const LISTED_REJECTIONS = 1000;

/** `heldBack`: it was removed earlier, and stays out. */
export type RowResult = 'created' | 'updated' | 'unchanged' | 'heldBack';

export type PreviewRow = Omit<PostingContent, 'description' | 'metadata'> & {
  row: number;
  originType: string;
  outcome: RowResult;
};

export interface Rejection {
  row: number;
  reason: string;
}

export interface ImportReport extends Record<RowResult | 'repeated' | 'skipped' | 'rejectedCount', number> {
  /** Its entry in the history. A dry run and a sync have none. */
  importId?: string;
  format: FormatName;
  /** The first `LISTED_REJECTIONS`. */
  rejected: Rejection[];
  warnings: readonly string[];
  preview: PreviewRow[];
}

export function emptyReport(format: FormatName, warnings: readonly string[]): ImportReport {
  const counts = { created: 0, updated: 0, unchanged: 0, heldBack: 0, repeated: 0, skipped: 0, rejectedCount: 0 };
  return { format, ...counts, rejected: [], warnings, preview: [] };
}
