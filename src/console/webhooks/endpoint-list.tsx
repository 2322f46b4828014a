import { Plus, Webhook } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { useConnection, useReading } from '../api/hooks.ts';
import { CreateEndpointDocument, EndpointsDocument } from '../generated/graphql.ts';
import { DialogButton, type Fields } from '../ui/actions.tsx';
import { SecretDialog } from '../ui/copy.tsx';
import { formatCount, withoutScheme } from '../ui/format.ts';
import { Aside, Page, Panel } from '../ui/layout.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { byId, PagedTable } from '../ui/table.tsx';
import { Time } from '../ui/time.tsx';
import { usePaging } from '../ui/url-state.ts';
import { EndpointFields, EndpointStatus, endpointIn, REFRESH_MS } from './endpoint-parts.tsx';

export function EndpointList(): ReactNode {
  const connection = useConnection();
  const reading = useReading(EndpointsDocument, { after: usePaging().after }, { everyMs: REFRESH_MS });
  const [secret, setSecret] = useState<string>();
  const create = async (fields: Fields): Promise<void> => {
    const { createWebhookEndpoint } = await connection.mutate(CreateEndpointDocument, { input: endpointIn(fields) });
    setSecret(createWebhookEndpoint.secret);
  };
  return (
    <Page
      title="Webhooks"
      about="Signed requests that tell your other systems what has changed."
      actions={
        <DialogButton
          label="New endpoint"
          needs={CreateEndpointDocument}
          icon={Plus}
          rank="main"
          title="New endpoint"
          submit="Add endpoint"
          run={create}
        >
          <EndpointFields />
        </DialogButton>
      }
    >
      <SecretDialog name="Signing secret" secret={secret} onClose={() => setSecret(undefined)}>
        The receiver verifies requests with it, using any Standard Webhooks library.
      </SecretDialog>
      <Panel>
        <Loaded from={reading}>
          {({ webhookEndpoints }) => (
            <PagedTable
              page={webhookEndpoints}
              keyOf={byId}
              empty={
                <Empty icon={Webhook} title="No endpoints yet">
                  Add one to clear a cache or a search index the moment a job closes.
                </Empty>
              }
              columns={[
                {
                  heading: 'Endpoint',
                  cell: ({ id, url, description }) => (
                    <>
                      <Link href={`/webhooks/${id}`} className="link">
                        {withoutScheme(url)}
                      </Link>
                      <Aside>{description}</Aside>
                    </>
                  ),
                },
                { heading: 'State', kind: 'short', cell: (endpoint) => <EndpointStatus endpoint={endpoint} /> },
                {
                  heading: 'Last delivery',
                  kind: 'short',
                  cell: ({ lastDeliveredAt }) => <Time at={lastDeliveredAt} />,
                },
                { heading: 'Pending', kind: 'number', cell: ({ pendingCount }) => formatCount(pendingCount) },
                { heading: 'Failed', kind: 'number', cell: ({ failedCount }) => formatCount(failedCount) },
              ]}
            />
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}
