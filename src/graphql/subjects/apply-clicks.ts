import { may, SEE_POSTINGS } from '../../access/rules.ts';
import { builder } from '../builder.ts';
import { JobPosting } from './postings.ts';

builder.objectField(JobPosting, 'applyClicks', (t) =>
  t.int({
    nullable: true,
    description: 'How often `/jobs/<id>/apply` was followed. Null for anyone but the owner and staff.',
    resolve: ({ id, accountId }, _args, { actor, services }) =>
      may(actor, SEE_POSTINGS, accountId) ? services.applyClicks.countOf(id) : null,
  }),
);
