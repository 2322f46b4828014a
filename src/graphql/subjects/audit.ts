import { z } from 'zod';
import { hasScope, listScope } from '../../access/actor.ts';
import { needs } from '../../access/rules.ts';
import { parseInput } from '../../errors.ts';
import { storableText } from '../../text.ts';
import { accountOf } from '../account-field.ts';
import { builder } from '../builder.ts';
import { connectionOf, pageArgs } from '../connections.ts';
import { Account } from './accounts.ts';

const AuditEntry = builder.prismaObject('AuditEntry', {
  description: 'Something that was done, and by whom.',
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Its id.' }),
    actor: t.exposeString('actor', {
      description: "`admin`, `staff:` and a staff token's id, or `token:` and the id of an account's token.",
    }),
    actorName: t.string({
      nullable: true,
      description: "The token's name, or `admin`. A purge clears the names of the account's own tokens.",
      resolve: ({ actor, staffName, tokenName }) => (actor === 'admin' ? actor : (staffName ?? tokenName)),
    }),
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
    subjectName: t.exposeString('subjectName', {
      nullable: true,
      description: "What it was called at the time, such as a posting's title. A purge clears it.",
    }),
    detail: t.exposeString('detail', {
      nullable: true,
      description: 'A few words more, such as the reason or the fields that changed. A purge clears it.',
    }),
    filePath: t.string({
      nullable: true,
      description:
        'The file that was downloaded or linked, until it is replaced or removed. Null without the scope FILES.',
      resolve: (entry, _args, { services, actor }) =>
        hasScope(actor, 'FILES') ? services.fileAudit.pathOf(entry) : null,
    }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was done.' }),
  }),
});

const AuditEntryConnection = connectionOf(AuditEntry);
const term = storableText(200)
  .nullish()
  .transform((text) => text ?? undefined);
const auditFilter = z.object({ accountId: term, subjectId: term, actor: term, action: term });

builder.queryField('auditLog', (t) =>
  t.field({
    type: AuditEntryConnection,
    description: "Who did what, newest first. An account's token sees what was done to its account.",
    authScopes: needs('READ'),
    args: {
      accountId: t.arg.id({ description: "Only this account's entries. It may have been deleted." }),
      subjectId: t.arg.id({ description: 'Only those about this posting, repository, token or other thing.' }),
      actor: t.arg.string({ description: 'Only those with this `actor`.' }),
      action: t.arg.string({ description: 'Only this action, such as `job.deleted`, or this kind, such as `job`.' }),
      ...pageArgs,
    },
    resolve: (_root, args, { services, actor }) => {
      const filter = parseInput(auditFilter, args);
      return services.audit.list({ ...filter, accountId: listScope(actor, filter.accountId) }, args);
    },
  }),
);
