import { may, needs, SEE_POSTINGS } from '../../access/rules.ts';
import { MAX_LISTED_TWINS, type Twin } from '../../postings/twin-service.ts';
import { isParted } from '../../postings/twins.ts';
import { builder } from '../builder.ts';
import { JobPosting, jobIdArg } from './postings.ts';

const IS_FOLDED = 'Whether lists leave it out, because they show one of its twins.';

const JobTwin = builder.objectRef<Twin>('JobTwin').implement({
  description: 'A posting that is likely the same job as another. It is as stored, and not validated.',
  fields: (t) => ({
    id: t.exposeID('id', { description: "The posting's id." }),
    title: t.exposeString('title', { description: 'Its title.' }),
    sourceUrl: t.exposeString('sourceUrl', { nullable: true, description: 'Its source URL.' }),
    isFolded: t.boolean({ description: IS_FOLDED, resolve: ({ foldedAt }) => foldedAt !== null }),
  }),
});

builder.prismaObjectFields('JobPosting', (t) => ({
  isFolded: t.boolean({ description: IS_FOLDED, resolve: ({ foldedAt }) => foldedAt !== null }),
  isParted: t.boolean({
    nullable: true,
    description: 'Whether it has been parted from its twins. Null for anyone but the owner and the admin.',
    resolve: (posting, _args, { actor }) => (may(actor, SEE_POSTINGS, posting.accountId) ? isParted(posting) : null),
  }),
  twins: t.field({
    type: [JobTwin],
    nullable: true,
    description: `Up to ${MAX_LISTED_TWINS} postings that are likely the same job, the shown one first. Null for anyone but the owner and the admin.`,
    resolve: (posting, _args, { services, actor }) => services.twins.of(actor, posting),
  }),
}));

builder.mutationField('setJobParted', (t) =>
  t.field({
    type: JobPosting,
    description: 'Says that a posting is a job of its own, which lists show beside its twins, or takes that back.',
    authScopes: needs('POSTINGS', 'MODERATE'),
    args: {
      ...jobIdArg,
      isParted: t.arg.boolean({ required: true, description: 'False folds it with its twins again.' }),
    },
    resolve: (_root, { id, isParted }, { services, actor }) => services.twins.setParted(actor, id, isParted),
  }),
);
