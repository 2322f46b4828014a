import type { HoldingsFragment } from '../generated/graphql.ts';
import { formatBytes, formatCount, inWords } from '../ui/format.ts';

/** An inventory's figures as text, by name. */
export function describeHoldings(holdings: HoldingsFragment): Record<string, string> {
  return {
    Postings: formatCount(holdings.postings),
    Repositories: formatCount(holdings.repositories),
    'Deleted repositories': formatCount(holdings.tombstones),
    'Orphan stores': formatCount(holdings.orphans),
    Files: formatCount(holdings.files),
    'Size on disk': formatBytes(holdings.bytes),
    ...Object.fromEntries(holdings.rows.map(({ kind, count }) => [inWords(kind), formatCount(count)])),
  };
}
