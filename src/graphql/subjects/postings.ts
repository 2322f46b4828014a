import type { GraphQLResolveInfo } from 'graphql';
import { may, SEE_POSTINGS } from '../../access/rules.ts';
import type { EmploymentType, GoogleGap, SalaryPeriod, WorkplaceType } from '../../db/enums.ts';
import type { JobPosting as PostingRow } from '../../db/models.ts';
import { accountOf } from '../account-field.ts';
import { builder } from '../builder.ts';
import type { Context } from '../context.ts';
import { describedEnum } from '../enums.ts';
import { orHiddenJob } from '../hidden-job.ts';
import { columnsFor } from '../selected-fields.ts';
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
  companyUrl: "The employer's site, or its page on another.",
  companyLogoUrl: "The address of the employer's logo.",
  location: 'Where the job is, as plain text.',
  workplaceType: 'Where the work is done.',
  employmentType: 'The kind of engagement.',
  salaryMin: 'The low end of the salary range, in whole currency units.',
  salaryMax: 'The high end of the salary range, in whole currency units.',
  salaryCurrency: "The salary's ISO 4217 code, such as `EUR`.",
  salaryPeriod: 'The time that the salary pays for.',
  description:
    'HTML, sanitised when it is stored: no scripts, styles, images or attributes but `href`. Plain text is turned into HTML that keeps its lines.',
  applyUrl: 'Where to apply.',
  sourceUrl: 'The page that decides whether an aggregated posting is still open.',
  postedAt: 'When the job was first advertised. Lists are in this order.',
  expiresAt: 'When a direct posting closes. A date without a time lasts to the end of that day.',
  tags: 'Labels to filter by, in lower case.',
  metadata: 'A JSON object for whatever else the board shows. It is public.',
  originType: 'Chooses the validator: `direct`, `aggregated`, or one that a program has registered.',
  externalId: "The owner's own id for it, unique in the account.",
};

const Node = builder.interfaceRef<{ id: string }>('Node').implement({
  description: 'What `node` can fetch by its id.',
  fields: (t) => ({ id: t.exposeID('id', { description: 'The same id as everywhere else.' }) }),
  resolveType: () => 'JobPosting',
});

export const JobPosting = builder.prismaObject('JobPosting', {
  interfaces: [Node],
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
    companyUrl: t.exposeString('companyUrl', { nullable: true, description: ABOUT.companyUrl }),
    companyLogoUrl: t.exposeString('companyLogoUrl', { nullable: true, description: ABOUT.companyLogoUrl }),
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

export const jobIdArg = builder.args((t) => ({ id: t.id({ required: true, description: "The posting's id." }) }));

builder.queryFields((t) => ({
  job: t.field({
    type: JobPosting,
    nullable: true,
    description:
      'A posting, if it is still valid. If this read deletes it, null comes with `JOB_EXPIRED` or `JOB_UNREACHABLE`. Its owner and staff also get one that is unpublished or, but for the admin token, expired: see `publicationState`.',
    args: jobIdArg,
    resolve: (_root, { id }, context, info) => readJob(id, context, info),
  }),
  node: t.field({
    type: Node,
    nullable: true,
    description: 'The same as `job`, under the name by which Relay fetches an object again.',
    args: jobIdArg,
    resolve: (_root, { id }, context, info) => readJob(id, context, info),
  }),
}));

function readJob(id: string, context: Context, info: GraphQLResolveInfo): Promise<PostingRow | null> {
  // The row may lack columns, but none that this query reads.
  const read = context.services.reader.getPart(id, columnsFor(info), { onWait: context.leave });
  return orHiddenJob(context, id, read as Promise<PostingRow | null>);
}
