import type { InputFieldBuilder } from '@pothos/core';
import { needs } from '../../access/rules.ts';
import { KEY_LIFETIME_DAYS } from '../../postings/creation-keys.ts';
import type { PostingChanges } from '../../postings/posting-service.ts';
import { DIRECT } from '../../postings/row.ts';
import { builder } from '../builder.ts';
import type { Types } from '../connections.ts';
import type { Context } from '../context.ts';
import { readDate } from '../scalars.ts';
import { PlaceInput } from './places.ts';
import { ABOUT, EmploymentTypeEnum, JobPosting, jobIdArg, SalaryPeriodEnum, WorkplaceTypeEnum } from './postings.ts';

// The return type is Pothos's own record of these fields, which the two inputs infer their shapes from.
function optionalFields(t: InputFieldBuilder<Types, 'InputObject'>) {
  return {
    company: t.string({ description: ABOUT.company }),
    companyUrl: t.string({ description: ABOUT.companyUrl }),
    companyLogoUrl: t.string({ description: ABOUT.companyLogoUrl }),
    location: t.string({ description: ABOUT.location }),
    places: t.field({
      type: [PlaceInput],
      description: 'Its places, until `location` changes. Null or an empty list has them read from `location`.',
    }),
    workplaceType: t.field({ type: WorkplaceTypeEnum, description: ABOUT.workplaceType }),
    employmentType: t.field({ type: EmploymentTypeEnum, description: ABOUT.employmentType }),
    salaryMin: t.float({ description: ABOUT.salaryMin }),
    salaryMax: t.float({ description: ABOUT.salaryMax }),
    salaryCurrency: t.string({ description: ABOUT.salaryCurrency }),
    salaryPeriod: t.field({ type: SalaryPeriodEnum, description: ABOUT.salaryPeriod }),
    description: t.string({ description: ABOUT.description }),
    applyUrl: t.string({ description: ABOUT.applyUrl }),
    sourceUrl: t.string({ description: ABOUT.sourceUrl }),
    postedAt: t.field({ type: 'DateInput', description: ABOUT.postedAt }),
    expiresAt: t.field({ type: 'DateInput', description: ABOUT.expiresAt }),
    tags: t.stringList({ description: ABOUT.tags }),
    metadata: t.field({ type: 'JSON', description: ABOUT.metadata }),
    externalId: t.string({ description: ABOUT.externalId }),
    isDraft: t.boolean({ description: 'True keeps an unpublished ad as a draft, and false sends it in.' }),
    publishAt: t.field({
      type: 'DateInput',
      description: 'When an unpublished ad is to appear. A date without a time stands for the start of that day.',
    }),
  };
}

const CreateJobInput = builder.inputType('CreateJobInput', {
  description: 'A new posting.',
  fields: (t) => ({
    accountId: t.id({ required: true, description: "Its owner's id." }),
    originType: t.string({
      required: true,
      defaultValue: DIRECT,
      description: `${ABOUT.originType} An account's token can give only \`direct\`.`,
    }),
    title: t.string({ required: true, description: ABOUT.title }),
    ...optionalFields(t),
  }),
});

const UpdateJobInput = builder.inputType('UpdateJobInput', {
  description: 'Changes to a posting. A field that is left out stays as it is, and null empties it.',
  fields: (t) => ({
    originType: t.string({ description: `${ABOUT.originType} Only the admin can change it.` }),
    title: t.string({ description: ABOUT.title }),
    ...optionalFields(t),
  }),
});

function withDates(
  context: Context,
  input: Partial<Record<'postedAt' | 'expiresAt' | 'publishAt', string | null>>,
): PostingChanges {
  return {
    ...input,
    postedAt: readDate(context, 'postedAt', input.postedAt, 'start'),
    expiresAt: readDate(context, 'expiresAt', input.expiresAt, 'end'),
    publishAt: readDate(context, 'publishAt', input.publishAt, 'start'),
  };
}

builder.mutationFields((t) => ({
  createJob: t.field({
    type: JobPosting,
    description:
      'Stores a posting and echoes it, unchecked. `publicationState` says whether it is published. If its `externalId` is taken, returns that posting instead.',
    authScopes: needs('SUBMIT'),
    args: {
      input: t.arg({ type: CreateJobInput, required: true, description: 'The posting.' }),
      idempotencyKey: t.arg.string({
        description: `Makes a retry safe: a random text of up to 200 characters, new for each ad. For ${KEY_LIFETIME_DAYS} days, the same token, key and input give the same ad. Other input gives \`CONFLICT\`, with that ad in \`extensions.jobId\`.`,
      }),
    },
    resolve: (_root, { input, idempotencyKey }, context) =>
      context.services.postings.create(context.actor, input.accountId, withDates(context, input), idempotencyKey),
  }),
  updateJob: t.field({
    type: JobPosting,
    description:
      'Edits a posting and echoes it, unchecked. A later closing date renews an expired one. If the edit needs approval, the published text stays up meanwhile. Syncs and imports leave the changed fields alone from then on.',
    authScopes: needs('POSTINGS'),
    args: { ...jobIdArg, input: t.arg({ type: UpdateJobInput, required: true, description: 'What to change.' }) },
    resolve: (_root, { id, input }, context) =>
      context.services.postings.update(context.actor, id, withDates(context, input)),
  }),
  deleteJob: t.field({
    type: JobPosting,
    description: 'Deletes a posting for good, published or not, keeping no copy, and returns it as it was.',
    authScopes: needs('POSTINGS', 'MODERATE'),
    args: jobIdArg,
    resolve: (_root, { id }, { services, actor }) => services.postings.delete(actor, id),
  }),
}));
