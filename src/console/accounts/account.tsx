import { SimpleGrid, Tabs } from '@mantine/core';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { useReading } from '../api/hooks.ts';
import { isLockedOut, useViewer } from '../api/viewer.ts';
import { AccountDocument, AccountFiguresDocument, type AccountHeadingFragment } from '../generated/graphql.ts';
import { RunGc, StartPurge } from '../queues/start-job.tsx';
import { RepositoryList } from '../repositories/repository-list.tsx';
import { Id } from '../ui/copy.tsx';
import { formatBytes, formatCount } from '../ui/format.ts';
import { Figure, Page } from '../ui/layout.tsx';
import { Loaded, Missing } from '../ui/states.tsx';
import { AccountStatus } from './account-parts.tsx';
import { Erasure } from './erasure.tsx';
import { Gates, Suspend } from './gates.tsx';
import { Tokens } from './tokens.tsx';

export function AccountView({ id, tab = 'repositories' }: { id: string; tab?: string }): ReactNode {
  const viewer = useViewer();
  const isOpen = !isLockedOut(viewer);
  return (
    <Loaded from={useReading(AccountDocument, { id })}>
      {({ account }) =>
        account ? (
          <Page
            title={account.name}
            parent={viewer.isAdmin ? { name: 'Accounts', href: '/accounts' } : undefined}
            status={<AccountStatus account={account} />}
            about={<Id value={id} />}
            actions={
              isOpen && (
                <>
                  <RunGc accountId={id} />
                  {viewer.isAdmin && <Suspend account={account} />}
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

function Contents({ account, tab }: { account: AccountHeadingFragment; tab: string }): ReactNode {
  const { id } = account;
  const [, navigate] = useLocation();
  const figures = useReading(AccountFiguresDocument, { id }).data?.account;
  return (
    <>
      <SimpleGrid cols={2}>
        <Figure
          name="Postings"
          value={figures ? formatCount(figures.postingCount) : '–'}
          href={`/postings?account=${id}`}
        />
        <Figure name="Storage" value={figures ? formatBytes(figures.usedBytes) : '–'} />
      </SimpleGrid>
      <Tabs value={tab} onChange={(next) => navigate(`/accounts/${id}/${next}`)} keepMounted={false}>
        <Tabs.List mb="md">
          <Tabs.Tab value="repositories">Repositories</Tabs.Tab>
          <Tabs.Tab value="tokens">Tokens</Tabs.Tab>
          <Tabs.Tab value="erasure">Erasure</Tabs.Tab>
        </Tabs.List>
        <Tabs.Panel value="repositories">
          <RepositoryList accountId={id} />
        </Tabs.Panel>
        <Tabs.Panel value="tokens">
          <Tokens accountId={id} />
        </Tabs.Panel>
        <Tabs.Panel value="erasure">
          <Erasure account={account} />
        </Tabs.Panel>
      </Tabs>
    </>
  );
}
