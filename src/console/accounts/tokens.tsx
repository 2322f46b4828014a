import { Text, TextInput } from '@mantine/core';
import { KeyRound, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useConnection, useReading } from '../api/hooks.ts';
import { CreateTokenDocument, RevokeTokenDocument, TokensDocument } from '../generated/graphql.ts';
import { DialogButton } from '../ui/actions.tsx';
import { SecretDialog } from '../ui/copy.tsx';
import { shortId } from '../ui/format.ts';
import { Panel } from '../ui/layout.tsx';
import { Empty, Loaded, Status } from '../ui/states.tsx';
import { byId, PagedTable } from '../ui/table.tsx';
import { Time } from '../ui/time.tsx';
import { usePaging } from '../ui/url-state.ts';

export function Tokens({ accountId }: { accountId: string }): ReactNode {
  const connection = useConnection();
  const reading = useReading(TokensDocument, { id: accountId, after: usePaging().after });
  const [secret, setSecret] = useState<string>();
  const newToken = (
    <DialogButton
      label="New token"
      icon={Plus}
      rank="small"
      title="New token"
      submit="Create token"
      run={async (fields) => {
        const { createToken } = await connection.mutate(CreateTokenDocument, { accountId, name: fields.text('name') });
        setSecret(createToken.secret);
      }}
    >
      <TextInput name="name" label="What it is for" placeholder="Careers site" required data-autofocus />
    </DialogButton>
  );
  const revoke = ({ id, name }: { id: string; name: string }): ReactNode => (
    <DialogButton
      label="Revoke"
      rank="small"
      isDangerous
      title={`Revoke “${name}”?`}
      run={() => connection.mutate(RevokeTokenDocument, { id })}
    >
      <Text>It stops working at once, and cannot be brought back.</Text>
    </DialogButton>
  );
  return (
    <Panel title="Tokens" about="Each reaches this account only." actions={newToken}>
      <SecretDialog name="Token" secret={secret} onClose={() => setSecret(undefined)}>
        Send it as a bearer token, or sign in to this console with it.
      </SecretDialog>
      <Loaded from={reading}>
        {({ account }) =>
          account && (
            <PagedTable
              page={account.tokens}
              keyOf={byId}
              empty={<Empty icon={KeyRound} title="No tokens yet" />}
              columns={[
                { heading: 'Name', cell: ({ name }) => name },
                { heading: 'Id', kind: 'short', cell: ({ id }) => <span className="mono">{shortId(id)}</span> },
                {
                  heading: 'State',
                  kind: 'short',
                  cell: ({ revokedAt }) => (revokedAt ? <Status>Revoked</Status> : <Status tone="good">Active</Status>),
                },
                { heading: 'Created', kind: 'short', cell: ({ createdAt }) => <Time at={createdAt} /> },
                { heading: 'Actions', kind: 'actions', cell: (token) => !token.revokedAt && revoke(token) },
              ]}
            />
          )
        }
      </Loaded>
    </Panel>
  );
}
