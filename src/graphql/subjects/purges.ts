import { listScope } from '../../access/actor.ts';
import { evenLocked, needs, needsStaff, SEE_QUEUES } from '../../access/rules.ts';
import type { Inventory } from '../../purge/inventory.ts';
import type { PurgeReport } from '../../purge/purge-records.ts';
import { isFinished, type QueueJob } from '../../queue/job.ts';
import { builder } from '../builder.ts';
import { connectionOf, pageArgs } from '../connections.ts';
import { accountIdArg } from './accounts.ts';
import { QueueJobInterface, queueJobIdArg } from './queues.ts';

const RowCount = builder.objectRef<[string, number]>('RowCount').implement({
  description: 'How many rows of one kind.',
  fields: (t) => ({
    kind: t.string({ description: 'The kind, such as `postings` or `events`.', resolve: ([kind]) => kind }),
    count: t.int({ description: 'How many.', resolve: ([, count]) => count }),
  }),
});

const InventoryType = builder.objectRef<Inventory>('Inventory').implement({
  description: 'Counts of what an account holds.',
  fields: (t) => ({
    postings: t.int({ description: 'Postings.', resolve: ({ rows }) => rows.postings ?? 0 }),
    repositories: t.exposeInt('repositories', { description: 'Live repositories.' }),
    tombstones: t.exposeInt('tombstones', { description: 'Deleted repositories that still hold bytes.' }),
    orphans: t.exposeInt('orphans', { description: "Entries of the account's directory that no repository owns." }),
    files: t.exposeInt('files', { description: 'Files in all of those stores.' }),
    bytes: t.expose('bytes', { type: 'ByteCount', description: 'The size of their contents.' }),
    rows: t.field({
      type: [RowCount],
      description: 'Every kind of row that a purge deletes or clears, postings too.',
      // PostgreSQL does not keep the order of an object's keys.
      resolve: ({ rows }) => Object.entries(rows).sort(),
    }),
  }),
});

const PurgeReportType = builder.objectRef<PurgeReport>('PurgeReport').implement({
  description: 'The proof of an erasure. It is kept for good.',
  fields: (t) => ({
    found: t.expose('found', {
      type: InventoryType,
      description: 'What the account held when the purge first started.',
    }),
    reclaimed: t.expose('reclaimed', { type: InventoryType, description: 'How much of that is gone.' }),
    storesStillOnDisk: t.exposeStringList('storesStillOnDisk', {
      description: "What a failed purge left in the account's directory.",
    }),
    gateReleased: t.exposeBoolean('gateReleased', { description: "Whether the purge's gate was given back." }),
  }),
});

const PurgeJob = builder.objectRef<QueueJob>('PurgeJob').implement({
  description: 'The erasure of all that an account holds.',
  interfaces: [QueueJobInterface],
  fields: (t) => ({
    report: t.field({
      type: PurgeReportType,
      nullable: true,
      description: "Null until it has ended, and for a failed purge that could not read the account's directory.",
      resolve: (job, _args, { services }) => (isFinished(job) ? services.purges.report(job.id) : null),
    }),
    dismissedAt: t.field({
      type: 'DateTime',
      nullable: true,
      description: 'When an operator decided to keep what this failed purge left.',
      resolve: ({ id, state }, _args, { services }) => (state === 'FAILED' ? services.purges.dismissedAt(id) : null),
    }),
  }),
});

const PurgeJobConnection = connectionOf(PurgeJob);

builder.queryFields((t) => ({
  purgeStatus: t.field({
    type: PurgeJob,
    nullable: true,
    description: 'A purge, however long ago it ended.',
    authScopes: SEE_QUEUES,
    args: queueJobIdArg,
    resolve: (_root, { id }, { services, actor }) => services.lanes.status(actor, 'purge', id),
  }),
  purges: t.field({
    type: PurgeJobConnection,
    description:
      "The stored record of every purge, newest first, without live progress. An account's token sees its own.",
    authScopes: SEE_QUEUES,
    args: { accountId: t.arg.id({ description: "Only this account's purges." }), ...pageArgs },
    resolve: (_root, { accountId, ...page }, { services, actor }) =>
      services.purges.history(listScope(actor, accountId), page),
  }),
  purgePreview: t.field({
    type: InventoryType,
    description: 'What a purge of the account would remove. It changes nothing.',
    authScopes: needs('READ', 'ERASE'),
    args: accountIdArg,
    resolve: (_root, { accountId }, { services, actor }) => services.purges.preview(actor, accountId),
  }),
}));

builder.mutationField('purgeAccount', (t) =>
  t.field({
    type: PurgeJob,
    description:
      'Locks an account and queues the erasure of all that it holds. The account and its tokens stay. Asking again returns the live job.',
    authScopes: evenLocked(needs('ERASE')),
    args: accountIdArg,
    resolve: (_root, { accountId }, { services, actor }) => services.purges.purgeAccount(actor, accountId),
  }),
);

builder.mutationField('dismissPurge', (t) =>
  t.field({
    type: PurgeJob,
    description:
      'Says that what a failed or cancelled purge left is to be kept, which takes it out of `overview.failedPurges`.',
    authScopes: needsStaff('ERASE'),
    args: queueJobIdArg,
    resolve: (_root, { id }, { services, actor }) => services.purges.dismiss(actor, id),
  }),
);
