import { Text } from '@mantine/core';
import { ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { AccountFilter, AccountLink } from '../accounts/account-parts.tsx';
import { useReading } from '../api/hooks.ts';
import { type AuditedFragment, AuditLogDocument } from '../generated/graphql.ts';
import { inWords, shortId } from '../ui/format.ts';
import { Filters, Page, Panel } from '../ui/layout.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { byId, PagedTable } from '../ui/table.tsx';
import { ExactTime } from '../ui/time.tsx';
import { usePaging, useParam } from '../ui/url-state.ts';

const ACTIONS: Record<string, string> = {
  'account.purged': 'Purge requested',
  'account.unsuspended': 'Suspension lifted',
};

/** Where an action's subject has a view of its own. */
const SUBJECT_VIEWS: Record<string, string> = {
  'account.purged': '/queues',
  'purge.cancelled': '/queues',
  'gc.cancelled': '/queues',
  'files.erased': '/repositories',
  'feed.added': '/feeds',
  'feed.updated': '/feeds',
};

export function AuditLog(): ReactNode {
  const [accountId] = useParam('account');
  const reading = useReading(AuditLogDocument, { accountId, after: usePaging().after });
  return (
    <Page title="Audit log" about="Who did what, and when. It holds ids only, so it outlives a purge.">
      <Panel>
        <Filters>
          <AccountFilter />
        </Filters>
        <Loaded from={reading}>
          {({ auditLog }) => (
            <PagedTable
              page={auditLog}
              keyOf={byId}
              empty={
                <Empty icon={ScrollText} title="Nothing has been recorded yet">
                  Purges, suspensions, cancellations and changes to tokens appear here.
                </Empty>
              }
              columns={[
                { heading: 'What', cell: ({ action }) => <Text fw={540}>{ACTIONS[action] ?? inWords(action)}</Text> },
                {
                  heading: 'Account',
                  cell: ({ accountId, account }) => accountId && <AccountLink account={account} />,
                },
                { heading: 'Subject', kind: 'short', cell: subjectOf },
                { heading: 'Who', kind: 'short', cell: actorOf },
                { heading: 'When', kind: 'number', cell: ({ createdAt }) => <ExactTime at={createdAt} /> },
              ]}
            />
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}

function actorOf({ actor }: AuditedFragment): string {
  return actor.startsWith('token:') ? `Token ${shortId(actor)}` : inWords(actor);
}

function subjectOf({ action, subjectId }: AuditedFragment): ReactNode {
  if (!subjectId) return null;
  const id = (
    <span className="mono" title={subjectId}>
      {shortId(subjectId)}
    </span>
  );
  const view = SUBJECT_VIEWS[action];
  return view ? (
    <Link href={`${view}/${subjectId}`} className="link">
      {id}
    </Link>
  ) : (
    id
  );
}
