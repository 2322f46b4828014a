import { may, needs, SEE_POSTINGS } from '../../access/rules.ts';
import { fieldsAmong } from '../../postings/edits.ts';
import type { PublicationState, ShownPosting, Submission, SubmissionState } from '../../postings/publication/ad.ts';
import { hasClosed } from '../../postings/publication/rules.ts';
import { builder } from '../builder.ts';
import { connectionOf, pageArgs } from '../connections.ts';
import { describedEnum } from '../enums.ts';
import { JobField } from './edits.ts';
import { JobPosting, jobIdArg } from './postings.ts';

const STATES: Record<SubmissionState, string> = {
  DRAFT: 'Its author has not sent it in yet.',
  WAITING: 'It waits for a moderator.',
  REJECTED: 'A moderator has sent it back. An edit sends it in again.',
  SCHEDULED: 'It will be published at `publishAt`.',
};

const SubmissionStateEnum = describedEnum<SubmissionState>('SubmissionState', 'Why an ad is not published.', STATES);

const PublicationStateEnum = describedEnum<PublicationState>('PublicationState', 'Whether visitors get an ad.', {
  ...STATES,
  PUBLISHED: 'They do, for as long as it is valid.',
  EXPIRED: 'Its closing date has passed. A later one renews it.',
});

const JobSubmission = builder.objectRef<Submission>('JobSubmission').implement({
  description: 'An ad that is not published, or an edit of a published one that is not.',
  fields: (t) => ({
    id: t.exposeID('id', { description: 'The id that the posting has, or will have.' }),
    accountId: t.exposeID('accountId', { description: "Its owner's id." }),
    state: t.expose('state', { type: SubmissionStateEnum, description: 'Why it is not published.' }),
    version: t.exposeInt('seq', { description: 'Higher for a later change, to this submission or any other.' }),
    publishAt: t.expose('publishAt', { type: 'DateTime', nullable: true, description: 'When it is to appear.' }),
    rejectionReason: t.exposeString('rejectionReason', { nullable: true, description: 'Why it was sent back.' }),
    updatedAt: t.expose('updatedAt', { type: 'DateTime', description: 'When it was last changed or decided on.' }),
    changedFields: t.field({
      type: [JobField],
      nullable: true,
      description: 'What it changes in the published ad. Null if it is no edit.',
      resolve: ({ changed }) => changed && fieldsAmong(changed),
    }),
    job: t.field({
      type: JobPosting,
      description: 'The ad as it would be published.',
      resolve: (submission, _args, { services }) => services.review.proposedBy(submission),
    }),
  }),
});

builder.prismaObjectFields(JobPosting, (t) => ({
  publicationState: t.field({
    type: PublicationStateEnum,
    description: 'Whether this text is published. A visitor only ever gets `PUBLISHED`.',
    resolve: (posting: ShownPosting, _args, { services }) =>
      posting.publicationState ?? (hasClosed(posting, services.clock.now()) ? 'EXPIRED' : 'PUBLISHED'),
  }),
  submission: t.field({
    type: JobSubmission,
    nullable: true,
    description: 'What of it is not published, if anything is. Null for anyone but the owner and staff.',
    resolve: ({ id, accountId }, _args, { services, actor }) =>
      may(actor, SEE_POSTINGS, accountId) && !(actor.kind === 'account' && actor.isLocked)
        ? services.submissions.byId(id)
        : null,
  }),
}));

const JobSubmissionConnection = connectionOf(JobSubmission);

const filterArgs = builder.args((t) => ({
  state: t.field({ type: SubmissionStateEnum, description: 'Only those in this state.' }),
  accountId: t.id({ description: "Only this account's." }),
}));

export const seenVersionArg = builder.args((t) => ({
  seenVersion: t.int({
    description: 'The highest `submission.version` that you have read. An ad that has changed since is a `CONFLICT`.',
  }),
}));

export const reasonArg = builder.args((t) => ({
  reason: t.string({ required: true, description: 'Why, in up to 1,000 characters. The owner can read it.' }),
}));

builder.queryFields((t) => ({
  submissions: t.field({
    type: JobSubmissionConnection,
    description: "Unpublished ads and edits, the longest unchanged first. An account's token sees its own.",
    authScopes: SEE_POSTINGS,
    args: { ...filterArgs, ...pageArgs },
    resolve: (_root, args, { services, actor }) => services.review.list(actor, args, args),
  }),
  submissionCount: t.int({
    description: 'How many of those there are.',
    authScopes: SEE_POSTINGS,
    args: filterArgs,
    resolve: (_root, args, { services, actor }) => services.review.count(actor, args),
  }),
}));

builder.mutationFields((t) => ({
  approveJob: t.field({
    type: JobPosting,
    description:
      'Publishes a waiting or rejected ad or edit, or schedules it if its `publishAt` is ahead. Asking again is safe.',
    authScopes: needs('MODERATE'),
    args: { ...jobIdArg, ...seenVersionArg },
    resolve: (_root, { id, seenVersion }, { services: { review }, actor }) =>
      review.decide(actor, id, review.approval(actor, seenVersion)),
  }),
  rejectJob: t.field({
    type: JobPosting,
    description: 'Sends a waiting or scheduled ad, or a waiting edit, back to its owner. What is published stays up.',
    authScopes: needs('MODERATE'),
    args: { ...jobIdArg, ...reasonArg, ...seenVersionArg },
    resolve: (_root, { id, reason, seenVersion }, { services: { review }, actor }) =>
      review.decide(actor, id, review.rejection(actor, { reason }, seenVersion)),
  }),
  discardJobEdit: t.field({
    type: JobPosting,
    description: 'Drops the waiting or rejected edit of a published ad.',
    authScopes: needs('POSTINGS'),
    args: jobIdArg,
    resolve: (_root, { id }, { services, actor }) => services.review.discardEdit(actor, id),
  }),
}));
