import { needs } from '../../access/rules.ts';
import { builder } from '../builder.ts';
import { readDate } from '../scalars.ts';
import { JobPosting, jobIdArg } from './postings.ts';

builder.objectFields(JobPosting, (t) => ({
  featuredUntil: t.expose('featuredUntil', {
    type: 'DateTime',
    nullable: true,
    description: 'When its featuring ends, or ended.',
  }),
  isFeatured: t.boolean({
    description: 'Whether it is featured now.',
    resolve: ({ featuredUntil }, _args, { services }) => !!featuredUntil && featuredUntil > services.clock.now(),
  }),
}));

builder.mutationField('featureJob', (t) =>
  t.field({
    type: JobPosting,
    description: 'Puts a posting first in the lists that have it and are sorted by `RELEVANCE`.',
    authScopes: needs('MODERATE'),
    args: {
      ...jobIdArg,
      until: t.arg({
        type: 'DateInput',
        description: 'A date without a time lasts to the end of that day. Null ends it now.',
      }),
    },
    resolve: (_root, { id, until }, context) =>
      context.services.featuring.set(context.actor, id, readDate(context, 'until', until, 'end') ?? null),
  }),
);
