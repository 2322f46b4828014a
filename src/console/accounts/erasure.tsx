import { Text } from '@mantine/core';
import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useConnection, useReading } from '../api/hooks.ts';
import { type AccountNameFragment, DeleteAccountDocument, PurgesDocument } from '../generated/graphql.ts';
import { JobStatus } from '../queues/job-parts.tsx';
import { ExportAccount } from '../repositories/links.tsx';
import { DialogButton } from '../ui/actions.tsx';
import { Panel } from '../ui/layout.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { byId, PagedTable } from '../ui/table.tsx';
import { ExactTime } from '../ui/time.tsx';
import { usePaging } from '../ui/url-state.ts';
import { useWayBack } from '../ui/way-back.ts';

export function Erasure({ account }: { account: AccountNameFragment }): ReactNode {
  const connection = useConnection();
  const goBack = useWayBack('/accounts');
  const reading = useReading(PurgesDocument, { accountId: account.id, after: usePaging().after });
  const deleteAccount = (
    <DialogButton
      label="Delete account"
      needs={DeleteAccountDocument}
      rank="small"
      isDangerous
      title={`Delete ${account.name}?`}
      run={async () => {
        await connection.mutate(DeleteAccountDocument, { accountId: account.id });
        goBack();
        return `${account.name} is deleted.`;
      }}
    >
      <Text>Only an empty account can be deleted. Its tokens go with it, and its purge reports stay.</Text>
    </DialogButton>
  );
  return (
    <Panel
      title="Purges"
      about="Each report is kept as proof of erasure."
      actions={
        <>
          <ExportAccount label="Export" rank="small" accountId={account.id} />
          {deleteAccount}
        </>
      }
    >
      <Loaded from={reading}>
        {({ purges }) => (
          <PagedTable
            page={purges}
            keyOf={byId}
            empty={<Empty icon={ShieldCheck} title="This account has never been purged" />}
            columns={[
              {
                heading: 'Requested',
                cell: ({ id, queuedAt }) => (
                  <Link href={`/queues/${id}`} className="link">
                    <ExactTime at={queuedAt} />
                  </Link>
                ),
              },
              { heading: 'Result', kind: 'short', cell: (job) => <JobStatus job={job} /> },
              { heading: 'Error', cell: ({ error }) => error },
            ]}
          />
        )}
      </Loaded>
    </Panel>
  );
}
