import { Text } from '@mantine/core';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { AccountFilter } from '../accounts/account-parts.tsx';
import { useReading } from '../api/hooks.ts';
import { type RemovalReason, RemovalsDocument } from '../generated/graphql.ts';
import { ChoiceFilter, SearchFilter } from '../ui/filters.tsx';
import { Filters, Page, Panel } from '../ui/layout.tsx';
import { Empty, Loaded, Status } from '../ui/states.tsx';
import { byId, PagedTable } from '../ui/table.tsx';
import { Time } from '../ui/time.tsx';
import { usePaging, useParam } from '../ui/url-state.ts';
import { FeedFilter } from './origin-filters.tsx';
import { REASONS, Relist, RemovalStatus, RemovedPosting } from './removal-parts.tsx';

const REASON_LABELS = Object.fromEntries(Object.entries(REASONS).map(([reason, { label }]) => [reason, label]));

export function RemovalLog(): ReactNode {
  const [search] = useParam('q');
  const [accountId] = useParam('account');
  const [reason] = useParam<RemovalReason>('reason');
  const [feedId] = useParam('feed');
  const reading = useReading(RemovalsDocument, {
    filter: { search, accountId, reason, feedId },
    after: usePaging().after,
  });
  const empty =
    search || reason || feedId ? (
      <Empty title="No removal matches">The log goes back 30 days.</Empty>
    ) : (
      <Empty icon={History} title="Nothing has been removed in the last 30 days" />
    );
  return (
    <Page
      title="Removal log"
      about="Why a job vanished, with the evidence. An automatic removal can be undone for 30 days."
    >
      <Panel>
        <Filters>
          <SearchFilter param="q" label="Posting id, source URL or site" />
          <AccountFilter />
          <ChoiceFilter param="reason" label="Reason" all="Any reason" choices={REASON_LABELS} />
          <FeedFilter />
        </Filters>
        <Loaded from={reading}>
          {({ removalLog }) => (
            <PagedTable
              page={removalLog}
              keyOf={byId}
              empty={empty}
              columns={[
                { heading: 'Posting', cell: (removal) => <RemovedPosting removal={removal} /> },
                { heading: 'Reason', kind: 'short', cell: ({ reason }) => <RemovalStatus reason={reason} /> },
                {
                  heading: 'Evidence',
                  cell: ({ evidence, reason }) => (
                    <Text size="xs" maw={360} lineClamp={3}>
                      {evidence ?? REASONS[reason].meaning}
                    </Text>
                  ),
                },
                { heading: 'When', kind: 'short', cell: ({ removedAt }) => <Time at={removedAt} /> },
                {
                  heading: 'Actions',
                  kind: 'actions',
                  cell: (removal) =>
                    removal.relistedAt ? (
                      <Status tone="good">{removal.wasReversed ? 'Reversed by a second look' : 'Relisted'}</Status>
                    ) : (
                      <Relist removal={removal} rank="small" />
                    ),
                },
              ]}
            />
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}
