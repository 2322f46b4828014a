import { Text, TextInput } from '@mantine/core';
import { KeyRound, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { useConnection, useReading } from '../api/hooks.ts';
import { useMay, useViewer } from '../api/viewer.ts';
import {
  AuditLogDocument,
  CreateStaffTokenDocument,
  CreateTokenDocument,
  RevokeTokenDocument,
  StaffTokensDocument,
  type TokenFragment,
  type TokenPageFragment,
  TokensDocument,
} from '../generated/graphql.ts';
import { DialogButton, type Fields } from '../ui/actions.tsx';
import { SecretDialog } from '../ui/copy.tsx';
import { shortId } from '../ui/format.ts';
import { Aside, Page, Panel } from '../ui/layout.tsx';
import { Empty, Loaded, Status } from '../ui/states.tsx';
import { byId, PagedTable } from '../ui/table.tsx';
import { Time } from '../ui/time.tsx';
import { usePaging } from '../ui/url-state.ts';
import { nameScopes, ScopeChoice } from './scopes.tsx';

export function Tokens({ accountId }: { accountId: string }): ReactNode {
  const reading = useReading(TokensDocument, { id: accountId, after: usePaging().after });
  return (
    <Panel title="Tokens" about="Each reaches this account only." actions={<NewToken accountId={accountId} />}>
      <Loaded from={reading}>{({ account }) => account && <TokenTable page={account.tokens} />}</Loaded>
    </Panel>
  );
}

export function StaffTokens(): ReactNode {
  return (
    <Page
      title="Staff"
      about="A named token for each person or program. Its scopes hold in every account."
      actions={<NewToken />}
    >
      <Panel>
        <Loaded from={useReading(StaffTokensDocument, { after: usePaging().after })}>
          {({ staffTokens }) => <TokenTable page={staffTokens} />}
        </Loaded>
      </Panel>
    </Page>
  );
}

/** Without an account, it makes a staff token. */
function NewToken({ accountId }: { accountId?: string }): ReactNode {
  const connection = useConnection();
  const viewer = useViewer();
  const [secret, setSecret] = useState<string>();
  const run = async ({ text, has }: Fields): Promise<void> => {
    const token = { name: text('name'), scopes: viewer.scopes.filter(has), expiresAt: text('expiresAt') || null };
    if (token.scopes.length === 0) throw new Error('Choose at least one thing that it may do.');
    const { issued } = await (accountId
      ? connection.mutate(CreateTokenDocument, { accountId, ...token })
      : connection.mutate(CreateStaffTokenDocument, token));
    setSecret(issued.secret);
  };
  const title = accountId ? 'New token' : 'New staff token';
  return (
    <>
      <DialogButton
        label={title}
        needs={accountId ? CreateTokenDocument : CreateStaffTokenDocument}
        icon={Plus}
        rank={accountId ? 'small' : 'main'}
        title={title}
        submit="Create token"
        run={run}
      >
        <TextInput
          name="name"
          label="Who or what it is for"
          placeholder={accountId ? 'Careers site' : 'Maya, moderation'}
          required
          data-autofocus
        />
        <ScopeChoice isForStaff={!accountId} />
        <TextInput
          name="expiresAt"
          type="date"
          label="Last day"
          description={`Without one, it works until ${viewer.expiresAt ? 'your own token expires' : 'it is revoked'}.`}
        />
      </DialogButton>
      <SecretDialog name="Token" secret={secret} onClose={() => setSecret(undefined)}>
        Send it as a bearer token, or sign in to this console with it.
      </SecretDialog>
    </>
  );
}

function hasExpired({ expiresAt }: TokenFragment): boolean {
  return !!expiresAt && Date.parse(expiresAt) <= Date.now();
}

function TokenTable({ page }: { page: TokenPageFragment }): ReactNode {
  return (
    <PagedTable
      page={page}
      keyOf={byId}
      empty={<Empty icon={KeyRound} title="No tokens yet" />}
      columns={[
        { heading: 'Name', cell: (token) => <TokenName token={token} /> },
        { heading: 'Scopes', cell: ({ scopes }) => nameScopes(scopes) },
        { heading: 'State', kind: 'short', cell: (token) => <TokenState token={token} /> },
        { heading: 'Last used', kind: 'short', cell: ({ lastUsedAt }) => <Time at={lastUsedAt} /> },
        { heading: 'Created', kind: 'short', cell: ({ createdAt }) => <Time at={createdAt} /> },
        { heading: 'Actions', kind: 'actions', cell: (token) => <Revoke token={token} /> },
      ]}
    />
  );
}

function TokenName({ token: { id, accountId, name } }: { token: TokenFragment }): ReactNode {
  const { tokenId } = useViewer();
  return (
    <>
      {useMay()(AuditLogDocument) ? (
        <Link href={`/audit?actor=${accountId ? 'token' : 'staff'}:${id}`} className="link" title="What it has done">
          {name}
        </Link>
      ) : (
        name
      )}
      <Aside>
        <span className="mono">{shortId(id)}</span>
        {id === tokenId && ' · you are signed in with it'}
      </Aside>
    </>
  );
}

function TokenState({ token }: { token: TokenFragment }): ReactNode {
  if (token.revokedAt) return <Status>Revoked</Status>;
  if (hasExpired(token)) return <Status>Expired</Status>;
  return (
    <>
      <Status tone="good">Active</Status>
      {token.expiresAt && (
        <Aside>
          Expires <Time at={token.expiresAt} />
        </Aside>
      )}
    </>
  );
}

function Revoke({ token }: { token: TokenFragment }): ReactNode {
  const { id, name } = token;
  const connection = useConnection();
  const isOwn = useViewer().tokenId === id;
  if (token.revokedAt || hasExpired(token) || !token.isWithinMyRights) return null;
  return (
    <DialogButton
      label="Revoke"
      rank="small"
      isDangerous
      title={`Revoke “${name}”?`}
      run={() => connection.mutate(RevokeTokenDocument, { id })}
    >
      <Text>
        It stops working at once, and cannot be brought back. Tokens that it has made go on working.
        {isOwn && ' You are signed in with it, and will be signed out.'}
      </Text>
    </DialogButton>
  );
}
