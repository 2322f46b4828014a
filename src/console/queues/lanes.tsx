import { Group, SimpleGrid, Stack } from '@mantine/core';
import { Coffee } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useReading } from '../api/hooks.ts';
import { type JobSummaryFragment, LanesDocument, type LanesQuery } from '../generated/graphql.ts';
import { counted, formatBytes, formatCount } from '../ui/format.ts';
import { Aside, Page, Panel } from '../ui/layout.tsx';
import { Empty, Loaded, Status } from '../ui/states.tsx';
import { byId, Table } from '../ui/table.tsx';
import { Time } from '../ui/time.tsx';
import { CancelJob, JobStatus, ownerOf, timeTaken } from './job-parts.tsx';
import { ProgressBar } from './live-progress.tsx';

type Lane = LanesQuery['lanes'][number];

export const LANES = {
  PURGE: { title: 'Purges', about: 'Erase all that an account holds.' },
  GC: { title: 'Garbage collection', about: 'Reclaims bytes that no file refers to.' },
};
/** A purge's record is kept for good, and a gc's for 30 days. */
const NOTHING_RAN = { PURGE: 'No purge has run', GC: 'No gc has run in the last 30 days' };
const MOST_SHOWN = 50;

export function Lanes(): ReactNode {
  return (
    <Page title="Queues" about="Each lane runs one job at a time, in order. A purge never waits behind a gc.">
      <Loaded from={useReading(LanesDocument, {})}>
        {({ lanes }) => (
          <SimpleGrid cols={{ base: 1, lg: 2 }} spacing="lg" style={{ alignItems: 'start' }}>
            {lanes.map((lane) => (
              <LanePanel key={lane.name} lane={lane} />
            ))}
          </SimpleGrid>
        )}
      </Loaded>
    </Page>
  );
}

export function LaneStatus({ lane: { live } }: { lane: Lane }): ReactNode {
  if (live.length === 0) return <Status>Idle</Status>;
  const waiting = live.filter(({ state }) => state === 'QUEUED').length;
  return <Status tone="busy">{waiting > 0 ? `${formatCount(waiting)} waiting` : 'Working'}</Status>;
}

function LanePanel({ lane }: { lane: Lane }): ReactNode {
  const { name, live, finished } = lane;
  return (
    <Panel {...LANES[name]} actions={<LaneStatus lane={lane} />}>
      {live.slice(0, MOST_SHOWN).map((job) => (
        <Stack key={job.id} className="strip" gap="xs">
          <Group justify="space-between" gap="xs">
            <div>
              <JobLink job={job} />
              <Aside>
                {job.startedAt ? 'Started' : 'Queued'} <Time at={job.startedAt ?? job.queuedAt} />
              </Aside>
            </div>
            <Group gap="xs">
              <JobStatus job={job} />
              <CancelJob job={job} rank="small" />
            </Group>
          </Group>
          {job.state === 'RUNNING' && <ProgressBar job={job} />}
        </Stack>
      ))}
      {live.length > MOST_SHOWN && (
        <div className="strip">{formatCount(live.length - MOST_SHOWN)} more are waiting.</div>
      )}
      {live.length + finished.length === 0 && (
        <Empty icon={Coffee} title={NOTHING_RAN[name]}>
          Jobs are started from an account’s page.
        </Empty>
      )}
      {finished.length > 0 && (
        <Table
          rows={finished.slice(0, MOST_SHOWN)}
          keyOf={byId}
          columns={[
            {
              heading: 'Latest finished',
              cell: (job) => (
                <>
                  <JobLink job={job} />
                  <Aside>{job.error ?? resultOf(job)}</Aside>
                </>
              ),
            },
            { heading: 'Result', kind: 'short', cell: (job) => <JobStatus job={job} /> },
            {
              heading: 'Ended',
              kind: 'number',
              cell: (job) => (
                <>
                  <Time at={job.finishedAt} />
                  {job.startedAt && <Aside>took {timeTaken(job)}</Aside>}
                </>
              ),
            },
          ]}
        />
      )}
    </Panel>
  );
}

function resultOf({ report }: Lane['finished'][number]): string | undefined {
  if (!report) return undefined;
  if ('bytesReclaimed' in report) return `Reclaimed ${formatBytes(report.bytesReclaimed)}`;
  return `Erased ${counted(report.reclaimed.postings, 'posting')} and ${counted(report.reclaimed.files, 'file')}`;
}

export function JobLink({ job }: { job: JobSummaryFragment }): ReactNode {
  return (
    <Link href={`/queues/${job.id}`} className="link">
      {ownerOf(job)}
    </Link>
  );
}
