import { RefreshCw, Rss } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { AccountFilter, AccountLink } from '../accounts/account-parts.tsx';
import { useConnection, useReading } from '../api/hooks.ts';
import { type FeedSummaryFragment, FeedsDocument, SyncFeedDocument } from '../generated/graphql.ts';
import { ActionButton, type Look } from '../ui/actions.tsx';
import { ChoiceFilter } from '../ui/filters.tsx';
import { counted, withoutScheme } from '../ui/format.ts';
import { Aside, Filters, Page, Panel } from '../ui/layout.tsx';
import { Empty, Loaded, Status } from '../ui/states.tsx';
import { byId, PagedTable } from '../ui/table.tsx';
import { Time } from '../ui/time.tsx';
import { usePaging, useParam } from '../ui/url-state.ts';
import { AddFeed, AddFeedList } from './add-feeds.tsx';
import { inFormWords } from './form-words.ts';

/** A sync raises no event of its own. */
export const REFRESH_MS = 2000;

export function FeedList(): ReactNode {
  const [accountId] = useParam('account');
  const isFailing = useParam('show')[0] ? true : undefined;
  const reading = useReading(
    FeedsDocument,
    { accountId, isFailing, after: usePaging().after },
    { everyMs: REFRESH_MS },
  );
  const empty = isFailing ? (
    <Empty title="No feed is failing" />
  ) : (
    <Empty icon={Rss} title="No feeds yet">
      Add a company’s careers page, or the URL of any job feed.
    </Empty>
  );
  return (
    <Page
      title="Feeds"
      about="URLs whose jobs are imported at intervals."
      actions={
        <>
          <AddFeedList />
          <AddFeed />
        </>
      }
    >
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
                      <Aside>{lastError && inFormWords(lastError)}</Aside>
                    </>
                  ),
                },
                { heading: 'Account', cell: ({ account }) => <AccountLink account={account} /> },
                { heading: 'State', kind: 'short', cell: (feed) => <FeedStatus feed={feed} /> },
                { heading: 'Last sync', kind: 'short', cell: ({ lastSyncAt }) => <Time at={lastSyncAt} /> },
                { heading: 'Next sync', kind: 'short', cell: (feed) => <NextSync feed={feed} /> },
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
  return feed.awaitsSync ? <Status>Waiting</Status> : <Status tone="good">In sync</Status>;
}

export function NextSync({ feed: { nextSyncAt } }: { feed: FeedSummaryFragment }): ReactNode {
  return nextSyncAt && Date.parse(nextSyncAt) <= Date.now() ? 'Due now' : <Time at={nextSyncAt} />;
}

export function SyncNow({ id, rank }: { id: string } & Pick<Look, 'rank'>): ReactNode {
  const connection = useConnection();
  const run = async (): Promise<string> => {
    const { isSyncing, awaitsSync, lastError, lastReport } = (await connection.mutate(SyncFeedDocument, { id }))
      .syncFeed;
    if (isSyncing) return 'The sync goes on in the background.';
    if (awaitsSync) throw new Error('The sync was stopped before its end, because the feed was changed.');
    if (lastError) throw new Error(inFormWords(lastError));
    const rejected = lastReport?.rejectedCount;
    return rejected ? `The feed is in sync, but for ${counted(rejected, 'row')} with errors.` : 'The feed is in sync.';
  };
  return <ActionButton label="Sync now" needs={SyncFeedDocument} icon={RefreshCw} rank={rank} run={run} />;
}
