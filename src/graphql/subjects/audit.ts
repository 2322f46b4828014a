import { accountOf } from '../account-field.ts';
import { builder } from '../builder.ts';
import { connectionOf, pageArgs } from '../connections.ts';
import { Account } from './accounts.ts';

const AuditEntry = builder.prismaObject('AuditEntry', {
  description: 'Something that was done to an account, and by whom.',
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Its id.' }),
    actor: t.exposeString('actor', { description: "`admin`, or `token:` and the id of an account's token." }),
    action: t.exposeString('action', { description: 'What was done, such as `account.suspended` or `token.revoked`.' }),
    accountId: t.exposeID('accountId', { nullable: true, description: 'The account that it was done to.' }),
    account: t.field({
      type: Account,
      nullable: true,
      description: 'That account, unless it has been deleted.',
      resolve: ({ accountId }, _args, context) => accountOf(context, accountId),
    }),
    subjectId: t.exposeID('subjectId', {
      nullable: true,
      description: 'The token, queue job or other thing concerned.',
    }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was done.' }),
  }),
});

const AuditEntryConnection = connectionOf(AuditEntry);

builder.queryField('auditLog', (t) =>
  t.field({
    type: AuditEntryConnection,
    description: 'Who purged, suspended, cancelled, erased, or made or revoked a token. Newest first.',
    authScopes: { caller: 'admin' },
    args: { accountId: t.arg.id({ description: "Only this account's entries." }), ...pageArgs },
    resolve: (_root, { accountId, ...page }, { services }) => services.audit.list(accountId ?? undefined, page),
  }),
);
