import { needs, needsStaff } from '../../access/rules.ts';
import { SECOND } from '../../clock.ts';
import { notFound } from '../../errors.ts';
import type { Tick } from '../../scheduler/tick-ledger.ts';
import type { ScheduleStatus } from '../../scheduler/tick-loop.ts';
import { builder } from '../builder.ts';
import { describedEnum } from '../enums.ts';

const TickOutcome = describedEnum('TickOutcome', 'How a tick went.', {
  RUNNING: 'It has not ended yet.',
  SUCCEEDED: 'It ended without an error.',
  FAILED: 'It threw. The job keeps its schedule.',
});

const TickType = builder.objectRef<Tick>('Tick').implement({
  description: 'One run of a scheduled job.',
  fields: (t) => ({
    startedAt: t.expose('startedAt', { type: 'DateTime', description: 'When it started.' }),
    finishedAt: t.expose('finishedAt', { type: 'DateTime', nullable: true, description: 'When it ended.' }),
    outcome: t.field({
      type: TickOutcome,
      description: 'How it went.',
      resolve: ({ finishedAt, error }) => (!finishedAt ? 'RUNNING' : error === null ? 'SUCCEEDED' : 'FAILED'),
    }),
    error: t.exposeString('error', { nullable: true, description: 'What it threw.' }),
  }),
});

const ScheduledJob = builder.objectRef<ScheduleStatus>('ScheduledJob').implement({
  description: 'Upkeep that repeats on an interval.',
  fields: (t) => ({
    name: t.exposeString('name', { description: 'Its name.' }),
    intervalSeconds: t.float({
      description: 'The time between ticks.',
      resolve: ({ intervalMs }) => intervalMs / SECOND,
    }),
    lastTick: t.expose('lastTick', { type: TickType, nullable: true, description: 'Its latest run, on any server.' }),
    nextTickAt: t.expose('nextTickAt', {
      type: 'DateTime',
      nullable: true,
      description: 'When this server next tries to run it.',
    }),
  }),
});

builder.queryField('scheduledJobs', (t) =>
  t.field({
    type: [ScheduledJob],
    description: 'Every scheduled job.',
    authScopes: needsStaff('READ', 'SYSTEM'),
    resolve: (_root, _args, { services }) => services.scheduler.statuses(),
  }),
);

builder.mutationField('runScheduledJob', (t) =>
  t.field({
    type: ScheduledJob,
    description:
      'Adds a tick now, or after the running one, without moving the schedule. It does not wait for the tick.',
    authScopes: needs('SYSTEM'),
    args: { name: t.arg.string({ required: true, description: "The job's name." }) },
    resolve: (_root, { name }, { services }) => {
      const status = services.scheduler.runNow(name);
      if (!status) throw notFound('scheduled job', name);
      return status;
    },
  }),
);
