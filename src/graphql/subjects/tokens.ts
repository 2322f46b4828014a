import { type Actor, isStaff, scopesOf } from '../../access/actor.ts';
import { grantOf } from '../../access/grants.ts';
import { ANY_TOKEN, needs } from '../../access/rules.ts';
import { type Scope, storedScopes } from '../../access/scopes.ts';
import { type IssuedToken, MANAGE_STAFF, type TokenRequest } from '../../access/tokens.ts';
import { accountOf } from '../account-field.ts';
import { builder } from '../builder.ts';
import { connectionOf, pageArgs } from '../connections.ts';
import type { Context } from '../context.ts';
import { describedEnum } from '../enums.ts';
import { refusedFields } from '../field-rules.ts';
import { readDate } from '../scalars.ts';
import { Account, accountIdArg, CreateAccountInput } from './accounts.ts';

const ScopeEnum = describedEnum<Scope>(
  'Scope',
  "Something that a token may do: an account's token in its own account, and a staff token in all of them.",
  {
    READ: 'See postings, imports, events, queue jobs and the audit log, but no file or token. It changes nothing.',
    SUBMIT: 'Send in new postings, which always wait for approval.',
    POSTINGS: 'See, make, edit, import, delete and relist postings. It includes `SUBMIT`.',
    UPLOAD: 'Make upload links. It reads no file.',
    FILES: 'Manage repositories, and list, download, store and delete their files. It includes `UPLOAD`.',
    ERASE: 'Erase files for good, set how long they are kept, and purge.',
    TOKENS: 'List tokens, and make and revoke those with no more rights than its own.',
    MODERATE: 'Staff only. See, approve, reject, feature and delete postings, and handle reports.',
    SIGN_UP: 'Staff only. Make new accounts, each with its first token.',
    ACCOUNTS:
      'Staff only. Suspend accounts, with their postings, lift suspensions and set rules. It includes `SIGN_UP`.',
    SOURCES: 'Staff only. Manage feeds, sites and checks. With `POSTINGS`, store postings that are not `direct`.',
    SYSTEM: 'Staff only. Manage webhooks and scheduled jobs. It includes `METRICS`.',
    METRICS: 'Staff only. Read `/metrics`.',
  },
);

const AccountToken = builder.prismaObject('AccountToken', {
  description: 'A token for one account, or for staff. Only its hash is stored.',
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Its id, as the audit log names it.' }),
    accountId: t.exposeID('accountId', { nullable: true, description: 'Its account. Null for a staff token.' }),
    name: t.exposeString('name', { description: 'Whom or what it is for.' }),
    scopes: t.field({
      type: [ScopeEnum],
      description: 'What it may do, with the scopes that its others include.',
      resolve: ({ scopes }) => storedScopes(scopes),
    }),
    isWithinMyRights: t.boolean({
      description: 'Whether the caller has all of its scopes, for at least as long, as it must to revoke it.',
      resolve: (token, _args, { services, actor }) => services.tokens.isWithinRightsOf(actor, token),
    }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was made.' }),
    expiresAt: t.expose('expiresAt', { type: 'DateTime', nullable: true, description: 'When it stops working.' }),
    lastUsedAt: t.field({
      type: 'DateTime',
      nullable: true,
      description: 'When a request last came with it. A use on another server shows within a minute.',
      resolve: (token, _args, { services }) => services.tokens.use.lastOf(token),
    }),
    revokedAt: t.expose('revokedAt', { type: 'DateTime', nullable: true, description: 'When it was revoked.' }),
  }),
});

const AccountTokenConnection = connectionOf(AccountToken);

builder.objectField(Account, 'tokens', (t) =>
  t.field({
    type: AccountTokenConnection,
    description: 'Its tokens, newest first, revoked and expired ones too.',
    authScopes: needs('TOKENS'),
    args: pageArgs,
    resolve: ({ id }, page, { services }) => services.tokens.list(id, page),
  }),
);

const IssuedTokenType = builder.objectRef<IssuedToken>('IssuedToken').implement({
  description: 'A new token, with its secret.',
  fields: (t) => ({
    token: t.expose('token', { type: AccountToken, description: 'The token.' }),
    secret: t.exposeString('secret', {
      description: 'Send it as `Authorization: Bearer <secret>`. It is shown only this once.',
    }),
    account: t.field({
      type: Account,
      nullable: true,
      description: 'Its account. Null for a staff token.',
      resolve: ({ token }, _args, context) => accountOf(context, token.accountId),
    }),
  }),
});

const Viewer = builder.objectRef<Actor>('Viewer').implement({
  description: 'Whom a token stands for, and what it may do.',
  fields: (t) => ({
    isAdmin: t.boolean({ description: 'Whether it is the admin token.', resolve: ({ kind }) => kind === 'admin' }),
    isStaff: t.boolean({ description: 'Whether it is a staff token or the admin token.', resolve: isStaff }),
    tokenId: t.id({
      nullable: true,
      description: "The token's id. Null for the admin.",
      resolve: (actor) => ('tokenId' in actor ? actor.tokenId : null),
    }),
    name: t.string({
      nullable: true,
      description: "The token's name. Null for the admin.",
      resolve: (actor) => ('name' in actor ? actor.name : null),
    }),
    scopes: t.field({
      type: [ScopeEnum],
      description: 'What it may do. The admin has every scope.',
      resolve: scopesOf,
    }),
    timeZone: t.string({
      description: "The board's time zone, such as `Europe/Berlin`. A date without a time is read in it.",
      resolve: (_actor, _args, { services }) => services.config.TIME_ZONE,
    }),
    refusedFields: t.stringList({
      description: 'The fields that it would be refused now, such as `Mutation.deleteJob`, for a client to hide.',
      resolve: (actor, _args, _context, { schema }) => refusedFields(schema, actor),
    }),
    expiresAt: t.field({
      type: 'DateTime',
      nullable: true,
      description: 'When the token stops working.',
      resolve: (actor) => grantOf(actor).expiresAt,
    }),
    account: t.field({
      type: Account,
      nullable: true,
      description: "The token's account. Null for staff and the admin.",
      resolve: (actor, _args, context) => (actor.kind === 'account' ? accountOf(context, actor.accountId) : null),
    }),
  }),
});

const expiresAtArg = builder.args((t) => ({
  expiresAt: t.field({
    type: 'DateInput',
    description:
      "When it stops working. A date alone lasts to that day's end. Without it, when the caller's token does.",
  }),
}));

function withExpiry(
  context: Context,
  { name, scopes, expiresAt }: Omit<TokenRequest, 'expiresAt'> & { expiresAt?: string | null },
): TokenRequest {
  return { name, scopes, expiresAt: readDate(context, 'expiresAt', expiresAt, 'end') };
}

builder.queryFields((t) => ({
  viewer: t.field({
    type: Viewer,
    description: "Whom the caller's token stands for.",
    authScopes: ANY_TOKEN,
    resolve: (_root, _args, { actor }) => actor,
  }),
  staffTokens: t.field({
    type: AccountTokenConnection,
    description: 'Staff tokens, newest first, revoked and expired ones too.',
    authScopes: MANAGE_STAFF,
    args: pageArgs,
    resolve: (_root, page, { services }) => services.tokens.list(null, page),
  }),
}));

builder.mutationFields((t) => ({
  createToken: t.field({
    type: IssuedTokenType,
    description: "Makes a token that reaches this account only, with no more rights than the caller's.",
    authScopes: needs('TOKENS'),
    args: {
      ...accountIdArg,
      name: t.arg.string({ required: true, defaultValue: 'API token', description: 'Whom or what it is for.' }),
      scopes: t.arg({ type: [ScopeEnum], description: 'What it may do. Without it, all that the caller can give.' }),
      ...expiresAtArg,
    },
    resolve: (_root, args, context) =>
      context.services.tokens.create(context.actor, args.accountId, withExpiry(context, args)),
  }),
  createStaffToken: t.field({
    type: IssuedTokenType,
    description: "Makes a token that has its scopes in every account, with no more rights than the caller's.",
    authScopes: MANAGE_STAFF,
    args: {
      name: t.arg.string({ required: true, description: 'Whom or what it is for, as the audit log will show.' }),
      scopes: t.arg({ type: [ScopeEnum], required: true, description: 'What it may do.' }),
      ...expiresAtArg,
    },
    resolve: (_root, args, context) => context.services.tokens.create(context.actor, null, withExpiry(context, args)),
  }),
  signUp: t.field({
    type: IssuedTokenType,
    description: "Makes an empty account together with its first token, whose rights need not be the caller's own.",
    authScopes: needs('SIGN_UP'),
    args: {
      input: t.arg({ type: CreateAccountInput, required: true, description: 'The account.' }),
      tokenName: t.arg.string({ required: true, defaultValue: 'Owner', description: 'Whom or what the token is for.' }),
      scopes: t.arg({ type: [ScopeEnum], required: true, description: 'What the token may do.' }),
      expiresAt: t.arg({ type: 'DateInput', description: 'When the token stops working. Without it, never.' }),
    },
    resolve: (_root, { input, tokenName, ...grant }, context) => {
      const { actor, services } = context;
      const request = withExpiry(context, { name: tokenName, ...grant });
      return services.accounts.createWith(actor, input, (tx, { id }) =>
        services.tokens.createFirst(tx, actor, id, request),
      );
    },
  }),
  revokeToken: t.field({
    type: AccountToken,
    description: "Stops a token at once, and ends its subscriptions. It must have no more rights than the caller's.",
    authScopes: needs('TOKENS'),
    args: { id: t.arg.id({ required: true, description: "The token's id, not its secret." }) },
    resolve: (_root, { id }, { services, actor }) => services.tokens.revoke(actor, id),
  }),
}));
