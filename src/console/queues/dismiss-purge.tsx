import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useConnection } from '../api/hooks.ts';
import { DismissPurgeDocument, type JobSummaryFragment } from '../generated/graphql.ts';
import { DialogButton, type Look } from '../ui/actions.tsx';
import { Notice } from '../ui/states.tsx';
import { ownerOf } from './job-parts.tsx';
import { AccountHoldings } from './start-job.tsx';

/** It shows what the account still holds, so that a half-erased one is left only knowingly. */
export function DismissPurge({ job, rank }: { job: JobSummaryFragment } & Pick<Look, 'rank'>): ReactNode {
  const connection = useConnection();
  return (
    <DialogButton
      label="Dismiss"
      needs={DismissPurgeDocument}
      rank={rank}
      title={`Keep what is left of ${ownerOf(job)}?`}
      submit="Keep it and dismiss"
      run={async () => {
        await connection.mutate(DismissPurgeDocument, { id: job.id });
        return 'The purge is dismissed. What it left is kept.';
      }}
    >
      <Notice tone="warn" title="The account is not erased">
        If its erasure was promised to anyone, purge it again instead.
      </Notice>
      <Text>Nothing will remind you of this purge again, and the audit log notes who decided. The account holds:</Text>
      <AccountHoldings accountId={job.accountId} />
    </DialogButton>
  );
}
