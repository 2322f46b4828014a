import type { GraphQLResolveInfo } from 'graphql';
import type { JobPosting as PostingRow } from '../../db/models.ts';
import { DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE, type Page, type PageRequest, pageSize } from '../../db/paging.ts';
import type { Company as CompanyRow, Suggestion as SuggestionRow } from '../../postings/search-service.ts';
import type { Facet, FacetCount as FacetCountRow } from '../../search/facets.ts';
import type { Sort } from '../../search/order.ts';
import type { HitList, Search } from '../../search/search.ts';
import { builder } from '../builder.ts';
import { connectionOf, pageArgs } from '../connections.ts';
import type { Context } from '../context.ts';
import { describedEnum } from '../enums.ts';
import { postingBudget } from '../posting-budget.ts';
import { columnsFor } from '../selected-fields.ts';
import { JobFilter, readFilter } from './job-filter.ts';
import { ABOUT, JobPosting } from './postings.ts';

const DEFAULT_SIMILAR = 5;

const JobSort = describedEnum<Sort>('JobSort', 'The order of a list. Postings that tie come newest first.', {
  RELEVANCE: 'Featured postings, and then the best matches of the text.',
  NEWEST: 'By `postedAt`.',
  SALARY: 'The highest yearly pay first. Currencies are not converted.',
  DISTANCE: 'The nearest to `filter.near` first.',
});

const JobFacet = describedEnum<Facet>('JobFacet', 'What matches can be counted by.', {
  COMPANY: 'For `filter.company`.',
  COUNTRY: 'ISO 3166-1 codes, for `filter.country`.',
  CITY: 'For `filter.cities`.',
  WORKPLACE_TYPE: 'For `filter.workplaceType`.',
  EMPLOYMENT_TYPE: 'For `filter.employmentType`.',
  TAG: 'For `filter.tags`.',
});

const FacetCount = builder.objectRef<FacetCountRow>('FacetCount').implement({
  description: 'One value of a facet.',
  fields: (t) => ({
    value: t.exposeString('value', { description: 'As its filter takes it.' }),
    count: t.exposeInt('count', { description: 'How many of the matches have it.' }),
  }),
});

const Company = builder.objectRef<CompanyRow>('Company').implement({
  description: 'An employer, as its postings name it. Names that differ only in case or accents are one.',
  fields: (t) => ({
    name: t.exposeString('name', { description: ABOUT.company }),
    postingCount: t.exposeInt('postingCount', { description: 'Counted as for `totalCount`.' }),
    url: t.exposeString('url', { nullable: true, description: ABOUT.companyUrl }),
    logoUrl: t.exposeString('logoUrl', { nullable: true, description: ABOUT.companyLogoUrl }),
  }),
});

const SuggestionKind = describedEnum<SuggestionRow['kind']>('SuggestionKind', 'What a suggestion names.', {
  TITLE: 'A job title.',
  COMPANY: 'An employer.',
  PLACE: 'A city or a country.',
});

const Suggestion = builder.objectRef<SuggestionRow>('Suggestion').implement({
  description: 'A way to finish what a visitor is typing.',
  fields: (t) => ({
    text: t.exposeString('text', { description: 'Plain text, which finds postings as `filter.text`.' }),
    kind: t.expose('kind', { type: SuggestionKind, description: 'What it names.' }),
  }),
});

const JobPostingConnection = connectionOf<PostingRow, { search: Search }>(JobPosting);

builder.objectFields(JobPostingConnection, (t) => ({
  totalCount: t.int({
    description: 'How many match in all, without those that have expired or wait for a first check. It asks no source.',
    resolve: ({ search }) => search.count(),
  }),
  facet: t.field({
    type: [FacetCount],
    description: 'The commonest values among those that `totalCount` counts.',
    args: {
      field: t.arg({ type: JobFacet, required: true, description: 'What to count by.' }),
      first: t.arg.int({
        description: `How many values: ${DEFAULT_PAGE_SIZE} unless given, and at most ${MAX_PAGE_SIZE}.`,
      }),
    },
    resolve: ({ search }, { field, first }) => search.facet(field, { take: pageSize({ first }) }),
  }),
  correctedText: t.string({
    nullable: true,
    description:
      'The text that was searched for, if `filter.text` seemed to have a typo. A word in quotes is left alone.',
    resolve: ({ search }) => search.correctedText(),
  }),
}));

function pageOf(
  hits: HitList,
  request: PageRequest,
  context: Context,
  info: GraphQLResolveInfo,
): Promise<Page<PostingRow>> {
  const options = { columns: columnsFor(info), budget: postingBudget(context, info) };
  // The rows may lack columns, but none that this query reads.
  return context.services.reader.list(hits, request, options) as Promise<Page<PostingRow>>;
}

builder.objectField(JobPosting, 'similar', (t) =>
  t.field({
    type: [JobPosting],
    description: 'Valid postings with a title like its own. The nearer ones come first.',
    args: { first: t.arg.int({ description: `How many: ${DEFAULT_SIMILAR} unless given.` }) },
    resolve: async (posting, { first }, context, info) =>
      (await pageOf(context.services.searches.similarTo(posting), { first: first ?? DEFAULT_SIMILAR }, context, info))
        .nodes,
  }),
);

builder.queryFields((t) => ({
  jobs: t.field({
    type: JobPostingConnection,
    description: 'Valid postings. Invalid ones that a page meets are deleted, and it fills up from the next.',
    args: {
      filter: t.arg({ type: JobFilter, description: 'Which ones.' }),
      sort: t.arg({ type: JobSort, description: '`RELEVANCE` unless given, which without text is newest first.' }),
      ...pageArgs,
    },
    resolve: async (_root, { filter, sort, first, after }, context, info) => {
      const search = context.services.searches.search(await readFilter(context, filter), sort);
      return Object.assign(await pageOf(search, { first, after }, context, info), { search });
    },
  }),
  companies: t.field({
    type: connectionOf(Company),
    description: 'The employers that have postings, those with the most first.',
    args: { filter: t.arg({ type: JobFilter, description: 'Which postings to look at.' }), ...pageArgs },
    resolve: async (_root, { filter, ...page }, context) =>
      context.services.searches.companies(await readFilter(context, filter), page),
  }),
  suggest: t.field({
    type: [Suggestion],
    description: 'Titles, companies and places of open postings, the commonest first. It asks no source.',
    args: {
      text: t.arg.string({ required: true, description: 'What has been typed so far.' }),
      first: t.arg.int({ description: 'How many: 10 unless given.' }),
    },
    resolve: (_root, { text, first }, { services }) => services.searches.suggest(text, first),
  }),
}));
