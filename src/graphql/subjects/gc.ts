import { needs, SEE_QUEUES } from '../../access/rules.ts';
import { isFinished, type QueueJob } from '../../queue/job.ts';
import type { GcReport } from '../../repositories/gc.ts';
import type { WaitingGarbage } from '../../repositories/waiting-garbage.ts';
import { builder } from '../builder.ts';
import { describedEnum } from '../enums.ts';
import { accountIdArg } from './accounts.ts';
import { QueueJobInterface, queueJobIdArg } from './queues.ts';

const GarbageKind = describedEnum<WaitingGarbage['kind']>('GarbageKind', 'What a gc may reclaim later.', {
  CONTENTS: 'Contents of deleted and replaced files, which wait for `GC_GRACE_MINUTES`.',
  TOMBSTONES: 'Deleted repositories, which wait for `RESTORE_WINDOW_DAYS`.',
});

const WaitingGarbageType = builder.objectRef<WaitingGarbage>('WaitingGarbage').implement({
  description: 'Garbage of one kind that was not yet old enough to reclaim.',
  fields: (t) => ({
    kind: t.expose('kind', { type: GarbageKind, description: 'What it is.' }),
    count: t.exposeInt('count', { description: 'How many.' }),
    bytes: t.expose('bytes', { type: 'ByteCount', description: 'Their size.' }),
    from: t.field({ type: 'DateTime', description: 'When the first may go.', resolve: ({ from }) => new Date(from) }),
    until: t.field({ type: 'DateTime', description: 'When the last may go.', resolve: ({ until }) => new Date(until) }),
  }),
});

const GcReportType = builder.objectRef<GcReport>('GcReport').implement({
  description: 'What a gc reclaimed. It is kept for 30 days.',
  fields: (t) => ({
    repositoriesScanned: t.exposeInt('repositoriesScanned', { description: 'Repositories and tombstones looked at.' }),
    contentsRemoved: t.exposeInt('contentsRemoved', { description: 'Contents that no file referred to.' }),
    uploadsRemoved: t.exposeInt('uploadsRemoved', { description: 'Abandoned uploads.' }),
    tombstonesRemoved: t.exposeInt('tombstonesRemoved', { description: 'Tombstones past their restore window.' }),
    bytesReclaimed: t.expose('bytesReclaimed', { type: 'ByteCount', description: 'The size of all of those.' }),
    waiting: t.field({
      type: [WaitingGarbageType],
      description: 'What it had to leave for later.',
      resolve: ({ waiting = [] }) => waiting,
    }),
    orphanStores: t.exposeStringList('orphanStores', {
      description:
        'Directories that no repository owns. They are left, since after a database restore they may be the only copy.',
    }),
  }),
});

const GcJob = builder.objectRef<QueueJob>('GcJob').implement({
  description: "A garbage collection of an account's stores.",
  interfaces: [QueueJobInterface],
  fields: (t) => ({
    report: t.field({
      type: GcReportType,
      nullable: true,
      description: 'Null unless it is `DONE`.',
      resolve: (job, _args, { services }) => (isFinished(job) ? services.gc.report(job.id) : null),
    }),
  }),
});

builder.queryField('gcStatus', (t) =>
  t.field({
    type: GcJob,
    nullable: true,
    description: 'A gc that is live, or ended in the last 30 days.',
    authScopes: SEE_QUEUES,
    args: queueJobIdArg,
    resolve: (_root, { id }, { services, actor }) => services.lanes.status(actor, 'gc', id),
  }),
);

builder.mutationField('runGc', (t) =>
  t.field({
    type: GcJob,
    description: 'Queues a gc of an account. It takes no gate. Asking again returns the live job.',
    authScopes: needs('FILES'),
    args: accountIdArg,
    resolve: (_root, { accountId }, { services, actor }) => services.gc.runGc(actor, accountId),
  }),
);
