import { may, SEE_POSTINGS } from '../../access/rules.ts';
import type { Proof, ProofFigures } from '../../postings/proof-service.ts';
import type { ProofState } from '../../postings/row.ts';
import { builder } from '../builder.ts';
import { connectionOf, pageArgs } from '../connections.ts';
import { describedEnum } from '../enums.ts';
import { postingBudget } from '../posting-budget.ts';
import { JobPosting, jobIdArg } from './postings.ts';

const ProofStateEnum = describedEnum<ProofState>('ProofState', 'How sure the board is that a job is open.', {
  SHOWN: 'Its page showed the job, or its host listed it.',
  UNPROVEN: 'It is served, but its source shows neither the job nor that it is closed, or its feed has dropped it.',
  WAITING: 'No check has given a verdict yet. It is served only if its feed lists it.',
});

const JobProof = builder.objectRef<Proof>('JobProof').implement({
  description: 'What is known of whether a job is open.',
  fields: (t) => ({
    state: t.expose('state', { type: ProofStateEnum, description: 'How sure the board is.' }),
    since: t.expose('since', { type: 'DateTime', description: 'Since when it has been in that state.' }),
    endsAt: t.expose('endsAt', {
      type: 'DateTime',
      nullable: true,
      description: 'When an unproven posting is removed, unless something vouches for it first.',
    }),
    isInDoubt: t.exposeBoolean('isInDoubt', {
      description:
        'Whether its source has since fallen silent, or said that the job is gone while a brake, a pause or an outage keeps it.',
    }),
    evidence: t.string({
      nullable: true,
      description: 'What that state rests on. Null for anyone but the owner and the admin.',
      resolve: ({ accountId, evidence }, _args, { actor }) => (may(actor, SEE_POSTINGS, accountId) ? evidence : null),
    }),
  }),
});

const shareOf = (part: number, whole: number): number | null => (whole > 0 ? Math.min(1, part / whole) : null);

export const ProofFiguresType = builder.objectRef<ProofFigures>('ProofFigures').implement({
  description: 'How well aggregated postings are proven, and how often their removal was wrong.',
  fields: (t) => ({
    provenShare: t.float({
      nullable: true,
      description: 'The share of them, from 0 to 1, that was shown in the last day. Null if there are none.',
      resolve: ({ provenInLastDay, postings }) => shareOf(provenInLastDay, postings),
    }),
    removals: t.exposeInt('removals', { description: 'How many were removed for their source in the last 30 days.' }),
    reversed: t.exposeInt('reversed', { description: 'How many of those a second look brought back.' }),
    reversedShare: t.float({
      nullable: true,
      description: 'That as a share, from 0 to 1. Null if none was removed.',
      resolve: ({ reversed, removals }) => shareOf(reversed, removals),
    }),
  }),
});

builder.prismaObjectField('JobPosting', 'proof', (t) =>
  t.field({
    type: JobProof,
    nullable: true,
    description: 'Whether it is shown, unproven or waiting for its first check. Null if it needs no proof.',
    resolve: (posting, _args, { services }) => services.proofs.of(posting),
  }),
);

builder.queryFields((t) => ({
  storedJob: t.field({
    type: JobPosting,
    nullable: true,
    description:
      'A posting as it is stored, even if unpublished or expired, for its owner and staff. It is not validated, so never publish it.',
    authScopes: SEE_POSTINGS,
    args: jobIdArg,
    resolve: async (_root, { id }, { services, actor }) =>
      (await services.proofs.stored(actor, id)) ?? services.review.hidden(actor, id),
  }),
  storedJobs: t.field({
    type: connectionOf(JobPosting, 'StoredPosting'),
    description:
      "The postings in one state of proof, the last stored first and not validated. An account's token sees its own.",
    authScopes: SEE_POSTINGS,
    args: {
      state: t.arg({ type: ProofStateEnum, required: true, description: 'Their state.' }),
      accountId: t.arg.id({ description: "Only this account's." }),
      site: t.arg.string({ description: 'Only those from this site, such as `https://jobs.example.com`.' }),
      ...pageArgs,
    },
    resolve: (_root, args, context, info) =>
      context.services.proofs.list(context.actor, args, args, postingBudget(context, info)),
  }),
}));
