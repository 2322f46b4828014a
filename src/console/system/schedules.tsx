import { Text } from '@mantine/core';
import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useConnection, useReading } from '../api/hooks.ts';
import { RunScheduledJobDocument, type ScheduleFragment, SchedulesDocument } from '../generated/graphql.ts';
import { ActionButton } from '../ui/actions.tsx';
import { formatDuration, secondsBetween } from '../ui/format.ts';
import { Aside, Page, Panel } from '../ui/layout.tsx';
import { Loaded, Status } from '../ui/states.tsx';
import { Table } from '../ui/table.tsx';
import { Time } from '../ui/time.tsx';

const PURPOSES: Record<string, string> = {
  'check-sources': 'Checks the aggregated postings that nobody has read lately.',
  'expire-postings': 'Removes postings whose closing date has passed.',
  'publish-scheduled-ads': 'Publishes the ads whose start has come.',
  'second-looks': 'Asks again after removed postings, and relists those that are shown.',
  'end-dropped-postings': 'Removes direct postings that their feed has dropped.',
  'save-running-time': 'Stores how long the server has run, by which outages are timed.',
  'forget-apply-counts': 'Drops the click counts of postings that can no longer be relisted.',
  'forget-idempotency-keys': 'Drops the keys that have kept a retry from posting an ad twice, after a week.',
  'save-token-use': 'Stores when each token was last used.',
  'tidy-search-index': 'Saves what has changed in the search index, and checks a part of it against the postings.',
  'place-stored-postings': 'Reads the places of stored postings after an upgrade or a new default country.',
  'finish-bulk-changes': 'Finishes a take-down or a feed’s removal that was cut short.',
  'sync-feeds': 'Reads the feeds that are due.',
  'clear-old-events': 'Clears events, removals and gc reports after 30 days.',
  'announce-expiring-postings': 'Sends job.expiring three days before a closing date.',
  'deliver-webhooks': 'Picks up deliveries that are due. New events do not wait for it.',
  'clear-old-deliveries': 'Clears old entries from the delivery logs.',
  janitor: 'Deletes long-expired postings and old handled reports.',
  gc: 'Queues a gc for each account that has garbage.',
};

const OUTCOMES = {
  RUNNING: <Status tone="busy">Running</Status>,
  SUCCEEDED: <Status tone="good">Succeeded</Status>,
  FAILED: <Status tone="bad">Failed</Status>,
};

export function Schedules(): ReactNode {
  const connection = useConnection();
  const runNow = ({ name }: ScheduleFragment): ReactNode => (
    <ActionButton
      label="Run now"
      needs={RunScheduledJobDocument}
      icon={Play}
      rank="small"
      run={() => connection.mutate(RunScheduledJobDocument, { name }).then(() => `Started ${name}.`)}
    />
  );
  return (
    <Page title="Schedules" about="Upkeep that repeats. A job that fails keeps its schedule.">
      <Panel>
        <Loaded from={useReading(SchedulesDocument, {}, { everyMs: 1000 })}>
          {({ scheduledJobs }) => (
            <Table
              rows={scheduledJobs}
              keyOf={({ name }) => name}
              columns={[
                { heading: 'Job', cell: (job) => <JobName job={job} /> },
                { heading: 'Every', kind: 'short', cell: ({ intervalSeconds }) => formatDuration(intervalSeconds) },
                { heading: 'Result', kind: 'short', cell: ({ lastTick }) => lastTick && OUTCOMES[lastTick.outcome] },
                { heading: 'Last tick', kind: 'short', cell: (job) => <LastTick job={job} /> },
                { heading: 'Next tick', kind: 'short', cell: ({ nextTickAt }) => <Time at={nextTickAt} /> },
                { heading: 'Actions', kind: 'actions', cell: runNow },
              ]}
            />
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}

function JobName({ job: { name, lastTick } }: { job: ScheduleFragment }): ReactNode {
  return (
    <>
      <Text fw={540}>{name}</Text>
      <Aside>{PURPOSES[name]}</Aside>
      <Text size="xs" c="var(--mantine-color-error)">
        {lastTick?.error}
      </Text>
    </>
  );
}

function LastTick({ job: { lastTick } }: { job: ScheduleFragment }): ReactNode {
  return (
    <>
      <Time at={lastTick?.startedAt} otherwise="Never" />
      {lastTick?.finishedAt && (
        <Aside>took {formatDuration(secondsBetween(lastTick.startedAt, lastTick.finishedAt))}</Aside>
      )}
    </>
  );
}
