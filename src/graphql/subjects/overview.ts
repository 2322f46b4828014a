import { listScope, requireSignedIn } from '../../access/actor.ts';
import { ANY_TOKEN, needsStaff } from '../../access/rules.ts';
import type { GoogleGap } from '../../db/enums.ts';
import type { GoogleGaps, OverviewService, StorageUse } from '../../overview/overview-service.ts';
import { MAX_HOURS } from '../../overview/removal-counts.ts';
import type { RemovalReason } from '../../postings/remover.ts';
import { builder } from '../builder.ts';
import { subscription } from '../streams.ts';
import { GoogleGapEnum } from './postings.ts';
import { ProofFiguresType } from './proof.ts';
import { QueueJobInterface } from './queues.ts';
import { RemovalReasonEnum } from './removals.ts';

const RemovalCount = builder.prismaObject('RemovalCount', {
  description: 'How many postings were removed in one hour, for one reason.',
  fields: (t) => ({
    hour: t.expose('hour', { type: 'DateTime', description: 'When the hour began.' }),
    reason: t.field({ type: RemovalReasonEnum, description: 'Why.', resolve: ({ reason }) => reason as RemovalReason }),
    count: t.exposeInt('count', { description: 'How many. A relisting does not lower it.' }),
  }),
});

const Storage = builder.objectRef<StorageUse>('Storage').implement({
  description: 'What all repositories hold, and the room that is left.',
  fields: (t) => ({
    usedBytes: t.expose('usedBytes', { type: 'ByteCount', description: 'The size of all stores, tombstones too.' }),
    tombstoneBytes: t.expose('tombstoneBytes', { type: 'ByteCount', description: 'The part that tombstones hold.' }),
    files: t.exposeInt('files', { description: 'How many paths they have.' }),
    freeBytes: t.expose('freeBytes', {
      type: 'ByteCount',
      nullable: true,
      description: 'Free space on their volume. Null if they are in a bucket.',
    }),
    isLow: t.exposeBoolean('isLow', { description: 'Whether uploads are refused, by `MIN_FREE_DISK_MB`.' }),
  }),
});

const GoogleGapCount = builder.objectRef<{ gap: GoogleGap; count: number }>('GoogleGapCount').implement({
  description: 'How many postings lack one thing that Google requires.',
  fields: (t) => ({
    gap: t.expose('gap', { type: GoogleGapEnum, description: 'What they lack.' }),
    count: t.exposeInt('count', { description: 'How many.' }),
  }),
});

const GoogleGapsType = builder.objectRef<GoogleGaps>('GoogleGaps').implement({
  description: 'The stored postings that lack something that Google requires, folded twins aside.',
  fields: (t) => ({
    postingCount: t.exposeInt('postingCount', { description: 'Those that lack anything.' }),
    byGap: t.expose('byGap', { type: [GoogleGapCount], description: 'A posting counts for each thing that it lacks.' }),
  }),
});

const Overview = builder.objectRef<OverviewService>('Overview').implement({
  description: 'Figures for the whole install.',
  fields: (t) => ({
    postingCount: t.int({
      description: 'The postings that visitors get: none that has expired, or is held back until its first check.',
      resolve: (_overview, _args, { services }) => services.searches.search(null).count(),
    }),
    unprovenCount: t.int({
      description: 'Aggregated postings that are served without proof.',
      resolve: (_overview, _args, { services }) => services.proofs.count('UNPROVEN'),
    }),
    waitingCount: t.int({
      description: 'Aggregated postings that are waiting for their first check.',
      resolve: (_overview, _args, { services }) => services.proofs.count('WAITING'),
    }),
    proof: t.field({
      type: ProofFiguresType,
      description: 'For all sites together.',
      resolve: (_overview, _args, { services }) => services.proofs.figures(),
    }),
    missingForGoogle: t.field({
      type: GoogleGapsType,
      description: "What keeps postings out of Google's job search.",
      resolve: (overview) => overview.googleGaps(),
    }),
    accountCount: t.int({ description: 'Accounts.', resolve: (overview) => overview.accountCount() }),
    lockedAccountCount: t.int({
      description: 'Accounts on which a gate stands.',
      resolve: (overview) => overview.lockedAccountCount(),
    }),
    openReportCount: t.int({
      description: 'Reports that are not yet handled.',
      resolve: (overview) => overview.openReportCount(),
    }),
    storage: t.field({ type: Storage, description: 'Disk use.', resolve: (overview) => overview.storage() }),
    removals: t.field({
      type: [RemovalCount],
      description: 'Removals by hour and reason, oldest first. Hours without any are left out.',
      args: {
        hours: t.arg.int({
          required: true,
          defaultValue: 24,
          description: `How far to look back, this hour included: at most ${MAX_HOURS}.`,
        }),
      },
      resolve: (_overview, { hours }, { services }) => services.removalCounts.since(hours),
    }),
    failedPurges: t.field({
      type: [QueueJobInterface],
      description: "The newest 100 purges that failed, were not dismissed, and are still their account's latest.",
      resolve: async (overview, _args, { services, actor }) =>
        Promise.all((await overview.failedPurgeIds()).map((id) => services.lanes.require(actor, id))),
    }),
  }),
});

builder.queryField('overview', (t) =>
  t.field({
    type: Overview,
    description: 'Figures for the whole install.',
    authScopes: needsStaff('READ'),
    resolve: (_root, _args, { services }) => services.overview,
  }),
);

builder.subscriptionField('activity', (t) =>
  t.field({
    type: 'DateTime',
    description:
      "A cue to read again: sent at once, then at most once a second while there are new events or gates and tokens change. An account's token hears of its own.",
    authScopes: ANY_TOKEN,
    subscribe: (_root, _args, context) =>
      subscription(context, requireSignedIn, (signal) =>
        context.services.activity.watch(listScope(context.actor, undefined), signal),
      ),
    resolve: (at: Date) => at,
  }),
);
