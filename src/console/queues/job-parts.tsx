import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useConnection } from '../api/hooks.ts';
import { isLockedOut, useViewer } from '../api/viewer.ts';
import { CancelQueueJobDocument, type JobSummaryFragment } from '../generated/graphql.ts';
import { DialogButton, type Look } from '../ui/actions.tsx';
import { formatDuration, secondsBetween } from '../ui/format.ts';
import { Status } from '../ui/states.tsx';

type Job = JobSummaryFragment;

export function kindOf(job: Job): 'purge' | 'gc' {
  return job.__typename === 'PurgeJob' ? 'purge' : 'gc';
}

export function ownerOf(job: Job): string {
  return job.account?.name ?? 'a deleted account';
}

export function timeTaken({ startedAt, finishedAt }: Job): string | undefined {
  return startedAt && finishedAt ? formatDuration(secondsBetween(startedAt, finishedAt)) : undefined;
}

export function JobStatus({ job: { state, position } }: { job: Job }): ReactNode {
  if (state === 'RUNNING') return <Status tone="busy">Running</Status>;
  if (state === 'DONE') return <Status tone="good">Done</Status>;
  if (state === 'FAILED') return <Status tone="bad">Failed</Status>;
  return <Status>{position ? `No. ${position} in line` : 'Queued'}</Status>;
}

export function CancelJob({ job, rank }: { job: Job } & Pick<Look, 'rank'>): ReactNode {
  const connection = useConnection();
  if (isLockedOut(useViewer()) || job.finishedAt) return null;
  return (
    <DialogButton
      label="Cancel"
      needs={kindOf(job) === 'purge' ? 'Mutation.purgeAccount' : 'Mutation.runGc'}
      rank={rank}
      isDangerous
      title={`Cancel the ${kindOf(job)} of ${ownerOf(job)}?`}
      submit={`Cancel ${kindOf(job)}`}
      run={() => connection.mutate(CancelQueueJobDocument, { id: job.id })}
    >
      <Text>
        {kindOf(job) === 'purge'
          ? 'What it has erased stays erased. The rest is kept, and the purge gives its lock back.'
          : 'What it has not yet reclaimed is left for the next run.'}
      </Text>
    </DialogButton>
  );
}
