import { TextInput } from '@mantine/core';
import { Plus, RefreshCw, Rss } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { AccountField, AccountFilter, AccountLink } from '../accounts/account-parts.tsx';
import { useConnection, useReading } from '../api/hooks.ts';
import { AddFeedDocument, type FeedSummaryFragment, FeedsDocument, SyncFeedDocument } from '../generated/graphql.ts';
import { ActionButton, DialogButton, type Fields, type Look } from '../ui/actions.tsx';
import { ChoiceFilter } from '../ui/filters.tsx';
import { withoutScheme } from '../ui/format.ts';
import { Aside, Filters, Page, Panel } from '../ui/layout.tsx';
import { Empty, Loaded, Status } from '../ui/states.tsx';
import { byId, PagedTable } from '../ui/table.tsx';
import { Time } from '../ui/time.tsx';
import { usePaging, useParam } from '../ui/url-state.ts';
import { ReadOptionFields, readOptionsIn } from './read-options.tsx';

export function FeedList(): ReactNode {
  const [accountId] = useParam('account');
  const isFailing = useParam('show')[0] ? true : undefined;
  const reading = useReading(FeedsDocument, { accountId, isFailing, after: usePaging().after });
  const empty = isFailing ? (
    <Empty title="No feed is failing" />
  ) : (
    <Empty icon={Rss} title="No feeds yet">
      Add a company’s careers page, or the URL of any job feed.
    </Empty>
  );
  return (
    <Page title="Feeds" about="URLs whose jobs are imported at intervals." actions={<AddFeed />}>
      <Panel>
        <Filters>
          <AccountFilter />
          <ChoiceFilter param="show" label="Show" all="All feeds" choices={{ failing: 'Failing' }} />
        </Filters>
        <Loaded from={reading}>
          {({ feeds }) => (
            <PagedTable
              page={feeds}
              keyOf={byId}
              empty={empty}
              columns={[
                {
                  heading: 'Feed',
                  cell: ({ id, url, lastError }) => (
                    <>
                      <Link href={`/feeds/${id}`} className="link">
                        {withoutScheme(url)}
                      </Link>
                      <Aside>{lastError}</Aside>
                    </>
                  ),
                },
                { heading: 'Account', cell: ({ account }) => <AccountLink account={account} /> },
                { heading: 'State', kind: 'short', cell: (feed) => <FeedStatus feed={feed} /> },
                { heading: 'Last sync', kind: 'short', cell: ({ lastSyncAt }) => <Time at={lastSyncAt} /> },
                { heading: 'Next sync', kind: 'short', cell: ({ nextSyncAt }) => <Time at={nextSyncAt} /> },
                { heading: 'Actions', kind: 'actions', cell: ({ id }) => <SyncNow id={id} rank="small" /> },
              ]}
            />
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}

export function FeedStatus({ feed }: { feed: FeedSummaryFragment }): ReactNode {
  if (feed.isSyncing) return <Status tone="busy">Syncing</Status>;
  if (feed.isPaused) return <Status>Paused</Status>;
  if (feed.lastError) return <Status tone="bad">Failing</Status>;
  return feed.lastSyncAt ? <Status tone="good">In sync</Status> : <Status>Waiting</Status>;
}

export function SyncNow({ id, rank }: { id: string } & Pick<Look, 'rank'>): ReactNode {
  const connection = useConnection();
  const run = async (): Promise<string> => {
    const { isSyncing, lastError } = (await connection.mutate(SyncFeedDocument, { id })).syncFeed;
    if (isSyncing) return 'The sync goes on in the background.';
    if (lastError) throw new Error(lastError);
    return 'The feed is in sync.';
  };
  return <ActionButton label="Sync now" icon={RefreshCw} rank={rank} run={run} />;
}

function AddFeed(): ReactNode {
  const connection = useConnection();
  const [, navigate] = useLocation();
  const run = async (fields: Fields): Promise<void> => {
    const input = { accountId: fields.text('accountId'), url: fields.text('url'), ...readOptionsIn(fields) };
    navigate(`/feeds/${(await connection.mutate(AddFeedDocument, { input })).addFeed.id}`);
  };
  return (
    <DialogButton label="New feed" icon={Plus} rank="main" title="New feed" submit="Add feed" run={run}>
      <TextInput
        name="url"
        label="URL"
        description="A careers page, a feed file, or any page of a hosted board such as Greenhouse or Workday."
        placeholder="https://"
        required
        data-autofocus
      />
      <AccountField />
      <ReadOptionFields />
    </DialogButton>
  );
}
