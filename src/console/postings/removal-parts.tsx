import { Text, TextInput } from '@mantine/core';
import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useConnection } from '../api/hooks.ts';
import { useViewer } from '../api/viewer.ts';
import { RelistJobDocument, type RemovalFragment, type RemovalReason } from '../generated/graphql.ts';
import { DialogButton, type Fields, type Look } from '../ui/actions.tsx';
import { Aside } from '../ui/layout.tsx';
import { byId, Table } from '../ui/table.tsx';
import { Time } from '../ui/time.tsx';
import { NewClosingDate, newClosingDayIn } from './closing-date.tsx';
import { PUBLICATION } from './review-parts.tsx';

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
  DELETED: { label: 'Deleted', color: '#94a0b4', meaning: 'Its owner or the admin deleted it.' },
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

export function Relist({ removal, rank }: { removal: RemovalFragment } & Pick<Look, 'rank'>): ReactNode {
  const connection = useConnection();
  const setsSources = useViewer().scopes.includes('SOURCES');
  const { jobId, title, reason, sourceUrl, canRelist } = removal;
  if (!canRelist) return null;
  const hasExpired = reason === 'EXPIRED';
  const verb = hasExpired ? 'Renew' : 'Relist';
  const run = async (fields: Fields): Promise<string> => {
    const { relistJob } = await connection.mutate(RelistJobDocument, {
      id: jobId,
      expiresAt: newClosingDayIn(fields) ?? (hasExpired ? null : undefined),
      sourceUrl: fields.text('sourceUrl') || undefined,
    });
    return `${verb}ed ${title}. ${PUBLICATION[relistJob.publicationState].outcome}`;
  };
  return (
    <DialogButton
      label={verb}
      needs="Mutation.relistJob"
      icon={Undo2}
      rank={rank}
      title={`${verb} ${title}?`}
      run={run}
    >
      <Text>It comes back under the same id, so links to it work again.</Text>
      <NewClosingDate
        description={
          hasExpired
            ? 'Leave it empty for as long as the account’s rules allow.'
            : 'Leave it empty to keep the one that it had.'
        }
      />
      {setsSources && (['GONE', 'UNREACHABLE', 'NO_SOURCE_URL'].includes(reason) || removal.nextLookAt) && (
        <TextInput
          name="sourceUrl"
          label="Source URL"
          description="It is checked before the posting is served. Change it if the job has moved."
          defaultValue={sourceUrl ?? ''}
          required
        />
      )}
    </DialogButton>
  );
}
