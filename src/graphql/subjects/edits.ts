import { may, needs, SEE_POSTINGS } from '../../access/rules.ts';
import { type EditableField, editedFieldsOf } from '../../postings/edits.ts';
import { builder } from '../builder.ts';
import { describedEnum } from '../enums.ts';
import { JobPosting, jobIdArg } from './postings.ts';

export const JobField = describedEnum<EditableField>(
  'JobField',
  'A part of a posting that an edit holds against syncs.',
  {
    TITLE: '`title`.',
    COMPANY: '`company`.',
    LOCATION: '`location` and `places`.',
    WORKPLACE_TYPE: '`workplaceType`.',
    EMPLOYMENT_TYPE: '`employmentType`.',
    SALARY: 'Both amounts, the currency and the period.',
    DESCRIPTION: '`description`.',
    APPLY_URL: '`applyUrl`.',
    SOURCE: '`sourceUrl` and `originType`.',
    POSTED_AT: '`postedAt`.',
    EXPIRES_AT: '`expiresAt`.',
    TAGS: '`tags`.',
    METADATA: '`metadata`.',
  },
);

builder.prismaObjectField('JobPosting', 'editedFields', (t) =>
  t.field({
    type: [JobField],
    nullable: true,
    description:
      'The fields that were edited by hand, which its feed or file leaves alone. Null for anyone but the owner and the admin.',
    resolve: (posting, _args, { actor }) =>
      may(actor, SEE_POSTINGS, posting.accountId) ? editedFieldsOf(posting) : null,
  }),
);

builder.mutationField('handBackJobFields', (t) =>
  t.field({
    type: JobPosting,
    description:
      "Gives edited fields the values that the posting's feed or file last had, and lets them follow it again.",
    authScopes: needs('POSTINGS'),
    args: { ...jobIdArg, fields: t.arg({ type: [JobField], description: 'Which ones. All, if this is left out.' }) },
    resolve: (_root, { id, fields }, { services, actor }) => services.postings.handBack(actor, id, fields),
  }),
);
