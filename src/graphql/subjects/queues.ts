import { listScope, reaches, requireOwner, requireSignedIn } from '../../access/actor.ts';
import { needs, SEE_QUEUES } from '../../access/rules.ts';
import type { Lane, LaneName } from '../../accounts/lanes.ts';
import type { JobProgress, JobState, QueueJob } from '../../queue/job.ts';
import { watchJob, watchLane } from '../../queue/watch.ts';
import { accountOf } from '../account-field.ts';
import { builder } from '../builder.ts';
import { describedEnum } from '../enums.ts';
import { subscription } from '../streams.ts';
import { Account } from './accounts.ts';

const JobStateEnum = describedEnum<JobState>('JobState', 'Where a queue job is in its life.', {
  QUEUED: 'Waiting its turn.',
  RUNNING: 'Being worked on.',
  DONE: 'Finished.',
  FAILED: 'Ended without finishing, or cancelled. `error` says why.',
});

const LaneNameEnum = builder.enumType('LaneName', {
  description: 'The two queues. A purge never waits behind a gc.',
  values: {
    PURGE: { value: 'purge' satisfies LaneName, description: 'Erasures of accounts.' },
    GC: { value: 'gc' satisfies LaneName, description: 'Garbage collections.' },
  } as const,
});

const Progress = builder.objectRef<JobProgress>('Progress').implement({
  description: 'How far a queue job is. `done` and `total` start afresh in each phase.',
  fields: (t) => ({
    phase: t.exposeString('phase', { description: 'What it is doing, such as `stores` or `rows`.' }),
    done: t.exposeInt('done', { description: 'Items finished in this phase.' }),
    total: t.exposeInt('total', { description: 'Items known in this phase. It can grow.' }),
  }),
});

export const QueueJobInterface = builder.interfaceRef<QueueJob>('QueueJob').implement({
  description: 'One piece of queued work on an account.',
  resolveType: ({ kind }) => (kind === 'purge' ? 'PurgeJob' : 'GcJob'),
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Its id.' }),
    accountId: t.exposeID('subject', { description: 'The id of the account that it works on.' }),
    account: t.field({
      type: Account,
      nullable: true,
      description: 'That account, unless it has been deleted.',
      resolve: ({ subject }, _args, context) => accountOf(context, subject),
    }),
    state: t.expose('state', { type: JobStateEnum, description: 'Where it is in its life.' }),
    progress: t.expose('progress', { type: Progress, description: 'How far it is.' }),
    error: t.exposeString('error', { nullable: true, description: 'Why it failed.' }),
    position: t.int({
      nullable: true,
      description: 'Its place in line while it waits: 1 is next.',
      resolve: (job, _args, { services }) => services.lanes.laneOf(job).placeInLine(job),
    }),
    queuedAt: t.expose('queuedAt', { type: 'DateTime', description: 'When it was asked for.' }),
    startedAt: t.expose('startedAt', {
      type: 'DateTime',
      nullable: true,
      description: 'When it started. Null before that, and once only its stored record is left.',
    }),
    updatedAt: t.expose('updatedAt', { type: 'DateTime', description: 'When it reached this state and progress.' }),
    finishedAt: t.expose('finishedAt', { type: 'DateTime', nullable: true, description: 'When it ended.' }),
  }),
});

const LaneType = builder.objectRef<Lane>('Lane').implement({
  description: "One queue, which runs one job at a time, in order. An account's token sees its own jobs only.",
  fields: (t) => ({
    name: t.field({ type: LaneNameEnum, description: 'Which one.', resolve: (lane) => lane.name as LaneName }),
    live: t.field({
      type: [QueueJobInterface],
      description: 'The running job, then those that wait, in turn.',
      resolve: async (lane, _args, { services, actor }) => services.lanes.visible(actor, await lane.liveJobs()),
    }),
    finished: t.field({
      type: [QueueJobInterface],
      description:
        'The latest 16 jobs that have ended, and any others that this server saw end in the last ten minutes. Newest first.',
      resolve: (lane, _args, { actor }) => lane.finishedJobs(listScope(actor, undefined)),
    }),
  }),
});

export const queueJobIdArg = builder.args((t) => ({
  id: t.id({ required: true, description: "The queue job's id." }),
}));

builder.queryField('lanes', (t) =>
  t.field({
    type: [LaneType],
    description: 'Both queues.',
    authScopes: SEE_QUEUES,
    resolve: (_root, _args, { services }) => Object.values(services.lanes.queues),
  }),
);

builder.mutationField('cancelQueueJob', (t) =>
  t.field({
    type: QueueJobInterface,
    description: 'Ends a live job as `FAILED`. A purge gives its gate back, and what it has erased stays erased.',
    authScopes: needs('FILES', 'ERASE'),
    args: {
      ...queueJobIdArg,
      reason: t.arg.string({
        required: true,
        defaultValue: 'The job was cancelled.',
        description: "Becomes the job's `error`.",
      }),
    },
    resolve: (_root, { id, reason }, { services, actor }) => services.lanes.cancel(actor, id, { reason }),
  }),
);

builder.subscriptionFields((t) => ({
  jobProgress: t.field({
    type: QueueJobInterface,
    description:
      "A job's current state, then its changes. It ends after `DONE` or `FAILED`, which even a slow subscriber gets.",
    authScopes: SEE_QUEUES,
    args: queueJobIdArg,
    subscribe: async (_root, { id }, context) => {
      const { lanes } = context.services;
      const job = await lanes.require(context.actor, id);
      return subscription(
        context,
        (actor) => requireOwner(actor, job.subject),
        (signal) => watchJob(lanes.laneOf(job), id, signal),
      );
    },
    resolve: (job: QueueJob) => job,
  }),
  laneProgress: t.field({
    type: QueueJobInterface,
    description:
      "Each live job of a lane, then each change to any job in it. A slow subscriber gets every job's latest state.",
    authScopes: SEE_QUEUES,
    args: { lane: t.arg({ type: LaneNameEnum, required: true, description: 'Which lane.' }) },
    subscribe: (_root, { lane }, context) =>
      subscription(context, requireSignedIn, (signal) =>
        watchLane(context.services.lanes.queues[lane], ({ subject }) => reaches(context.actor, subject), signal),
      ),
    resolve: (job) => job,
  }),
}));
