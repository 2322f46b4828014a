import { Code } from '@mantine/core';
import { RotateCw, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { useConnection, useReading } from '../api/hooks.ts';
import {
  DeliveriesDocument,
  type DeliveryFragment,
  type EndpointFragment,
  ReplayDeliveryDocument,
  ReplayFailedDocument,
  type WebhookDeliveryState,
} from '../generated/graphql.ts';
import { ActionButton } from '../ui/actions.tsx';
import { ChoiceFilter } from '../ui/filters.tsx';
import { counted, formatCount } from '../ui/format.ts';
import { Aside, Panel } from '../ui/layout.tsx';
import { Empty, Loaded, Status } from '../ui/states.tsx';
import { byId, PagedTable } from '../ui/table.tsx';
import { Time } from '../ui/time.tsx';
import { usePaging, useParam } from '../ui/url-state.ts';

const STATES = { PENDING: 'Pending', DELIVERED: 'Delivered', FAILED: 'Failed' };
const TONES = { PENDING: 'busy', DELIVERED: 'good', FAILED: 'bad' } as const;

export function Deliveries({ endpoint }: { endpoint: EndpointFragment }): ReactNode {
  const { id: endpointId, pendingCount, failedCount } = endpoint;
  const connection = useConnection();
  const [state] = useParam<WebhookDeliveryState>('state');
  const reading = useReading(DeliveriesDocument, { endpointId, state, after: usePaging().after }, { everyMs: 2000 });
  const replay = ({ id, event }: DeliveryFragment): ReactNode =>
    event && (
      <ActionButton
        label="Replay"
        icon={RotateCw}
        rank="small"
        run={() => connection.mutate(ReplayDeliveryDocument, { id }).then(() => 'It is being sent again.')}
      />
    );
  return (
    <Panel
      title="Deliveries"
      about={`${formatCount(pendingCount)} pending · ${formatCount(failedCount)} failed`}
      actions={
        <>
          {failedCount > 0 && (
            <ActionButton
              label="Replay all failed"
              run={() => connection.mutate(ReplayFailedDocument, { endpointId })}
            />
          )}
          <ChoiceFilter param="state" label="State" all="Any state" choices={STATES} />
        </>
      }
    >
      <Loaded from={reading}>
        {({ webhookDeliveries }) => (
          <PagedTable
            page={webhookDeliveries}
            keyOf={byId}
            empty={<Empty icon={Send} title={state ? 'No delivery is in that state' : 'Nothing has been sent yet'} />}
            columns={[
              { heading: 'Event', cell: eventOf },
              { heading: 'Happened', kind: 'short', cell: ({ event }) => <Time at={event?.createdAt} /> },
              {
                heading: 'State',
                kind: 'short',
                cell: ({ state }) => <Status tone={TONES[state]}>{STATES[state]}</Status>,
              },
              { heading: 'Last attempt', cell: lastAttemptOf },
              { heading: 'Actions', kind: 'actions', cell: replay },
            ]}
          />
        )}
      </Loaded>
    </Panel>
  );
}

function eventOf({ event }: DeliveryFragment): ReactNode {
  if (!event) return 'No longer kept';
  return (
    <details>
      <summary>{event.type}</summary>
      <Code block mt="xs" maw={480} style={{ whiteSpace: 'pre-wrap' }}>
        {JSON.stringify(event.data, null, 2)}
      </Code>
    </details>
  );
}

function lastAttemptOf({ attempts, nextAttemptAt }: DeliveryFragment): ReactNode {
  const last = attempts.at(-1);
  if (!last) return null;
  return (
    <>
      {last.error ?? `HTTP ${last.status} in ${last.durationMs} ms`}
      {(attempts.length > 1 || nextAttemptAt) && (
        <Aside>
          {counted(attempts.length, 'attempt')}
          {nextAttemptAt && ' · next '}
          <Time at={nextAttemptAt} otherwise="" />
        </Aside>
      )}
    </>
  );
}
