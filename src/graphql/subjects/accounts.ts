import { sqltag as sql } from '@prisma/client/runtime/client';
import { listScope } from '../../access/actor.ts';
import type { IssuedToken } from '../../access/tokens.ts';
import { builder } from '../builder.ts';
import { connectionOf, pageArgs } from '../connections.ts';

const Gate = builder.prismaObject('Gate', {
  description: "A lock on an account. While one stands, nobody adds or edits the account's content.",
  fields: (t) => ({
    heldBy: t.exposeString('heldBy', { description: '`suspension`, or the id of a purge.' }),
    reason: t.exposeString('reason', { description: 'Why it stands.' }),
    deadline: t.expose('deadline', {
      type: 'DateTime',
      nullable: true,
      description: 'When it lapses unless its purge renews it. Null for a suspension.',
    }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was put on.' }),
  }),
});

const AccountToken = builder.prismaObject('AccountToken', {
  description: 'A token that reaches one account. Only its hash is stored.',
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Its id, as the audit log names it.' }),
    name: t.exposeString('name', { description: 'What it is for.' }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was made.' }),
    revokedAt: t.expose('revokedAt', { type: 'DateTime', nullable: true, description: 'When it stopped working.' }),
  }),
});

const AccountTokenConnection = connectionOf(AccountToken);

export const Account = builder.prismaObject('Account', {
  description: "An employer, or the board's own aggregation. It owns postings, feeds and repositories.",
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Its id.' }),
    name: t.exposeString('name', { description: 'Its name, which need not be unique.' }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was made.' }),
    gates: t.field({
      type: [Gate],
      description: 'The gates that stand now.',
      resolve: ({ id }, _args, { services }) => services.gates.standing(id),
    }),
    postingCount: t.int({
      description: 'How many postings it has stored.',
      authScopes: { caller: 'unlocked' },
      resolve: ({ id }, _args, { services }) => services.store.count(sql`"accountId" = ${id}`),
    }),
    tokens: t.field({
      type: AccountTokenConnection,
      description: 'Its tokens, newest first, revoked ones too.',
      authScopes: { caller: 'unlocked' },
      args: pageArgs,
      resolve: ({ id }, page, { services }) => services.tokens.list(id, page),
    }),
  }),
});

const IssuedTokenType = builder.objectRef<IssuedToken>('IssuedToken').implement({
  description: 'A new token, with its secret.',
  fields: (t) => ({
    token: t.expose('token', { type: AccountToken, description: 'The token.' }),
    secret: t.exposeString('secret', {
      description: 'Send it as `Authorization: Bearer <secret>`. It is shown only this once.',
    }),
  }),
});

const CreateAccountInput = builder.inputType('CreateAccountInput', {
  description: 'A new account.',
  fields: (t) => ({ name: t.string({ required: true, description: 'Its name.' }) }),
});

const AccountFilter = builder.inputType('AccountFilter', {
  description: 'Which accounts to list.',
  fields: (t) => ({
    name: t.string({ description: 'Part of the name, in any case.' }),
    isLocked: t.boolean({ description: 'Whether a gate stands on it.' }),
  }),
});

const Viewer = builder.objectRef<{ accountId: string | undefined }>('Viewer').implement({
  description: 'Whom a token stands for.',
  fields: (t) => ({
    isAdmin: t.boolean({
      description: 'Whether it is the admin token.',
      resolve: ({ accountId }) => accountId === undefined,
    }),
    account: t.field({
      type: Account,
      nullable: true,
      description: "The token's account. Null for the admin.",
      resolve: ({ accountId }, _args, { services, actor }) =>
        accountId ? services.accounts.get(actor, accountId) : null,
    }),
  }),
});

const AccountConnection = connectionOf(Account);

export const accountIdArg = builder.args((t) => ({
  accountId: t.id({ required: true, description: "The account's id." }),
}));

builder.queryFields((t) => ({
  viewer: t.field({
    type: Viewer,
    description: "Whom the caller's token stands for.",
    authScopes: { caller: 'signedIn' },
    resolve: (_root, _args, { actor }) => ({ accountId: listScope(actor, undefined) }),
  }),
  account: t.field({
    type: Account,
    nullable: true,
    description: 'An account. Behind a gate, its own token can read only its id, name and gates.',
    authScopes: { caller: 'signedIn' },
    args: { id: t.arg.id({ required: true, description: "The account's id." }) },
    resolve: (_root, { id }, { services, actor }) => services.accounts.get(actor, id),
  }),
  accounts: t.field({
    type: AccountConnection,
    description: 'Accounts, newest first.',
    authScopes: { caller: 'admin' },
    args: { filter: t.arg({ type: AccountFilter, description: 'Which ones.' }), ...pageArgs },
    resolve: (_root, { filter, ...page }, { services }) => services.accounts.list(filter ?? {}, page),
  }),
}));

builder.mutationFields((t) => ({
  createAccount: t.field({
    type: Account,
    description: 'Makes an empty account.',
    authScopes: { caller: 'admin' },
    args: { input: t.arg({ type: CreateAccountInput, required: true, description: 'The account.' }) },
    resolve: (_root, { input }, { services, actor }) => services.accounts.create(actor, input),
  }),
  suspendAccount: t.field({
    type: Account,
    description: 'Locks an account until `liftSuspension`. Its postings are still served unless they are taken down.',
    authScopes: { caller: 'admin' },
    args: {
      ...accountIdArg,
      reason: t.arg.string({ required: true, description: "Why. The account's tokens can read it." }),
      takeDownPostings: t.arg.boolean({
        required: true,
        defaultValue: false,
        description: 'Also removes its postings, each of which can be relisted.',
      }),
    },
    resolve: (_root, { accountId, ...input }, { services, actor }) =>
      services.accounts.suspend(actor, accountId, input),
  }),
  liftSuspension: t.field({
    type: Account,
    description: "Ends a suspension. A purge's gate stays.",
    authScopes: { caller: 'admin' },
    args: accountIdArg,
    resolve: (_root, { accountId }, { services, actor }) => services.accounts.liftSuspension(actor, accountId),
  }),
  deleteAccount: t.field({
    type: Account,
    description:
      'Deletes an account that has no postings, feeds or repositories, with its tokens. Its purge reports stay.',
    authScopes: { caller: 'admin' },
    args: accountIdArg,
    resolve: (_root, { accountId }, { services, actor }) => services.accounts.delete(actor, accountId),
  }),
  createToken: t.field({
    type: IssuedTokenType,
    description: 'Makes a token that reaches this account only.',
    authScopes: { caller: 'unlocked' },
    args: {
      ...accountIdArg,
      name: t.arg.string({ required: true, defaultValue: 'API token', description: 'What it is for.' }),
    },
    resolve: (_root, { accountId, name }, { services, actor }) => services.tokens.create(actor, accountId, { name }),
  }),
  revokeToken: t.field({
    type: AccountToken,
    description: 'Stops a token at once, and ends its subscriptions.',
    authScopes: { caller: 'unlocked' },
    args: { id: t.arg.id({ required: true, description: "The token's id, not its secret." }) },
    resolve: (_root, { id }, { services, actor }) => services.tokens.revoke(actor, id),
  }),
}));
