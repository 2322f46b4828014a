import { Button, Text } from '@mantine/core';
import { ScrollText, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { AccountFilter, AccountLink } from '../accounts/account-parts.tsx';
import { rulesInWords } from '../accounts/rules.tsx';
import { nameScopes } from '../accounts/scopes.tsx';
import { useReading } from '../api/hooks.ts';
import { useViewer } from '../api/viewer.ts';
import { type AuditedFragment, AuditLogDocument, type Scope } from '../generated/graphql.ts';
import { ChoiceFilter } from '../ui/filters.tsx';
import { inWords, shortened, shortId } from '../ui/format.ts';
import { Aside, Filters, Page, Panel } from '../ui/layout.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { byId, PagedTable } from '../ui/table.tsx';
import { ExactTime } from '../ui/time.tsx';
import { usePaging, useParam } from '../ui/url-state.ts';

const ACTIONS: Record<string, string> = {
  'account.purged': 'Purge requested',
  'account.unsuspended': 'Suspension lifted',
  'account.exportLinked': 'Export link made',
  'files.assigned': 'Files assigned to a person',
  'files.deleted': 'File deleted',
  'files.downloaded': 'File downloaded',
  'files.downloadedByLink': 'File downloaded through a link',
  'files.linked': 'Download link made',
  'files.uploadLinked': 'Upload link made',
  'subject.erased': 'Person’s files erased',
  'subject.exported': 'Person’s files exported',
  'subject.exportLinked': 'Export link made for a person',
};

/** The parts of actions' names before the dot. */
const KINDS = {
  job: 'Postings',
  import: 'Imports',
  repository: 'Repositories',
  files: 'Files',
  subject: 'People',
  report: 'Reports',
  account: 'Accounts',
  token: 'Tokens',
};

/** Where the subject of an action, or of a kind of action, has a view of its own. */
const SUBJECT_VIEWS: Record<string, string> = {
  'account.purged': '/queues',
  purge: '/queues',
  gc: '/queues',
  job: '/postings',
  repository: '/repositories',
  files: '/repositories',
  'feed.added': '/feeds',
  'feed.updated': '/feeds',
};

export function AuditLog(): ReactNode {
  const { isStaff } = useViewer();
  const filter = {
    accountId: useParam('account')[0],
    action: useParam('action')[0],
    actor: useParam('actor')[0],
    subjectId: useParam('subject')[0],
  };
  const reading = useReading(AuditLogDocument, { ...filter, after: usePaging().after });
  const empty = Object.values(filter).some(Boolean) ? (
    <Empty title="No entry matches" />
  ) : (
    <Empty icon={ScrollText} title="Nothing has been recorded yet">
      Changes to postings, repositories, tokens and accounts appear here, and so do downloads of private files.
    </Empty>
  );
  return (
    <Page title="Audit log" about="Who did what, and when. A purge clears an account’s names and text from it.">
      <Panel>
        <Filters>
          <AccountFilter />
          <ChoiceFilter param="action" label="Kind" all="Everything" choices={KINDS} />
          <Narrowing param="actor" label={`By ${reading.data?.auditLog.nodes[0]?.actorName ?? 'one token'}`} />
          <Narrowing param="subject" label={`About ${shortId(filter.subjectId ?? '')}`} />
        </Filters>
        <Loaded from={reading}>
          {({ auditLog }) => (
            <PagedTable
              page={auditLog}
              keyOf={byId}
              empty={empty}
              columns={[
                { heading: 'What', cell: whatOf },
                isStaff && { heading: 'Account', cell: accountOf },
                { heading: 'Subject', cell: subjectOf },
                { heading: 'Who', cell: actorOf },
                { heading: 'When', kind: 'number', cell: ({ createdAt }) => <ExactTime at={createdAt} /> },
              ]}
            />
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}

/** A filter that a link has set, as a button that takes it off. */
function Narrowing({ param, label }: { param: string; label: string }): ReactNode {
  const [value, setValue] = useParam(param);
  if (!value) return null;
  return (
    <Button
      variant="default"
      rightSection={<X size={14} />}
      title="Take this filter off"
      onClick={() => setValue(null)}
    >
      {shortened(label)}
    </Button>
  );
}

/** The server records scopes and rules by their names in the API. */
function detailInWords(action: string, detail: string): string {
  if (action === 'token.created') return nameScopes(detail.split(' ') as Scope[]);
  return action === 'account.rulesSet' || action === 'defaultRules.set' ? rulesInWords(detail) : detail;
}

function whatOf({ action, detail }: AuditedFragment): ReactNode {
  return (
    <>
      <Text fw={540}>{ACTIONS[action] ?? inWords(action.replace(/^job\./, 'posting.'))}</Text>
      {detail && (
        <Text size="xs" c="dimmed" maw={260}>
          {detailInWords(action, detail)}
        </Text>
      )}
    </>
  );
}

function accountOf({ accountId, account }: AuditedFragment): ReactNode {
  if (!accountId) return null;
  if (account) return <AccountLink account={account} />;
  return (
    <Link href={`/audit?account=${accountId}`} className="link" title={accountId}>
      Deleted account {shortId(accountId)}
    </Link>
  );
}

function actorOf({ actor, actorName }: AuditedFragment): ReactNode {
  const [kind = '', id] = actor.split(':');
  return (
    <>
      <Link href={`/audit?actor=${actor}`} className="link" title={actor}>
        {id ? (actorName ?? `${inWords(kind)} ${shortId(id)}`) : inWords(kind)}
      </Link>
      {kind === 'staff' && <Aside>Staff</Aside>}
    </>
  );
}

function subjectOf({ action, subjectId, ...names }: AuditedFragment): ReactNode {
  const subjectName = names.filePath ?? names.subjectName;
  if (!subjectId) return subjectName;
  const name = (
    <span className={subjectName ? undefined : 'mono'} title={subjectId}>
      {subjectName ?? shortId(subjectId)}
    </span>
  );
  const view = SUBJECT_VIEWS[action] ?? SUBJECT_VIEWS[action.replace(/\..*/, '')];
  return view ? (
    <Link href={`${view}/${subjectId}`} className="link">
      {name}
    </Link>
  ) : (
    name
  );
}
