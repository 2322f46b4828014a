import { Checkbox, Text } from '@mantine/core';
import { KeyRound, Send, Settings2, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useConnection, useReading } from '../api/hooks.ts';
import {
  DeleteEndpointDocument,
  type DeliveryPageFragment,
  EndpointDocument,
  type EndpointFragment,
  RotateSecretDocument,
  TestEndpointDocument,
  UpdateEndpointDocument,
  type WebhookDeliveryState,
} from '../generated/graphql.ts';
import { ActionButton, DialogButton, type Fields } from '../ui/actions.tsx';
import { SecretDialog } from '../ui/copy.tsx';
import { withoutScheme } from '../ui/format.ts';
import { Page } from '../ui/layout.tsx';
import { Loaded, Missing, Notice } from '../ui/states.tsx';
import { Time } from '../ui/time.tsx';
import { usePaging, useParam } from '../ui/url-state.ts';
import { useWayBack } from '../ui/way-back.ts';
import { Deliveries } from './deliveries.tsx';
import { EndpointFields, EndpointStatus, endpointIn, REFRESH_MS } from './endpoint-parts.tsx';

export function EndpointView({ id }: { id: string }): ReactNode {
  const [state] = useParam<WebhookDeliveryState>('state');
  // One query, so that the heading and the table tell of the same moment.
  const reading = useReading(EndpointDocument, { id, state, after: usePaging().after }, { everyMs: REFRESH_MS });
  return (
    <Loaded from={reading}>
      {({ webhookEndpoint: endpoint }) =>
        endpoint ? <EndpointPage endpoint={endpoint} page={endpoint.deliveries} /> : <Missing what="endpoint" />
      }
    </Loaded>
  );
}

function EndpointPage({ endpoint, page }: { endpoint: EndpointFragment; page: DeliveryPageFragment }): ReactNode {
  const { id, description, eventTypes, disabledReason, failingSince } = endpoint;
  const connection = useConnection();
  const enable = (): Promise<unknown> => connection.mutate(UpdateEndpointDocument, { id, input: { enabled: true } });
  return (
    <Page
      title={withoutScheme(endpoint.url)}
      parent={{ name: 'Webhooks', href: '/webhooks' }}
      status={<EndpointStatus endpoint={endpoint} />}
      about={[description, eventTypes.join(', ') || 'All events'].filter(Boolean).join(' · ')}
      actions={<EndpointActions endpoint={endpoint} />}
    >
      {disabledReason && (
        <Notice tone="warn" title="This endpoint is disabled" action={<ActionButton label="Enable" run={enable} />}>
          {disabledReason} Events wait for it for up to 30 days.
        </Notice>
      )}
      {failingSince && (
        <Notice tone="bad" title={`The last delivery failed: ${endpoint.lastError}`}>
          The failures began <Time at={failingSince} />.
        </Notice>
      )}
      <Deliveries endpoint={endpoint} page={page} />
    </Page>
  );
}

function EndpointActions({ endpoint }: { endpoint: EndpointFragment }): ReactNode {
  const { id } = endpoint;
  const connection = useConnection();
  const goBack = useWayBack('/webhooks', '/');
  const [secret, setSecret] = useState<string>();
  const save = (fields: Fields): Promise<unknown> =>
    connection.mutate(UpdateEndpointDocument, { id, input: { ...endpointIn(fields), enabled: fields.has('enabled') } });
  const test = async (): Promise<string> => {
    const { status, error, durationMs } = (await connection.mutate(TestEndpointDocument, { id })).testWebhookEndpoint;
    if (error) throw new Error(`The test event was not delivered: ${error}`);
    return `The test event was delivered: HTTP ${status} in ${durationMs} ms.`;
  };
  const rotate = async (): Promise<void> =>
    setSecret((await connection.mutate(RotateSecretDocument, { id })).rotateWebhookSecret.secret);
  const remove = async (): Promise<string> => {
    await connection.mutate(DeleteEndpointDocument, { id });
    goBack();
    return 'The endpoint is deleted.';
  };
  return (
    <>
      <ActionButton label="Send a test event" icon={Send} run={test} />
      <DialogButton label="Settings" icon={Settings2} title="Endpoint settings" submit="Save" run={save}>
        <EndpointFields endpoint={endpoint} />
        <Checkbox name="enabled" label="Enabled" defaultChecked={endpoint.enabled} />
      </DialogButton>
      <DialogButton label="Rotate secret" icon={KeyRound} title="Make a new signing secret?" run={rotate}>
        <Text>For 24 hours, requests are signed with the old one too.</Text>
      </DialogButton>
      <DialogButton label="Delete" icon={Trash2} isDangerous title="Delete this endpoint?" run={remove}>
        <Text>Its delivery log goes with it, and pending events are not sent.</Text>
      </DialogButton>
      <SecretDialog name="Signing secret" secret={secret} onClose={() => setSecret(undefined)}>
        Give it to the receiver within 24 hours.
      </SecretDialog>
    </>
  );
}
