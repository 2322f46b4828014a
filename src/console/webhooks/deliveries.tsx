import { Code } from '@mantine/core';
import { RotateCw, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { useConnection } from '../api/hooks.ts';
import {
  type DeliveryFragment,
  type DeliveryPageFragment,
  type EndpointFragment,
  ReplayDeliveryDocument,
  ReplayFailedDocument,
  RetryPendingDocument,
} from '../generated/graphql.ts';
import { ActionButton } from '../ui/actions.tsx';
import { ChoiceFilter } from '../ui/filters.tsx';
import { counted, formatCount } from '../ui/format.ts';
import { Aside, Panel } from '../ui/layout.tsx';
import { Empty, Status } from '../ui/states.tsx';
import { byId, PagedTable } from '../ui/table.tsx';
import { Time } from '../ui/time.tsx';
import { useParam } from '../ui/url-state.ts';
import { EventSubject } from './event-subject.tsx';

const STATES = { PENDING: 'Pending', DELIVERED: 'Delivered', FAILED: 'Failed' };
const TONES = { PENDING: 'busy', DELIVERED: 'good', FAILED: 'bad' } as const;

export function Deliveries({ endpoint, page }: { endpoint: EndpointFragment; page: DeliveryPageFragment }): ReactNode {
  const { id: endpointId, enabled, pendingCount, failedCount } = endpoint;
  const connection = useConnection();
  const queued = (count: number): string =>
    `Queued ${counted(count, 'event')} again.${enabled ? '' : ' Nothing is sent until the endpoint is enabled.'}`;
  const replay = async (id: string): Promise<string> => {
    await connection.mutate(ReplayDeliveryDocument, { id });
    return queued(1);
  };
  const replayFailed = async (): Promise<string> =>
    queued((await connection.mutate(ReplayFailedDocument, { endpointId })).replayFailedWebhookDeliveries);
  const retryPending = async (): Promise<string> => {
    const count = (await connection.mutate(RetryPendingDocument, { endpointId })).retryPendingWebhookDeliveries;
    return count > 0 ? `Trying ${counted(count, 'pending event')} now.` : 'Nothing is pending.';
  };
  return (
    <Panel
      title="Deliveries"
      about={`${formatCount(pendingCount)} pending · ${formatCount(failedCount)} failed`}
      actions={
        <>
          {enabled && <ActionButton label="Retry all pending now" run={retryPending} />}
          {failedCount > 0 && <ActionButton label="Replay all failed" run={replayFailed} />}
          <ChoiceFilter param="state" label="State" all="Any state" choices={STATES} />
        </>
      }
    >
      <PagedTable
        page={page}
        keyOf={byId}
        empty={<NoDeliveries pendingCount={pendingCount} />}
        columns={[
          { heading: 'Event', cell: eventOf },
          { heading: 'Happened', kind: 'short', cell: ({ event }) => <Time at={event?.createdAt} /> },
          {
            heading: 'State',
            kind: 'short',
            cell: ({ state }) => <Status tone={TONES[state]}>{STATES[state]}</Status>,
          },
          { heading: 'Last attempt', cell: (delivery) => lastAttemptOf(delivery, endpoint) },
          {
            heading: 'Actions',
            kind: 'actions',
            cell: ({ id, event }) =>
              event && <ActionButton label="Replay" icon={RotateCw} rank="small" run={() => replay(id)} />,
          },
        ]}
      />
    </Panel>
  );
}

function NoDeliveries({ pendingCount }: { pendingCount: number }): ReactNode {
  const [state] = useParam('state');
  if (pendingCount > 0 && (!state || state === 'PENDING'))
    return (
      <Empty icon={Send} title={`${counted(pendingCount, 'event')} waiting`}>
        Each is listed here once its turn has come.
      </Empty>
    );
  return <Empty icon={Send} title={state ? 'No delivery is in that state' : 'No event in the last 30 days'} />;
}

function eventOf({ event }: DeliveryFragment): ReactNode {
  if (!event) return 'No longer kept';
  return (
    <>
      <EventSubject event={event} />
      <Aside>
        <details>
          <summary>{event.type}</summary>
          <Code block mt="xs" maw={480} c="var(--mantine-color-text)" style={{ whiteSpace: 'pre-wrap' }}>
            {JSON.stringify(event.data, null, 2)}
          </Code>
        </details>
      </Aside>
    </>
  );
}

function lastAttemptOf({ attempts, nextAttemptAt }: DeliveryFragment, endpoint: EndpointFragment): ReactNode {
  const last = attempts.at(-1);
  if (!last) return null;
  const { enabled, pausedUntil } = endpoint;
  // The delivery's own time counts only once the endpoint takes requests.
  const nextAt = enabled && nextAttemptAt && (pausedUntil && pausedUntil > nextAttemptAt ? pausedUntil : nextAttemptAt);
  return (
    <>
      {last.error ?? `HTTP ${last.status} in ${last.durationMs} ms`}
      {(attempts.length > 1 || nextAt) && (
        <Aside>
          {counted(attempts.length, 'attempt')}
          {nextAt && ' · next '}
          {nextAt && <Time at={nextAt} />}
        </Aside>
      )}
    </>
  );
}
