import { Checkbox, Text } from '@mantine/core';
import { KeyRound, Settings2, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { useConnection, useReading } from '../api/hooks.ts';
import {
  DeleteEndpointDocument,
  EndpointDocument,
  type EndpointFragment,
  RotateSecretDocument,
  UpdateEndpointDocument,
} from '../generated/graphql.ts';
import { DialogButton, type Fields } from '../ui/actions.tsx';
import { SecretDialog } from '../ui/copy.tsx';
import { withoutScheme } from '../ui/format.ts';
import { Page } from '../ui/layout.tsx';
import { Loaded, Missing, Notice } from '../ui/states.tsx';
import { Time } from '../ui/time.tsx';
import { Deliveries } from './deliveries.tsx';
import { EndpointFields, EndpointStatus, endpointIn } from './endpoint-parts.tsx';

export function EndpointView({ id }: { id: string }): ReactNode {
  return (
    <Loaded from={useReading(EndpointDocument, { id })}>
      {({ webhookEndpoint: endpoint }) =>
        endpoint ? <EndpointPage endpoint={endpoint} /> : <Missing what="endpoint" />
      }
    </Loaded>
  );
}

function EndpointPage({ endpoint }: { endpoint: EndpointFragment }): ReactNode {
  const { description, eventTypes, disabledReason, failingSince } = endpoint;
  return (
    <Page
      title={withoutScheme(endpoint.url)}
      parent={{ name: 'Webhooks', href: '/webhooks' }}
      status={<EndpointStatus endpoint={endpoint} />}
      about={[description, eventTypes.join(', ') || 'All events'].filter(Boolean).join(' · ')}
      actions={<EndpointActions endpoint={endpoint} />}
    >
      {disabledReason && (
        <Notice tone="warn" title="This endpoint is disabled">
          {disabledReason} Events wait for it for up to 30 days.
        </Notice>
      )}
      {failingSince && (
        <Notice tone="bad" title={endpoint.lastError ?? 'Requests are failing'}>
          The failures began <Time at={failingSince} />.
        </Notice>
      )}
      <Deliveries endpoint={endpoint} />
    </Page>
  );
}

function EndpointActions({ endpoint }: { endpoint: EndpointFragment }): ReactNode {
  const { id } = endpoint;
  const connection = useConnection();
  const [, navigate] = useLocation();
  const [secret, setSecret] = useState<string>();
  const save = (fields: Fields): Promise<unknown> =>
    connection.mutate(UpdateEndpointDocument, { id, input: { ...endpointIn(fields), enabled: fields.has('enabled') } });
  const rotate = async (): Promise<void> =>
    setSecret((await connection.mutate(RotateSecretDocument, { id })).rotateWebhookSecret.secret);
  const remove = async (): Promise<void> => {
    await connection.mutate(DeleteEndpointDocument, { id });
    navigate('/webhooks');
  };
  return (
    <>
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
