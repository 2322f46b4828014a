import { needs } from '../../access/rules.ts';
import { SECOND } from '../../clock.ts';
import {
  type BulkResult,
  LISTED_FAILURES,
  MAX_SELECTED,
  RELISTING_CHECKS_MS,
  type Selection,
} from '../../postings/bulk-actions.ts';
import { builder } from '../builder.ts';
import type { Context } from '../context.ts';
import { readDate } from '../scalars.ts';
import { JobFilter, readFilter } from './job-filter.ts';
import { RemovalFilter } from './removals.ts';
import { reasonArg, seenVersionArg } from './submissions.ts';

const BulkFailure = builder.objectRef<BulkResult['failures'][number]>('BulkFailure').implement({
  description: 'An ad that a bulk action left as it was.',
  fields: (t) => ({
    id: t.exposeID('id', { description: "The ad's id." }),
    code: t.string({
      description: 'The error code that it would have given alone.',
      resolve: ({ error }) => error.code,
    }),
    message: t.string({ description: 'Why.', resolve: ({ error }) => error.message }),
  }),
});

const BulkResultType = builder.objectRef<BulkResult>('BulkResult').implement({
  description: 'What an action on many ads did.',
  fields: (t) => ({
    count: t.exposeInt('count', { description: 'How many were selected.' }),
    doneCount: t.exposeInt('doneCount', { description: 'For how many it was done. 0 in a dry run.' }),
    waitingCount: t.exposeInt('waitingCount', { description: 'How many of those were left waiting for approval.' }),
    uncheckedCount: t.exposeInt('uncheckedCount', {
      description: 'How many others of those have no verdict from their source yet.',
    }),
    failedCount: t.exposeInt('failedCount', { description: 'How many were refused. 0 in a dry run.' }),
    failures: t.expose('failures', { type: [BulkFailure], description: `The first ${LISTED_FAILURES} of those.` }),
  }),
});

const WaitingFilter = builder.inputType('WaitingFilter', {
  description: 'Which of the ads that wait for approval. An empty filter is all of them.',
  fields: (t) => ({ accountId: t.id({ description: "Only this account's." }) }),
});

const selectionArgs = builder.args((t) => ({
  ids: t.idList({ description: `Up to ${MAX_SELECTED} ads. Give these or a filter.` }),
  dryRun: t.boolean({ description: 'Only counts what is selected.' }),
  expectedCount: t.int({ description: 'If another number is selected, it fails with `CONFLICT` and changes nothing.' }),
}));

const jobFilterArg = builder.args((t) => ({
  filter: t.field({ type: JobFilter, description: "Published postings. An account's token reaches its own." }),
}));
const waitingFilterArg = builder.args((t) => ({
  filter: t.field({ type: WaitingFilter, description: 'Ads that wait for approval.' }),
}));

async function withReadFilter(
  context: Context,
  args: Selection<typeof JobFilter.$inferInput>,
): Promise<Selection<object>> {
  return { ...args, filter: await readFilter(context, args.filter) };
}

builder.mutationFields((t) => ({
  deleteJobs: t.field({
    type: BulkResultType,
    description: 'Deletes many ads for good, keeping no copies. With a filter it needs `expectedCount`.',
    authScopes: needs('POSTINGS', 'MODERATE'),
    args: { ...selectionArgs, ...jobFilterArg },
    resolve: async (_root, args, context) =>
      context.services.bulkActions.delete(context.actor, await withReadFilter(context, args)),
  }),
  tagJobs: t.field({
    type: BulkResultType,
    description: 'Adds tags to many ads, or removes some. Each is an edit like any other.',
    authScopes: needs('POSTINGS'),
    args: {
      ...selectionArgs,
      ...jobFilterArg,
      add: t.arg.stringList({ description: 'Tags to add.' }),
      remove: t.arg.stringList({ description: 'Tags to remove.' }),
    },
    resolve: async (_root, args, context) =>
      context.services.bulkActions.tag(context.actor, await withReadFilter(context, args), args),
  }),
  relistJobs: t.field({
    type: BulkResultType,
    description: `Brings back many removed or expired postings, as \`relistJob\` does. It asks sources for ${RELISTING_CHECKS_MS / SECOND} s, and brings back the rest unchecked.`,
    authScopes: needs('POSTINGS'),
    args: {
      ...selectionArgs,
      filter: t.arg({ type: RemovalFilter, description: 'Removals that can be relisted.' }),
      expiresAt: t.arg({
        type: 'DateInput',
        description: 'A new closing date, or null for none, for those whose date has passed. The others keep theirs.',
      }),
    },
    resolve: (_root, args, context) =>
      context.services.bulkActions.relist(context.actor, args, readDate(context, 'expiresAt', args.expiresAt, 'end')),
  }),
  approveJobs: t.field({
    type: BulkResultType,
    description: 'Approves many ads, as `approveJob` does.',
    authScopes: needs('MODERATE'),
    args: { ...selectionArgs, ...waitingFilterArg, ...seenVersionArg },
    resolve: (_root, args, { services: { bulkActions, review }, actor }) =>
      bulkActions.decide(actor, args, review.approval(actor, args.seenVersion)),
  }),
  rejectJobs: t.field({
    type: BulkResultType,
    description: 'Rejects many ads for one reason, as `rejectJob` does.',
    authScopes: needs('MODERATE'),
    args: { ...selectionArgs, ...waitingFilterArg, ...reasonArg, ...seenVersionArg },
    resolve: (_root, args, { services: { bulkActions, review }, actor }) =>
      bulkActions.decide(actor, args, review.rejection(actor, args, args.seenVersion)),
  }),
}));
