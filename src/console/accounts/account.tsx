import { SimpleGrid, Tabs } from '@mantine/core';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { useReading } from '../api/hooks.ts';
import { isLockedOut, type Need, useMay, useViewer } from '../api/viewer.ts';
import { AccountDocument, AccountFiguresDocument, type AccountHeadingFragment } from '../generated/graphql.ts';
import { RunGc, StartPurge } from '../queues/start-job.tsx';
import { RepositoryList } from '../repositories/repository-list.tsx';
import { LinkButton } from '../ui/actions.tsx';
import { Id } from '../ui/copy.tsx';
import { formatBytes, formatCount } from '../ui/format.ts';
import { Figure, Page } from '../ui/layout.tsx';
import { Loaded, Missing } from '../ui/states.tsx';
import { AccountStatus, useFigureChoice } from './account-parts.tsx';
import { Erasure } from './erasure.tsx';
import { Gates, Suspend } from './gates.tsx';
import { AccountRules } from './rules.tsx';
import { Tokens } from './tokens.tsx';

export function AccountView({ id, tab }: { id: string; tab?: string }): ReactNode {
  const viewer = useViewer();
  const isOpen = !isLockedOut(viewer);
  return (
    <Loaded from={useReading(AccountDocument, { id })}>
      {({ account }) =>
        account ? (
          <Page
            title={account.name}
            parent={viewer.isStaff ? { name: 'Accounts', href: '/accounts' } : undefined}
            status={<AccountStatus account={account} />}
            about={<Id value={id} />}
            actions={
              isOpen && (
                <>
                  <LinkButton label="History" needs="Query.auditLog" href={`/audit?account=${id}`} />
                  <RunGc accountId={id} />
                  <Suspend account={account} />
                  <StartPurge account={account} />
                </>
              )
            }
          >
            <Gates account={account} />
            {isOpen && <Contents account={account} tab={tab} />}
          </Page>
        ) : (
          <Missing what="account" />
        )
      }
    </Loaded>
  );
}

function Contents({ account, tab }: { account: AccountHeadingFragment; tab?: string }): ReactNode {
  const { id } = account;
  const [, navigate] = useLocation();
  const may = useMay();
  const shown = useFigureChoice();
  const { postingCount, usedBytes } = useReading(AccountFiguresDocument, { id, ...shown }).data?.account ?? {};
  const allTabs: { name: string; needs: Need; view: ReactNode }[] = [
    { name: 'Repositories', needs: 'Account.repositories', view: <RepositoryList accountId={id} /> },
    { name: 'Rules', needs: 'Account.rules', view: <AccountRules accountId={id} /> },
    { name: 'Tokens', needs: 'Account.tokens', view: <Tokens accountId={id} /> },
    { name: 'Erasure', needs: 'Query.purges', view: <Erasure account={account} /> },
  ];
  const tabs = allTabs.filter(({ needs }) => may(needs)).map((tab) => ({ ...tab, value: tab.name.toLowerCase() }));
  const current = tabs.find(({ value }) => value === tab) ?? tabs[0];
  return (
    <>
      <SimpleGrid cols={2}>
        {shown.withPostings && (
          <Figure
            name="Postings"
            value={postingCount === undefined ? '–' : formatCount(postingCount)}
            href={may('Query.storedJobs') ? `/postings?account=${id}` : undefined}
          />
        )}
        {shown.withStorage && <Figure name="Storage" value={usedBytes === undefined ? '–' : formatBytes(usedBytes)} />}
      </SimpleGrid>
      {current && (
        <Tabs value={current.value} onChange={(next) => navigate(`/accounts/${id}/${next}`)} keepMounted={false}>
          <Tabs.List mb="md">
            {tabs.map(({ name, value }) => (
              <Tabs.Tab key={value} value={value}>
                {name}
              </Tabs.Tab>
            ))}
          </Tabs.List>
          {tabs.map(({ value, view }) => (
            <Tabs.Panel key={value} value={value}>
              {view}
            </Tabs.Panel>
          ))}
        </Tabs>
      )}
    </>
  );
}
