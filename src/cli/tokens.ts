import type { Scope } from '../access/scopes.ts';
import { SetupError } from '../errors.ts';
import { allPages, type Connection, type ListFlags, PAGE_INFO, printList, printResult } from './access-output.ts';
import { withServer } from './server-connection.ts';

interface HolderFlags extends ListFlags {
  account?: string;
  staff?: boolean;
}

export interface NewTokenFlags extends HolderFlags {
  name: string;
  scopes: Scope[];
  expires?: string;
}

interface Token {
  id: string;
  name: string;
  scopes: Scope[];
  expiresAt: string | null;
  lastUsedAt: string | null;
  revokedAt: string | null;
}

type Listed = { tokens: Connection<Token> };

const TOKEN = '{ id accountId name scopes createdAt expiresAt lastUsedAt revokedAt }';
const [VARIABLES, ARGUMENTS] = [
  '$name: String!, $scopes: [Scope!]!, $expiresAt: DateInput',
  'name: $name, scopes: $scopes, expiresAt: $expiresAt',
];
const CREATE = `mutation ($accountId: ID!, ${VARIABLES}) {
  issued: createToken(accountId: $accountId, ${ARGUMENTS}) { secret token ${TOKEN} }
}`;
const CREATE_STAFF = `mutation (${VARIABLES}) { issued: createStaffToken(${ARGUMENTS}) { secret token ${TOKEN} } }`;
const PAGE = `(first: 100, after: $after) { nodes ${TOKEN} ${PAGE_INFO} }`;
const LIST = `query ($id: ID!, $after: String) { account(id: $id) { tokens${PAGE} } }`;
const LIST_STAFF = `query ($after: String) { tokens: staffTokens${PAGE} }`;
const REVOKE = `mutation ($id: ID!) { token: revokeToken(id: $id) ${TOKEN} }`;

/** Neither is the default: a token that was meant for one account must never come to reach all. */
function requireHolder({ account, staff }: HolderFlags): void {
  if (!account && !staff) throw new SetupError('Give --account with an id or a name, or --staff.');
}

export function addToken(flags: NewTokenFlags): Promise<void> {
  const { account, name, scopes, expires: expiresAt } = flags;
  requireHolder(flags);
  return withServer(flags.url, async (server) => {
    const holder = account ? { accountId: await server.accountId(account) } : {};
    const { issued } = await server.graphql<{ issued: { secret: string; token: Token } }>(
      account ? CREATE : CREATE_STAFF,
      { ...holder, name, scopes, expiresAt },
    );
    const { secret, token } = issued;
    const rights = `${token.scopes.join(', ')}${token.expiresAt ? ` until ${token.expiresAt}` : ''}`;
    printResult(
      flags,
      { ...token, secret },
      secret,
      `Made token ${token.id}, for ${rights}. Its secret is shown only now.`,
    );
  });
}

export function listTokens(flags: HolderFlags): Promise<void> {
  requireHolder(flags);
  return withServer(flags.url, async (server) => {
    const id = flags.account && (await server.accountId(flags.account));
    const tokens = await allPages(async (after) => {
      if (!id) return (await server.graphql<Listed>(LIST_STAFF, { after })).tokens;
      const { account } = await server.graphql<{ account: Listed | null }>(LIST, { id, after });
      if (!account) throw new SetupError(`No account has the id or name "${id}".`);
      return account.tokens;
    });
    printList(flags, tokens, {
      ID: ({ id }) => id,
      STATE: stateOf,
      'LAST USED': ({ lastUsedAt }) => (lastUsedAt ? toMinute(lastUsedAt) : '-'),
      SCOPES: ({ scopes }) => scopes.join(),
      NAME: ({ name }) => name,
    });
  });
}

export function revokeToken(id: string, flags: ListFlags): Promise<void> {
  // The server would echo it in its error.
  if (id.startsWith('so_')) throw new SetupError("That is a token's secret. Give its id, from: stillopen tokens list");
  return withServer(flags.url, async (server) => {
    const { token } = await server.graphql<{ token: Token }>(REVOKE, { id });
    printResult(flags, token, token.id, `The token "${token.name}" is revoked.`);
  });
}

function stateOf({ revokedAt, expiresAt }: Token): string {
  if (revokedAt) return 'revoked';
  if (!expiresAt) return 'active';
  return Date.parse(expiresAt) <= Date.now() ? 'expired' : `until ${toMinute(expiresAt)}`;
}

function toMinute(time: string): string {
  return time.replace(/:\d\d\.\d+Z$/, 'Z');
}
