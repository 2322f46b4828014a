import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useViewer } from '../api/viewer.ts';
import type { RemovalFragment, RemovalReason } from '../generated/graphql.ts';
import { Aside } from '../ui/layout.tsx';
import { byId, Table } from '../ui/table.tsx';
import { Time } from '../ui/time.tsx';
import { timeInWords } from './closing-day.ts';

/** In the order in which the chart stacks them. */
export const REASONS: Record<RemovalReason, { label: string; color: string; meaning: string }> = {
  GONE: { label: 'Closed at source', color: '#12a37a', meaning: 'Its source says that the job is closed or gone.' },
  EXPIRED: { label: 'Expired', color: '#5b8def', meaning: 'Its closing date passed.' },
  UNREACHABLE: { label: 'Unreachable', color: '#f2a93b', meaning: 'Its source did not answer.' },
  UNPROVEN: { label: 'Unproven', color: '#3bb3c9', meaning: 'Nothing showed that it was still open.' },
  NO_SOURCE_URL: { label: 'No source', color: '#b5803a', meaning: 'It was aggregated, and had no source to check.' },
  INVALID: { label: 'Invalid', color: '#e5604d', meaning: 'A custom validator rejected it.' },
  FILTERED: { label: 'Filtered out', color: '#8fb339', meaning: 'Its feed’s keywords were changed, and leave it out.' },
  UNDONE: { label: 'Import undone', color: '#5f6f8f', meaning: 'The import that created it was undone.' },
  SUSPENDED: { label: 'Taken down', color: '#e077b4', meaning: 'It was taken down when its account was suspended.' },
  DELETED: { label: 'Deleted', color: '#94a0b4', meaning: 'Its owner or staff deleted it.' },
  PURGED: { label: 'Purged', color: '#9775e8', meaning: 'Its account was purged, which leaves only its id.' },
};

export function RemovalStatus({ reason }: { reason: RemovalReason }): ReactNode {
  const { label, color } = REASONS[reason];
  return (
    <span className="status" data-tone="plain">
      <span className="dot" style={{ color }} />
      {label}
    </span>
  );
}

/** What a removal rested on. The server writes a closing date in it as a timestamp. */
export function Evidence({ text }: { text: string }): ReactNode {
  const { timeZone } = useViewer();
  return text.replace(/(?<=^Its closing date was )\d{4}-[\dT:.-]+Z/, (at) => timeInWords(at, timeZone));
}

export function RemovedPosting({
  removal: { jobId, title, company, account, sourceUrl },
}: {
  removal: RemovalFragment;
}): ReactNode {
  return (
    <>
      <Link href={`/postings/${jobId}`} className="link">
        {title ?? 'Erased posting'}
      </Link>
      <Aside>{[company, sourceUrl && new URL(sourceUrl).host].filter(Boolean).join(' · ') || account?.name}</Aside>
    </>
  );
}

/** A few removals at a glance. The log has their evidence. */
export function RemovalTable({ removals }: { removals: readonly RemovalFragment[] }): ReactNode {
  return (
    <Table
      rows={removals}
      keyOf={byId}
      columns={[
        { heading: 'Posting', cell: (removal) => <RemovedPosting removal={removal} /> },
        { heading: 'Reason', kind: 'short', cell: ({ reason }) => <RemovalStatus reason={reason} /> },
        { heading: 'When', kind: 'number', cell: ({ removedAt }) => <Time at={removedAt} /> },
      ]}
    />
  );
}
