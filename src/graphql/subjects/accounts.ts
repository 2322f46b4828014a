import { sqltag as sql } from '@prisma/client/runtime/client';
import { isStaff } from '../../access/actor.ts';
import { ANY_TOKEN, enforce, needs, needsStaff } from '../../access/rules.ts';
import { builder } from '../builder.ts';
import { connectionOf, pageArgs } from '../connections.ts';
import { readDate } from '../scalars.ts';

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
    takenDownCount: t.int({
      description: 'How many postings a suspension took down that can still be relisted.',
      authScopes: needs('READ', 'POSTINGS', 'MODERATE', 'ACCOUNTS'),
      resolve: ({ id }, _args, { services }) => services.accounts.takeDowns.count(id),
    }),
    postingCount: t.int({
      description: 'How many postings it has stored.',
      authScopes: needs('READ', 'POSTINGS', 'ERASE', 'MODERATE', 'ACCOUNTS', 'SOURCES'),
      resolve: ({ id }, _args, { services }) => services.store.count(sql`"accountId" = ${id}`),
    }),
  }),
});

export const CreateAccountInput = builder.inputType('CreateAccountInput', {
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

const AccountConnection = connectionOf(Account);

export const accountIdArg = builder.args((t) => ({
  accountId: t.id({ required: true, description: "The account's id." }),
}));

/** Every scope that acts on existing accounts, since its holder has to find them. */
const SEE_ACCOUNTS = needsStaff('READ', 'POSTINGS', 'FILES', 'ERASE', 'TOKENS', 'MODERATE', 'ACCOUNTS', 'SOURCES');

builder.queryFields((t) => ({
  account: t.field({
    type: Account,
    nullable: true,
    description: 'An account. Behind a gate, its own token can read only its id, name and gates.',
    authScopes: ANY_TOKEN,
    args: { id: t.arg.id({ required: true, description: "The account's id." }) },
    resolve: (_root, { id }, { services, actor }) => {
      if (isStaff(actor)) enforce(actor, SEE_ACCOUNTS);
      return services.accounts.get(actor, id);
    },
  }),
  accounts: t.field({
    type: AccountConnection,
    description: 'Accounts, newest first.',
    authScopes: SEE_ACCOUNTS,
    args: { filter: t.arg({ type: AccountFilter, description: 'Which ones.' }), ...pageArgs },
    resolve: (_root, { filter, ...page }, { services }) => services.accounts.list(filter ?? {}, page),
  }),
}));

builder.mutationFields((t) => ({
  createAccount: t.field({
    type: Account,
    description: 'Makes an empty account.',
    authScopes: needs('SIGN_UP'),
    args: { input: t.arg({ type: CreateAccountInput, required: true, description: 'The account.' }) },
    resolve: (_root, { input }, { services, actor }) => services.accounts.create(actor, input),
  }),
  suspendAccount: t.field({
    type: Account,
    description:
      'Locks an account until `liftSuspension`. Its postings are still served unless they are taken down, which asking again can do.',
    authScopes: needs('ACCOUNTS'),
    args: {
      ...accountIdArg,
      reason: t.arg.string({ required: true, description: "Why. The account's tokens can read it." }),
      takeDownPostings: t.arg.boolean({
        required: true,
        defaultValue: false,
        description: 'Also removes its postings, each of which can be relisted.',
      }),
      makeRepositoriesPrivate: t.arg.boolean({
        required: true,
        defaultValue: false,
        description: 'Also makes its public repositories private. They stay so when the suspension is lifted.',
      }),
    },
    resolve: (_root, { accountId, ...input }, { services, actor }) =>
      services.accounts.suspend(actor, accountId, input),
  }),
  liftSuspension: t.field({
    type: Account,
    description: "Ends a suspension. A purge's gate stays.",
    authScopes: needs('ACCOUNTS'),
    args: {
      ...accountIdArg,
      relistPostings: t.arg.boolean({
        required: true,
        defaultValue: false,
        description: 'Also brings back the postings that were taken down.',
      }),
      expiresAt: t.arg({
        type: 'DateInput',
        description: 'A new closing date for those of them whose date has passed. Without it they stay down.',
      }),
    },
    resolve: (_root, { accountId, relistPostings, expiresAt }, context) =>
      context.services.accounts.liftSuspension(context.actor, accountId, {
        relistPostings,
        expiresAt: readDate(context, 'expiresAt', expiresAt, 'end'),
      }),
  }),
  deleteAccount: t.field({
    type: Account,
    description:
      'Deletes an account that has no postings, feeds or repositories, with its tokens. Its purge reports stay.',
    authScopes: needsStaff('ERASE'),
    args: accountIdArg,
    resolve: (_root, { accountId }, { services, actor }) => services.accounts.delete(actor, accountId),
  }),
}));
