import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { CreateWebhookEndpointInput, EndpointFragment } from '../generated/graphql.ts';
import type { Fields } from '../ui/actions.tsx';
import { splitList } from '../ui/format.ts';
import { Status } from '../ui/states.tsx';

/** A delivery raises no event. */
export const REFRESH_MS = 2000;

export function EndpointStatus({ endpoint }: { endpoint: EndpointFragment }): ReactNode {
  if (!endpoint.enabled) return <Status>Disabled</Status>;
  return endpoint.failingSince ? <Status tone="bad">Failing</Status> : <Status tone="good">Enabled</Status>;
}

export function endpointIn({ text }: Fields): CreateWebhookEndpointInput {
  return { url: text('url'), description: text('description') || null, eventTypes: splitList(text('eventTypes')) };
}

export function EndpointFields({ endpoint }: { endpoint?: EndpointFragment }): ReactNode {
  return (
    <>
      <TextInput name="url" label="URL" placeholder="https://" defaultValue={endpoint?.url} required data-autofocus />
      <TextInput name="description" label="What it is for" defaultValue={endpoint?.description ?? ''} />
      <TextInput
        name="eventTypes"
        label="Events"
        placeholder="All"
        description="Separated by commas, such as job.created, job.deleted, purge.finished."
        defaultValue={endpoint?.eventTypes.join(', ')}
      />
    </>
  );
}
