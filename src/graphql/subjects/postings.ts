import type { GraphQLResolveInfo } from 'graphql';
import { enforce, may, SEE_POSTINGS, SEE_SOURCES } from '../../access/rules.ts';
import type { EmploymentType, GoogleGap, SalaryPeriod, WorkplaceType } from '../../db/enums.ts';
import type { JobPosting as PostingRow } from '../../db/models.ts';
import type { Page } from '../../db/paging.ts';
import { POSTING_COLUMNS, type PostingColumn } from '../../postings/row.ts';
import { accountOf } from '../account-field.ts';
import { builder } from '../builder.ts';
import { connectionOf, pageArgs } from '../connections.ts';
import { describedEnum } from '../enums.ts';
import { orHiddenJob } from '../hidden-job.ts';
import { postingBudget } from '../posting-budget.ts';
import { readDate } from '../scalars.ts';
import { postingFieldsBelow } from '../selected-fields.ts';
import { Account } from './accounts.ts';

export const WorkplaceTypeEnum = describedEnum<WorkplaceType>('WorkplaceType', 'Where the work is done.', {
  ON_SITE: "At the employer's.",
  HYBRID: "Partly at the employer's.",
  REMOTE: 'Fully remote.',
});

export const EmploymentTypeEnum = describedEnum<EmploymentType>('EmploymentType', 'The kind of engagement.', {
  FULL_TIME: 'Full-time.',
  PART_TIME: 'Part-time.',
  CONTRACT: 'As a contractor or freelancer.',
  TEMPORARY: 'For a fixed term or a season.',
  INTERNSHIP: 'An internship.',
  VOLUNTEER: 'Unpaid.',
  OTHER: 'None of these.',
});

export const SalaryPeriodEnum = describedEnum<SalaryPeriod>('SalaryPeriod', 'The time that a salary pays for.', {
  HOUR: 'An hour.',
  DAY: 'A day.',
  WEEK: 'A week.',
  MONTH: 'A month.',
  YEAR: 'A year.',
});

export const GoogleGapEnum = describedEnum<GoogleGap>('GoogleGap', 'Something that Google requires of a job.', {
  DESCRIPTION: 'A description that is more than the title.',
  COMPANY: 'A company. Without one, the job is published as confidential.',
  COUNTRY: 'A place with a country: where the job is or, for a remote one, where applicants may live.',
});

/** What a posting's fields mean, for its type and its inputs alike. */
export const ABOUT = {
  title: 'The job title, as plain text.',
  company: "The employer's name, as plain text.",
  location: 'Where the job is, as plain text.',
  workplaceType: 'Where the work is done.',
  employmentType: 'The kind of engagement.',
  salaryMin: 'The low end of the salary range, in whole currency units.',
  salaryMax: 'The high end of the salary range, in whole currency units.',
  salaryCurrency: "The salary's ISO 4217 code, such as `EUR`.",
  salaryPeriod: 'The time that the salary pays for.',
  description: 'HTML, sanitised when it is stored: no scripts, styles, images or attributes but `href`.',
  applyUrl: 'Where to apply.',
  sourceUrl: 'The page that decides whether an aggregated posting is still open.',
  postedAt: 'When the job was first advertised. Lists are in this order.',
  expiresAt: 'When a direct posting closes. A date without a time lasts to the end of that day.',
  tags: 'Labels to filter by, in lower case.',
  metadata: 'A JSON object for whatever else the board shows. It is public.',
  originType: 'Chooses the validator: `direct`, `aggregated`, or one that a program has registered.',
  externalId: "The owner's own id for it, unique in the account.",
};

export const JobPosting = builder.prismaObject('JobPosting', {
  description: 'An advertised vacancy. It is validated each time it is served, and deleted when it fails.',
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Its id, which a relisting keeps.' }),
    accountId: t.exposeID('accountId', { description: "Its owner's id." }),
    account: t.field({
      type: Account,
      nullable: true,
      description: 'Its owner. Null for anyone but the owner and the admin.',
      resolve: ({ accountId }, _args, context) =>
        may(context.actor, SEE_POSTINGS, accountId) ? accountOf(context, accountId) : null,
    }),
    externalId: t.string({
      nullable: true,
      description: `${ABOUT.externalId} Null for anyone but the owner and the admin.`,
      resolve: ({ accountId, externalId }, _args, { actor }) =>
        may(actor, SEE_POSTINGS, accountId) ? externalId : null,
    }),
    originType: t.exposeString('originType', { description: ABOUT.originType }),
    title: t.exposeString('title', { description: ABOUT.title }),
    company: t.exposeString('company', { nullable: true, description: ABOUT.company }),
    location: t.exposeString('location', { nullable: true, description: ABOUT.location }),
    workplaceType: t.field({
      type: WorkplaceTypeEnum,
      nullable: true,
      description: ABOUT.workplaceType,
      resolve: (posting) => posting.workplaceType as WorkplaceType | null,
    }),
    employmentType: t.field({
      type: EmploymentTypeEnum,
      nullable: true,
      description: ABOUT.employmentType,
      resolve: (posting) => posting.employmentType as EmploymentType | null,
    }),
    salaryMin: t.exposeFloat('salaryMin', { nullable: true, description: ABOUT.salaryMin }),
    salaryMax: t.exposeFloat('salaryMax', { nullable: true, description: ABOUT.salaryMax }),
    salaryCurrency: t.exposeString('salaryCurrency', { nullable: true, description: ABOUT.salaryCurrency }),
    salaryPeriod: t.field({
      type: SalaryPeriodEnum,
      nullable: true,
      description: ABOUT.salaryPeriod,
      resolve: (posting) => posting.salaryPeriod as SalaryPeriod | null,
    }),
    description: t.exposeString('description', { nullable: true, description: ABOUT.description }),
    applyUrl: t.exposeString('applyUrl', { nullable: true, description: ABOUT.applyUrl }),
    sourceUrl: t.exposeString('sourceUrl', { nullable: true, description: ABOUT.sourceUrl }),
    postedAt: t.expose('postedAt', { type: 'DateTime', description: ABOUT.postedAt }),
    expiresAt: t.expose('expiresAt', { type: 'DateTime', nullable: true, description: ABOUT.expiresAt }),
    tags: t.stringList({ description: ABOUT.tags, resolve: (posting) => posting.tags as string[] }),
    metadata: t.expose('metadata', { type: 'JSON', nullable: true, description: ABOUT.metadata }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was stored.' }),
    updatedAt: t.expose('updatedAt', { type: 'DateTime', description: 'When it was last edited.' }),
    lastProvenOpenAt: t.expose('lastProvenOpenAt', {
      type: 'DateTime',
      nullable: true,
      description: 'When its source last showed it open. Null for a direct posting, which needs no proof.',
    }),
    sourceLastCheckedAt: t.expose('sourceLastCheckedAt', {
      type: 'DateTime',
      nullable: true,
      description: 'When its source was last asked.',
    }),
    sourceLastStatus: t.exposeInt('sourceLastStatus', {
      nullable: true,
      description: "The source URL's own HTTP status then. Null if it gave none.",
    }),
  }),
});

export const JobFilter = builder.inputType('JobFilter', {
  description: 'Which postings to list. All that are given must hold.',
  fields: (t) => ({
    text: t.string({
      description: 'Words to search for, ignoring case and accents. The best matches then come first.',
    }),
    accountId: t.id({ description: "One account's postings." }),
    ids: t.idList({ description: "Up to 100 ids, for instance to validate another index's hits." }),
    feedId: t.id({ description: 'The postings that this feed brought. For the admin only.' }),
    importId: t.id({ description: 'The postings that this import created or changed. For their owner and the admin.' }),
    includeTwins: t.boolean({
      description: 'Also lists folded twins. True with `ids`, `feedId` or `importId`, unless given.',
    }),
    originType: t.string({ description: 'Postings of this origin.' }),
    location: t.string({ description: 'Words of the location, or their beginnings, ignoring case and accents.' }),
    workplaceType: t.field({ type: WorkplaceTypeEnum, description: ABOUT.workplaceType }),
    employmentType: t.field({ type: EmploymentTypeEnum, description: ABOUT.employmentType }),
    tags: t.stringList({ description: 'Postings that have every one of these tags.' }),
    salaryAtLeast: t.float({
      description: 'The top of the range reaches this. Nothing is converted, so give a currency and period too.',
    }),
    salaryCurrency: t.string({ description: ABOUT.salaryCurrency }),
    salaryPeriod: t.field({ type: SalaryPeriodEnum, description: ABOUT.salaryPeriod }),
    missingForGoogle: t.field({ type: GoogleGapEnum, description: 'Postings that lack this.' }),
    postedSince: t.field({ type: 'DateInput', description: 'Postings advertised at or after this.' }),
  }),
});

export const JobPostingConnection = connectionOf(JobPosting);

/** The columns behind the fields that a query asks for. Undefined if some field is worked out from the whole row. */
function columnsFor(info: GraphQLResolveInfo): PostingColumn[] | undefined {
  const asked = [...postingFieldsBelow(info).keys()];
  // Places that are not stored yet are read from the location.
  if (asked.includes('places')) asked.push('location');
  return asked.every((name): name is PostingColumn => name in POSTING_COLUMNS) ? asked : undefined;
}

export const jobIdArg = builder.args((t) => ({ id: t.id({ required: true, description: "The posting's id." }) }));

builder.queryFields((t) => ({
  job: t.field({
    type: JobPosting,
    nullable: true,
    description:
      'A posting, if it is still valid. If this read deletes it, null comes with `JOB_EXPIRED` or `JOB_UNREACHABLE`. Its owner and staff also get one that is unpublished or, but for the admin token, expired: see `publicationState`.',
    args: jobIdArg,
    resolve: (_root, { id }, context, info) =>
      // The row may lack columns, but none that this query reads.
      orHiddenJob(
        context,
        id,
        context.services.reader.getPart(id, columnsFor(info), { onWait: context.leave }) as Promise<PostingRow | null>,
      ),
  }),
  jobs: t.field({
    type: JobPostingConnection,
    description:
      'Valid postings, newest first. Invalid ones that a page meets are deleted, and it fills up from the next.',
    args: { filter: t.arg({ type: JobFilter, description: 'Which ones.' }), ...pageArgs },
    resolve: (_root, { filter, ...page }, context, info) => {
      if (filter?.feedId != null) enforce(context.actor, SEE_SOURCES);
      const list = (): Promise<Page<PostingRow>> =>
        context.services.reader.list(
          filter && { ...filter, postedSince: readDate(context, 'postedSince', filter.postedSince, 'start') },
          page,
          { columns: columnsFor(info), budget: postingBudget(context, info) },
          // The rows may lack columns, but none that this query reads.
        ) as Promise<Page<PostingRow>>;
      if (filter?.importId == null) return list();
      return context.services.importHistory.stored(context.actor, filter.importId).then(list);
    },
  }),
}));
