import { listScope, requireUnlocked } from '../../access/actor.ts';
import { needs, SEE_POSTINGS } from '../../access/rules.ts';
import type { Event, JobRemoval as RemovalRow } from '../../db/models.ts';
import type { LogEntry } from '../../postings/removal-log.ts';
import type { RemovalReason } from '../../postings/remover.ts';
import { DIRECT } from '../../postings/row.ts';
import { accountOf } from '../account-field.ts';
import { builder } from '../builder.ts';
import { connectionOf, pageArgs } from '../connections.ts';
import { describedEnum } from '../enums.ts';
import { readDate } from '../scalars.ts';
import { subscription } from '../streams.ts';
import { Account } from './accounts.ts';
import { JobPosting, jobIdArg } from './postings.ts';

export const RemovalReasonEnum = describedEnum<RemovalReason>('RemovalReason', 'Why a posting was removed.', {
  EXPIRED: 'Its closing date passed.',
  GONE: 'Its source answered 404 or 410, said that the job is closed, or stopped showing it.',
  UNREACHABLE: 'Its source did not answer.',
  UNPROVEN:
    'Its source did not show it, and its feed dropped it, its closing date passed or nothing vouched for it in time.',
  NO_SOURCE_URL: 'It was aggregated and had no source to check.',
  INVALID: 'A validator that a program registered rejected it.',
  FILTERED: "Its feed's keywords were changed, and leave it out.",
  UNDONE: 'The import that created it was undone.',
  SUSPENDED: 'It was taken down when its account was suspended.',
  DELETED: 'Its owner or the admin deleted it.',
  PURGED: 'Its account was purged.',
});

const JobRemoval = builder.objectRef<Pick<RemovalRow, 'postingId' | 'reason' | 'removedAt'>>('JobRemoval').implement({
  description: 'That a posting was removed, and why. This much is public.',
  fields: (t) => ({
    jobId: t.exposeID('postingId', { description: "The posting's id." }),
    reason: t.field({ type: RemovalReasonEnum, description: 'Why.', resolve: ({ reason }) => reason as RemovalReason }),
    removedAt: t.expose('removedAt', { type: 'DateTime', description: 'When.' }),
  }),
});

const RemovalLogEntry = builder.objectRef<LogEntry>('RemovalLogEntry').implement({
  description: 'A removal with its evidence, kept for 30 days. A purge leaves only its ids, reason and time.',
  fields: (t) => ({
    id: t.id({ description: "The entry's id.", resolve: ({ seq }) => String(seq) }),
    jobId: t.exposeID('postingId', { description: "The posting's id." }),
    accountId: t.exposeID('accountId', { description: "Its owner's id." }),
    account: t.field({
      type: Account,
      nullable: true,
      description: 'Its owner, unless that has been deleted.',
      resolve: ({ accountId }, _args, context) => accountOf(context, accountId),
    }),
    reason: t.field({
      type: RemovalReasonEnum,
      description: 'Why it was removed.',
      resolve: ({ reason }) => reason as RemovalReason,
    }),
    evidence: t.exposeString('evidence', { nullable: true, description: 'What the verdict rested on.' }),
    title: t.exposeString('title', { nullable: true, description: "The posting's title." }),
    company: t.exposeString('company', { nullable: true, description: "The posting's company." }),
    sourceUrl: t.exposeString('sourceUrl', { nullable: true, description: "The posting's source URL." }),
    site: t.exposeString('sourceSite', { nullable: true, description: 'The scheme, host and port of that URL.' }),
    removedAt: t.expose('removedAt', { type: 'DateTime', description: 'When it was removed.' }),
    relistedAt: t.expose('relistedAt', { type: 'DateTime', nullable: true, description: 'When it was brought back.' }),
    nextLookAt: t.field({
      type: 'DateTime',
      nullable: true,
      description: 'When its source gets a second look, which relists the posting if it is shown.',
      resolve: ({ hasCopy, nextLookAt }) => (hasCopy ? nextLookAt : null),
    }),
    wasReversed: t.boolean({
      description: 'Whether a second look brought it back.',
      resolve: ({ lookResult }) => lookResult === 'REVERSED',
    }),
    canRelist: t.boolean({
      description: 'Whether a copy is kept for `relistJob`.',
      resolve: ({ hasCopy }) => hasCopy,
    }),
  }),
});

export const RemovalFilter = builder.inputType('RemovalFilter', {
  description: 'Which removals to list. All that are given must hold.',
  fields: (t) => ({
    accountId: t.id({ description: "One account's removals." }),
    jobId: t.id({ description: "One posting's removals." }),
    feedId: t.id({ description: 'Removals of postings that this feed brought. For the admin only.' }),
    reason: t.field({ type: RemovalReasonEnum, description: 'Removals for this reason.' }),
    url: t.string({ description: 'Removals with this source URL. Without a query, it matches any query.' }),
    site: t.string({ description: 'Removals from this site, such as `https://jobs.example.com` or just its host.' }),
    search: t.string({
      description: "For a search box: a posting's id, a source URL, a site, or words of its title and company.",
    }),
  }),
});

const RemovalLogEntryConnection = connectionOf(RemovalLogEntry);

builder.queryFields((t) => ({
  jobRemoval: t.field({
    type: JobRemoval,
    nullable: true,
    description: 'Why a posting was removed in the last 30 days, so that a site can answer 410. Null if it was not.',
    args: jobIdArg,
    resolve: async (_root, { id }, { services: { reader, removalLog }, leave }) => {
      const removal = await removalLog.latest(id);
      if (removal) return removal;
      // A `job` in the same request may be removing it at this moment, so this reads it too before it answers.
      const isServed = await reader.get(id, { onWait: leave }).catch(() => null);
      return isServed ? null : removalLog.latest(id);
    },
  }),
  removalLog: t.field({
    type: RemovalLogEntryConnection,
    description: "Removals, newest first. An account's token sees its own.",
    authScopes: SEE_POSTINGS,
    args: { filter: t.arg({ type: RemovalFilter, description: 'Which ones.' }), ...pageArgs },
    resolve: (_root, { filter, ...page }, { services, actor }) => services.removalLog.list(actor, filter ?? {}, page),
  }),
}));

builder.mutationField('relistJob', (t) =>
  t.field({
    type: JobPosting,
    description:
      "Brings an automatically removed or expired posting back under its id, within its account's rules. The source of an aggregated one is asked first, and if that would have it removed again, the answer is `CONFLICT`.",
    authScopes: needs('POSTINGS'),
    args: {
      ...jobIdArg,
      expiresAt: t.arg({
        type: 'DateInput',
        description: 'A new closing date, or null for none. An expired posting needs one or the other.',
      }),
      sourceUrl: t.arg.string({ description: 'A new source URL, if the job has moved.' }),
      asDirect: t.arg.boolean({
        description:
          'Brings it back as a direct posting, which is open until its closing date whatever its source says. Needs `SOURCES`.',
      }),
    },
    resolve: (_root, { id, expiresAt, sourceUrl, asDirect }, context) =>
      context.services.postings.relist(context.actor, id, {
        sourceUrl,
        originType: asDirect ? DIRECT : undefined,
        expiresAt: readDate(context, 'expiresAt', expiresAt, 'end'),
      }),
  }),
);

builder.subscriptionField('jobDeleted', (t) =>
  t.field({
    type: JobRemoval,
    description:
      "Each posting that is deleted from now on, in order and with none missed. An account's token hears of its own.",
    authScopes: SEE_POSTINGS,
    args: { accountId: t.arg.id({ description: "Only this account's postings." }) },
    subscribe: async (_root, args, context) => {
      const { events } = context.services;
      const accountId = listScope(context.actor, args.accountId);
      const seq = await events.lastSeq();
      return subscription(context, requireUnlocked, (signal) =>
        events.follow({ type: 'job.deleted', accountId }, seq, signal),
      );
    },
    resolve: ({ subjectId, data, createdAt }: Event) => ({
      postingId: subjectId,
      reason: (data as { reason: string }).reason,
      removedAt: createdAt,
    }),
  }),
);
