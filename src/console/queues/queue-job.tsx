import { Box, Group, SimpleGrid, Text } from '@mantine/core';
import { Download, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { AccountLink } from '../accounts/account-parts.tsx';
import { useReading } from '../api/hooks.ts';
import { type GcFragment, type PurgeFragment, PurgesDocument, QueueJobDocument } from '../generated/graphql.ts';
import { ActionButton, LinkButton } from '../ui/actions.tsx';
import { Id } from '../ui/copy.tsx';
import { download } from '../ui/download.ts';
import { formatBytes, formatCount } from '../ui/format.ts';
import { Facts, Page, Panel } from '../ui/layout.tsx';
import { Loaded, Missing, Notice } from '../ui/states.tsx';
import { Table } from '../ui/table.tsx';
import { ExactTime } from '../ui/time.tsx';
import { DismissPurge } from './dismiss-purge.tsx';
import { describeHoldings } from './holdings.ts';
import { CancelJob, JobStatus, kindOf, ownerOf, timeTaken } from './job-parts.tsx';
import { ProgressBar } from './live-progress.tsx';
import { RunGc, StartPurge } from './start-job.tsx';

export function QueueJobView({ id }: { id: string }): ReactNode {
  return (
    <Loaded from={useReading(QueueJobDocument, { id })}>
      {({ purgeStatus, gcStatus }) => {
        const job = purgeStatus ?? gcStatus;
        return job ? <JobPage job={job} /> : <Missing what="queue job" />;
      }}
    </Loaded>
  );
}

function JobPage({ job }: { job: PurgeFragment | GcFragment }): ReactNode {
  const isPurge = job.__typename === 'PurgeJob';
  const waysOn = job.account && (isPurge ? <AfterFailedPurge job={job} /> : <RunGc accountId={job.accountId} />);
  return (
    <Page
      title={`${isPurge ? 'Purge' : 'Garbage collection'} of ${ownerOf(job)}`}
      parent={{ name: 'Queues', href: '/queues' }}
      status={<JobStatus job={job} />}
      actions={<CancelJob job={job} />}
    >
      {!job.finishedAt && (
        <Panel>
          <Box p="lg">
            {job.state === 'RUNNING' ? <ProgressBar job={job} /> : <Text>It starts when those ahead of it end.</Text>}
          </Box>
        </Panel>
      )}
      {job.state === 'FAILED' && (
        <Notice tone="bad" title={`The ${kindOf(job)} did not finish`} action={waysOn}>
          {job.error}
        </Notice>
      )}
      {isPurge && job.state === 'DONE' && (
        <Notice
          tone="good"
          icon={ShieldCheck}
          title="Everything is erased"
          action={<ActionButton label="Download proof" icon={Download} rank="main" run={async () => saveProof(job)} />}
        >
          A second look found nothing left. The server keeps this report for good.
        </Notice>
      )}
      {!isPurge && <Waiting job={job} />}
      {isPurge ? (
        <Stores
          title="Stores still on disk"
          about="They are in the account’s directory."
          names={job.report?.storesStillOnDisk}
        />
      ) : (
        <Stores
          title="Orphan stores"
          about="No repository owns these. They were left, since after a database restore they may be the only copy."
          names={job.report?.orphanStores}
        />
      )}
      <SimpleGrid cols={{ base: 1, md: 2 }} spacing="lg" style={{ alignItems: 'start' }}>
        {isPurge ? <PurgeReport job={job} /> : <GcReport job={job} />}
        <Panel title="Details">
          <Facts
            of={{
              Account: <AccountLink account={job.account} />,
              Job: <Id value={job.id} />,
              Queued: <ExactTime at={job.queuedAt} />,
              Ended: job.finishedAt && <ExactTime at={job.finishedAt} />,
              Dismissed: isPurge && job.dismissedAt && <ExactTime at={job.dismissedAt} />,
              Took: timeTaken(job),
              Lock: isPurge && job.report && (job.report.gateReleased ? 'Given back' : 'Lost before the end'),
            }}
          />
        </Panel>
      </SimpleGrid>
    </Page>
  );
}

function AfterFailedPurge({ job }: { job: PurgeFragment }): ReactNode {
  const latest = useReading(PurgesDocument, { accountId: job.accountId }).data?.purges.nodes[0];
  if (!latest || !job.account) return null;
  if (latest.id !== job.id) return <LinkButton label="See the latest purge" href={`/queues/${latest.id}`} />;
  return (
    <Group gap="xs">
      <StartPurge account={job.account} label="Purge again" />
      {!job.dismissedAt && <DismissPurge job={job} />}
    </Group>
  );
}

function saveProof({ id, accountId, account, state, queuedAt, finishedAt, report }: PurgeFragment): void {
  const proof = { purgeId: id, accountId, accountName: account?.name, state, queuedAt, finishedAt, report };
  const json = JSON.stringify(proof, (key, value) => (key === '__typename' ? undefined : value), 2);
  download(new Blob([json, '\n'], { type: 'application/json' }), `proof-of-erasure-${id}.json`);
}

function PurgeReport({ job: { report } }: { job: PurgeFragment }): ReactNode {
  if (!report) return null;
  const erased = describeHoldings(report.reclaimed);
  return (
    <Panel title="Report">
      <Table
        rows={Object.entries(describeHoldings(report.found))}
        keyOf={([name]) => name}
        isSlim
        columns={[
          { heading: 'Kind', cell: ([name]) => name },
          { heading: 'Found', kind: 'number', cell: ([, found]) => found },
          { heading: 'Erased', kind: 'number', cell: ([name]) => erased[name] },
        ]}
      />
    </Panel>
  );
}

function GcReport({ job: { report } }: { job: GcFragment }): ReactNode {
  if (!report) return null;
  return (
    <Panel title="Report">
      <Facts
        of={{
          'Space reclaimed': <strong>{formatBytes(report.bytesReclaimed)}</strong>,
          'Unreferenced contents': formatCount(report.contentsRemoved),
          'Abandoned uploads': formatCount(report.uploadsRemoved),
          'Deleted repositories': formatCount(report.tombstonesRemoved),
          'Repositories scanned': formatCount(report.repositoriesScanned),
        }}
      />
    </Panel>
  );
}

const GARBAGE = { CONTENTS: 'Contents of deleted and replaced files', TOMBSTONES: 'Deleted repositories' };

function Waiting({ job: { report } }: { job: GcFragment }): ReactNode {
  if (!report) return null;
  if (report.waiting.length === 0)
    return (
      report.bytesReclaimed === 0 && <Notice title="There was nothing to reclaim">Nothing is waiting either.</Notice>
    );
  return (
    <Panel
      title="Waiting"
      about="These are too recent to reclaim. A gc runs by itself when their time comes, and an erasure does not wait."
    >
      <Table
        rows={report.waiting}
        keyOf={({ kind }) => kind}
        columns={[
          { heading: 'Kind', cell: ({ kind }) => GARBAGE[kind] },
          { heading: 'Count', kind: 'number', cell: ({ count }) => formatCount(count) },
          { heading: 'Size', kind: 'number', cell: ({ bytes }) => formatBytes(bytes) },
          { heading: 'First goes', kind: 'number', cell: ({ from }) => <ExactTime at={from} /> },
          { heading: 'Last goes', kind: 'number', cell: ({ until }) => <ExactTime at={until} /> },
        ]}
      />
    </Panel>
  );
}

function Stores({ title, about, names = [] }: { title: string; about: string; names?: string[] }): ReactNode {
  if (names.length === 0) return null;
  return (
    <Panel title={title} about={about}>
      {names.map((name) => (
        <div key={name} className="strip mono">
          {name}
        </div>
      ))}
    </Panel>
  );
}
