import { Building2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useReading } from '../api/hooks.ts';
import { AccountsDocument } from '../generated/graphql.ts';
import { ChoiceFilter, SearchFilter } from '../ui/filters.tsx';
import { formatBytes, formatCount } from '../ui/format.ts';
import { Filters, Page, Panel } from '../ui/layout.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { byId, PagedTable } from '../ui/table.tsx';
import { Time } from '../ui/time.tsx';
import { usePaging, useParam } from '../ui/url-state.ts';
import { AccountLink, AccountStatus, NewAccount, useFigureChoice } from './account-parts.tsx';
import { DefaultRules } from './rules.tsx';

export function AccountList(): ReactNode {
  const [name] = useParam('q');
  const [state] = useParam('state');
  const filter = { name, isLocked: state ? state === 'locked' : undefined };
  const shown = useFigureChoice();
  const reading = useReading(AccountsDocument, { filter, ...shown, after: usePaging().after });
  const empty =
    name || state ? (
      <Empty title="No account matches" />
    ) : (
      <Empty icon={Building2} title="No accounts yet">
        Make one for each employer, and one for the jobs that you gather from elsewhere.
      </Empty>
    );
  return (
    <Page
      title="Accounts"
      about="Each owns its postings, feeds and files."
      actions={
        <>
          <DefaultRules />
          <NewAccount />
        </>
      }
    >
      <Panel>
        <Filters>
          <SearchFilter param="q" label="Search by name" />
          <ChoiceFilter param="state" label="State" all="Any state" choices={{ active: 'Active', locked: 'Locked' }} />
        </Filters>
        <Loaded from={reading}>
          {({ accounts }) => (
            <PagedTable
              page={accounts}
              keyOf={byId}
              empty={empty}
              columns={[
                { heading: 'Name', cell: (account) => <AccountLink account={account} /> },
                { heading: 'State', kind: 'short', cell: (account) => <AccountStatus account={account} /> },
                shown.withPostings && {
                  heading: 'Postings',
                  kind: 'number',
                  cell: ({ postingCount = 0 }) => formatCount(postingCount),
                },
                shown.withStorage && {
                  heading: 'Storage',
                  kind: 'number',
                  cell: ({ usedBytes = 0 }) => formatBytes(usedBytes),
                },
                { heading: 'Created', kind: 'number', cell: ({ createdAt }) => <Time at={createdAt} /> },
              ]}
            />
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}
