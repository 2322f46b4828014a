import { Text } from '@mantine/core';
import { History, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { AccountFilter } from '../accounts/account-parts.tsx';
import { useConnection, useReading } from '../api/hooks.ts';
import { useMay } from '../api/viewer.ts';
import {
  RelistJobsDocument,
  type RemovalFilter,
  type RemovalFragment,
  type RemovalReason,
  RemovalsDocument,
} from '../generated/graphql.ts';
import { DialogButton, type Fields } from '../ui/actions.tsx';
import { ChoiceFilter, SearchFilter } from '../ui/filters.tsx';
import { counted } from '../ui/format.ts';
import { Filters, Page, Panel } from '../ui/layout.tsx';
import { Empty, Loaded, Status } from '../ui/states.tsx';
import { byId, PagedTable } from '../ui/table.tsx';
import { Time } from '../ui/time.tsx';
import { usePaging, useParam } from '../ui/url-state.ts';
import { UnlessLockedOut } from './cannot-write.tsx';
import { NewClosingDate, newClosingDayIn } from './closing-date.tsx';
import { FeedFilter } from './origin-filters.tsx';
import { Relist } from './relist.tsx';
import { Evidence, REASONS, RemovalStatus, RemovedPosting } from './removal-parts.tsx';
import { type Selection, SelectionBar, Ticked, useSelection } from './selection.tsx';

const REASON_LABELS = Object.fromEntries(Object.entries(REASONS).map(([reason, { label }]) => [reason, label]));

export function RemovalLog(): ReactNode {
  return (
    <UnlessLockedOut title="Removal log">
      <Removals />
    </UnlessLockedOut>
  );
}

function Removals(): ReactNode {
  const [search] = useParam('q');
  const [accountId] = useParam('account');
  const [reason] = useParam<RemovalReason>('reason');
  const [feedId] = useParam('feed');
  const filter = { search, accountId, reason, feedId };
  const reading = useReading(RemovalsDocument, { filter, after: usePaging().after });
  const ticks = useSelection<RemovalFilter>(filter);
  const selection = useMay()(RelistJobsDocument) ? ticks : undefined;
  const empty =
    search || reason || feedId || accountId ? (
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
          <SearchFilter param="q" label="Title, company, id, source URL or site" />
          <AccountFilter />
          <ChoiceFilter param="reason" label="Reason" all="Any reason" choices={REASON_LABELS} />
          <FeedFilter />
        </Filters>
        <Loaded from={reading}>
          {({ removalLog }) => (
            <>
              {selection && <RelistMany selection={selection} filter={filter} shown={removalLog.nodes} />}
              <PagedTable
                page={removalLog}
                keyOf={byId}
                empty={empty}
                columns={[
                  {
                    heading: 'Posting',
                    cell: (removal) => (
                      <Ticked
                        selection={selection}
                        id={removal.jobId}
                        name={removal.title ?? 'erased posting'}
                        disabled={!removal.canRelist}
                      >
                        <RemovedPosting removal={removal} />
                      </Ticked>
                    ),
                  },
                  { heading: 'Reason', kind: 'short', cell: ({ reason }) => <RemovalStatus reason={reason} /> },
                  {
                    heading: 'Evidence',
                    cell: ({ evidence, reason }) => (
                      <Text size="xs" maw={360} lineClamp={3}>
                        <Evidence text={evidence ?? REASONS[reason].meaning} />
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
            </>
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}

interface RelistManyProps {
  selection: Selection<RemovalFilter>;
  filter: RemovalFilter;
  shown: readonly RemovalFragment[];
}

function RelistMany({ selection, filter, shown }: RelistManyProps): ReactNode {
  const connection = useConnection();
  const relist = async (fields: Fields): Promise<unknown> => {
    const expiresAt = newClosingDayIn(fields);
    const { result } = await connection.mutate(RelistJobsDocument, { ...selection.target, expiresAt });
    return selection.finish(result, 'relisted');
  };
  return (
    <SelectionBar
      selection={selection}
      ids={shown.flatMap(({ jobId, canRelist }) => (canRelist ? jobId : []))}
      countWhole={() => connection.mutate(RelistJobsDocument, { filter, dryRun: true })}
    >
      <DialogButton
        label="Relist selected"
        submit="Relist"
        icon={Undo2}
        rank="small"
        title={`Relist ${counted(selection.count, 'posting')}?`}
        run={relist}
      >
        <Text>
          They come back under the same ids, once they are approved if their account needs that. Sources are asked
          first, and a job that is still closed stays down.
        </Text>
        <NewClosingDate description="For those whose date has passed. Without one, they stay down." />
      </DialogButton>
    </SelectionBar>
  );
}
