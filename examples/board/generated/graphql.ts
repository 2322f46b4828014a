/* eslint-disable */
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** A new posting. */
export type CreateJobInput = {
  /** Its owner's id. */
  accountId: string;
  /** Where to apply. */
  applyUrl?: string | null | undefined;
  /** The employer's name, as plain text. */
  company?: string | null | undefined;
  /** The address of the employer's logo. */
  companyLogoUrl?: string | null | undefined;
  /** The employer's site, or its page on another. */
  companyUrl?: string | null | undefined;
  /** HTML, sanitised when it is stored: no scripts, styles, images or attributes but `href`. Plain text is turned into HTML that keeps its lines. */
  description?: string | null | undefined;
  /** The kind of engagement. */
  employmentType?: EmploymentType | null | undefined;
  /** When a direct posting closes. A date without a time lasts to the end of that day. */
  expiresAt?: string | null | undefined;
  /** The owner's own id for it, unique in the account. */
  externalId?: string | null | undefined;
  /** True keeps an unpublished ad as a draft, and false sends it in. */
  isDraft?: boolean | null | undefined;
  /** Where the job is, as plain text. */
  location?: string | null | undefined;
  /** A JSON object for whatever else the board shows. It is public. */
  metadata?: unknown;
  /** Chooses the validator: `direct`, `aggregated`, or one that a program has registered. An account's token can give only `direct`. */
  originType?: string;
  /** Its places, until `location` changes. Null or an empty list has them read from `location`. */
  places?: Array<PlaceInput> | null | undefined;
  /** When the job was first advertised. Lists are in this order. */
  postedAt?: string | null | undefined;
  /** When an unpublished ad is to appear. A date without a time stands for the start of that day. */
  publishAt?: string | null | undefined;
  /** The salary's ISO 4217 code, such as `EUR`. */
  salaryCurrency?: string | null | undefined;
  /** The high end of the salary range, in whole currency units. */
  salaryMax?: number | null | undefined;
  /** The low end of the salary range, in whole currency units. */
  salaryMin?: number | null | undefined;
  /** The time that the salary pays for. */
  salaryPeriod?: SalaryPeriod | null | undefined;
  /** The page that decides whether an aggregated posting is still open. */
  sourceUrl?: string | null | undefined;
  /** Labels to filter by, in lower case. */
  tags?: Array<string> | null | undefined;
  /** The job title, as plain text. */
  title: string;
  /** Where the work is done. */
  workplaceType?: WorkplaceType | null | undefined;
};

/** The kind of engagement. */
export type EmploymentType =
  /** As a contractor or freelancer. */
  | 'CONTRACT'
  /** Full-time. */
  | 'FULL_TIME'
  /** An internship. */
  | 'INTERNSHIP'
  /** None of these. */
  | 'OTHER'
  /** Part-time. */
  | 'PART_TIME'
  /** For a fixed term or a season. */
  | 'TEMPORARY'
  /** Unpaid. */
  | 'VOLUNTEER';

/** The order of a list. Postings that tie come newest first. */
export type JobSort =
  /** The nearest to `filter.near` first. */
  | 'DISTANCE'
  /** By `postedAt`. */
  | 'NEWEST'
  /** Featured postings, and then the best matches of the text. */
  | 'RELEVANCE'
  /** The highest yearly pay first. Currencies are not converted. */
  | 'SALARY';

/** A place. A known city gets its usual name, its region and, unless they are given, its coordinates. */
export type PlaceInput = {
  /** The city or town. */
  city?: string | null | undefined;
  /** Its ISO 3166-1 alpha-2 code, or its name. */
  country: string;
  /** In degrees north. */
  latitude?: number | null | undefined;
  /** In degrees east. */
  longitude?: number | null | undefined;
  /** The state or province. */
  region?: string | null | undefined;
};

/** Why a posting was removed. */
export type RemovalReason =
  /** Its owner or the admin deleted it. */
  | 'DELETED'
  /** Its closing date passed. */
  | 'EXPIRED'
  /** Its feed's keywords were changed, and leave it out. */
  | 'FILTERED'
  /** Its source answered 404 or 410, said that the job is closed, or stopped showing it. */
  | 'GONE'
  /** A validator that a program registered rejected it. */
  | 'INVALID'
  /** It was aggregated and had no source to check. */
  | 'NO_SOURCE_URL'
  /** Its account was purged. */
  | 'PURGED'
  /** It was taken down when its account was suspended. */
  | 'SUSPENDED'
  /** The import that created it was undone. */
  | 'UNDONE'
  /** Its source did not show it, and its feed dropped it, its closing date passed or nothing vouched for it in time. */
  | 'UNPROVEN'
  /** Its source did not answer. */
  | 'UNREACHABLE';

/** A complaint about a posting. */
export type ReportJobInput = {
  /** The posting's id. */
  jobId: string;
  /** Up to 2,000 characters in the visitor's own words. */
  message?: string | null | undefined;
  /** What is wrong. */
  reason: ReportReason;
};

/** What is wrong with a posting. */
export type ReportReason =
  /** Its details are wrong. */
  | 'INCORRECT'
  /** The job has closed. */
  | 'NO_LONGER_OPEN'
  /** Something else. */
  | 'OTHER'
  /** It is a fraud. */
  | 'SCAM'
  /** It is not a job. */
  | 'SPAM';

/** The time that a salary pays for. */
export type SalaryPeriod =
  /** A day. */
  | 'DAY'
  /** An hour. */
  | 'HOUR'
  /** A month. */
  | 'MONTH'
  /** A week. */
  | 'WEEK'
  /** A year. */
  | 'YEAR';

/** What an upload link takes. */
export type UploadLinkInput = {
  /** The media types that it takes, such as `application/pdf` or `image/*`. Any, unless given. */
  contentTypes?: Array<string> | null | undefined;
  /** How long it lasts, up to 7 days. */
  expiresInSeconds?: number;
  /** The largest file that it takes. */
  maxBytes?: number;
  /** Where the file is stored, whatever its sender calls it. */
  path: string;
  /** Where a form's sender is sent afterwards, with `upload=OK` or `upload=<error code>` in the query. */
  redirectUrl?: string | null | undefined;
  /** The repository's id. */
  repositoryId: string;
  /** The board's own name for the person whom it is about, for `eraseSubject`. */
  subject?: string | null | undefined;
};

/** Where the work is done. */
export type WorkplaceType =
  /** Partly at the employer's. */
  | 'HYBRID'
  /** At the employer's. */
  | 'ON_SITE'
  /** Fully remote. */
  | 'REMOTE';

export type CardFragment = { id: string, title: string, company: string | null, companyLogoUrl: string | null, location: string | null, workplaceType: WorkplaceType | null, employmentType: EmploymentType | null, salaryMin: number | null, salaryMax: number | null, salaryCurrency: string | null, salaryPeriod: SalaryPeriod | null, postedAt: string, lastProvenOpenAt: string | null, isFeatured: boolean };

export type ResultsFragment = { totalCount: number, nodes: Array<{ id: string, title: string, company: string | null, companyLogoUrl: string | null, location: string | null, workplaceType: WorkplaceType | null, employmentType: EmploymentType | null, salaryMin: number | null, salaryMax: number | null, salaryCurrency: string | null, salaryPeriod: SalaryPeriod | null, postedAt: string, lastProvenOpenAt: string | null, isFeatured: boolean }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } };

export type SearchQueryVariables = Exact<{
  text: string;
  location?: string | null | undefined;
  workplace?: WorkplaceType | null | undefined;
  type?: EmploymentType | null | undefined;
  country?: string | null | undefined;
  sort?: JobSort | null | undefined;
  after?: string | null | undefined;
}>;


export type SearchQuery = { jobs: { correctedText: string | null, totalCount: number, nodes: Array<{ id: string, title: string, company: string | null, companyLogoUrl: string | null, location: string | null, workplaceType: WorkplaceType | null, employmentType: EmploymentType | null, salaryMin: number | null, salaryMax: number | null, salaryCurrency: string | null, salaryPeriod: SalaryPeriod | null, postedAt: string, lastProvenOpenAt: string | null, isFeatured: boolean }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, workplace: { facet: Array<{ value: string, count: number }> }, type: { facet: Array<{ value: string, count: number }> }, country: { facet: Array<{ value: string, count: number }> }, suggest: Array<{ text: string }> };

export type SuggestQueryVariables = Exact<{
  text: string;
}>;


export type SuggestQuery = { suggest: Array<{ text: string }> };

export type CompaniesQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type CompaniesQuery = { companies: { nodes: Array<{ name: string, logoUrl: string | null, postingCount: number }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type CompanyQueryVariables = Exact<{
  name: string;
  after?: string | null | undefined;
}>;


export type CompanyQuery = { companies: { nodes: Array<{ name: string, url: string | null, logoUrl: string | null }> }, jobs: { totalCount: number, nodes: Array<{ id: string, title: string, company: string | null, companyLogoUrl: string | null, location: string | null, workplaceType: WorkplaceType | null, employmentType: EmploymentType | null, salaryMin: number | null, salaryMax: number | null, salaryCurrency: string | null, salaryPeriod: SalaryPeriod | null, postedAt: string, lastProvenOpenAt: string | null, isFeatured: boolean }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type JobQueryVariables = Exact<{
  id: string;
}>;


export type JobQuery = { job: { description: string | null, jsonLd: string, pageUrl: string | null, applyUrl: string | null, sourceUrl: string | null, expiresAt: string | null, id: string, title: string, company: string | null, companyLogoUrl: string | null, location: string | null, workplaceType: WorkplaceType | null, employmentType: EmploymentType | null, salaryMin: number | null, salaryMax: number | null, salaryCurrency: string | null, salaryPeriod: SalaryPeriod | null, postedAt: string, lastProvenOpenAt: string | null, isFeatured: boolean, similar: Array<{ id: string, title: string, company: string | null, companyLogoUrl: string | null, location: string | null, workplaceType: WorkplaceType | null, employmentType: EmploymentType | null, salaryMin: number | null, salaryMax: number | null, salaryCurrency: string | null, salaryPeriod: SalaryPeriod | null, postedAt: string, lastProvenOpenAt: string | null, isFeatured: boolean }> } | null, jobRemoval: { reason: RemovalReason } | null };

export type ReportMutationVariables = Exact<{
  input: ReportJobInput;
}>;


export type ReportMutation = { reportJob: { id: string } };

export type LinkForCvMutationVariables = Exact<{
  input: UploadLinkInput;
}>;


export type LinkForCvMutation = { createUploadLink: { url: string } };

export type SubmitAdMutationVariables = Exact<{
  input: CreateJobInput;
}>;


export type SubmitAdMutation = { createJob: { id: string } };

export class TypedDocumentString<TResult, TVariables>
  extends String
  implements DocumentTypeDecoration<TResult, TVariables>
{
  __apiType?: NonNullable<DocumentTypeDecoration<TResult, TVariables>['__apiType']>;
  private value: string;
  public __meta__?: Record<string, any> | undefined;

  constructor(value: string, __meta__?: Record<string, any> | undefined) {
    super(value);
    this.value = value;
    this.__meta__ = __meta__;
  }

  override toString(): string & DocumentTypeDecoration<TResult, TVariables> {
    return this.value;
  }
}
export const CardFragmentDoc = new TypedDocumentString(`
    fragment Card on JobPosting {
  id
  title
  company
  companyLogoUrl
  location
  workplaceType
  employmentType
  salaryMin
  salaryMax
  salaryCurrency
  salaryPeriod
  postedAt
  lastProvenOpenAt
  isFeatured
}
    `, {"fragmentName":"Card"}) as unknown as TypedDocumentString<CardFragment, unknown>;
export const ResultsFragmentDoc = new TypedDocumentString(`
    fragment Results on JobPostingConnection {
  totalCount
  nodes {
    ...Card
  }
  pageInfo {
    hasNextPage
    endCursor
  }
}
    fragment Card on JobPosting {
  id
  title
  company
  companyLogoUrl
  location
  workplaceType
  employmentType
  salaryMin
  salaryMax
  salaryCurrency
  salaryPeriod
  postedAt
  lastProvenOpenAt
  isFeatured
}`, {"fragmentName":"Results"}) as unknown as TypedDocumentString<ResultsFragment, unknown>;
export const SearchDocument = new TypedDocumentString(`
    query Search($text: String!, $location: String, $workplace: WorkplaceType, $type: EmploymentType, $country: String, $sort: JobSort, $after: String) {
  jobs(
    filter: {text: $text, location: $location, workplaceType: $workplace, employmentType: $type, country: $country}
    sort: $sort
    after: $after
    first: 12
  ) {
    ...Results
    correctedText
  }
  workplace: jobs(
    filter: {text: $text, location: $location, employmentType: $type, country: $country}
    first: 0
  ) {
    facet(field: WORKPLACE_TYPE) {
      value
      count
    }
  }
  type: jobs(
    filter: {text: $text, location: $location, workplaceType: $workplace, country: $country}
    first: 0
  ) {
    facet(field: EMPLOYMENT_TYPE) {
      value
      count
    }
  }
  country: jobs(
    filter: {text: $text, location: $location, workplaceType: $workplace, employmentType: $type}
    first: 0
  ) {
    facet(field: COUNTRY, first: 8) {
      value
      count
    }
  }
  suggest(text: $text, first: 4) {
    text
  }
}
    fragment Card on JobPosting {
  id
  title
  company
  companyLogoUrl
  location
  workplaceType
  employmentType
  salaryMin
  salaryMax
  salaryCurrency
  salaryPeriod
  postedAt
  lastProvenOpenAt
  isFeatured
}
fragment Results on JobPostingConnection {
  totalCount
  nodes {
    ...Card
  }
  pageInfo {
    hasNextPage
    endCursor
  }
}`) as unknown as TypedDocumentString<SearchQuery, SearchQueryVariables>;
export const SuggestDocument = new TypedDocumentString(`
    query Suggest($text: String!) {
  suggest(text: $text, first: 8) {
    text
  }
}
    `) as unknown as TypedDocumentString<SuggestQuery, SuggestQueryVariables>;
export const CompaniesDocument = new TypedDocumentString(`
    query Companies($after: String) {
  companies(first: 60, after: $after) {
    nodes {
      name
      logoUrl
      postingCount
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<CompaniesQuery, CompaniesQueryVariables>;
export const CompanyDocument = new TypedDocumentString(`
    query Company($name: String!, $after: String) {
  companies(filter: {company: $name}, first: 1) {
    nodes {
      name
      url
      logoUrl
    }
  }
  jobs(filter: {company: $name}, first: 12, after: $after) {
    ...Results
  }
}
    fragment Card on JobPosting {
  id
  title
  company
  companyLogoUrl
  location
  workplaceType
  employmentType
  salaryMin
  salaryMax
  salaryCurrency
  salaryPeriod
  postedAt
  lastProvenOpenAt
  isFeatured
}
fragment Results on JobPostingConnection {
  totalCount
  nodes {
    ...Card
  }
  pageInfo {
    hasNextPage
    endCursor
  }
}`) as unknown as TypedDocumentString<CompanyQuery, CompanyQueryVariables>;
export const JobDocument = new TypedDocumentString(`
    query Job($id: ID!) {
  job(id: $id) {
    ...Card
    description
    jsonLd
    pageUrl
    applyUrl
    sourceUrl
    expiresAt
    similar(first: 3) {
      ...Card
    }
  }
  jobRemoval(id: $id) {
    reason
  }
}
    fragment Card on JobPosting {
  id
  title
  company
  companyLogoUrl
  location
  workplaceType
  employmentType
  salaryMin
  salaryMax
  salaryCurrency
  salaryPeriod
  postedAt
  lastProvenOpenAt
  isFeatured
}`) as unknown as TypedDocumentString<JobQuery, JobQueryVariables>;
export const ReportDocument = new TypedDocumentString(`
    mutation Report($input: ReportJobInput!) {
  reportJob(input: $input) {
    id
  }
}
    `) as unknown as TypedDocumentString<ReportMutation, ReportMutationVariables>;
export const LinkForCvDocument = new TypedDocumentString(`
    mutation LinkForCv($input: UploadLinkInput!) {
  createUploadLink(input: $input) {
    url
  }
}
    `) as unknown as TypedDocumentString<LinkForCvMutation, LinkForCvMutationVariables>;
export const SubmitAdDocument = new TypedDocumentString(`
    mutation SubmitAd($input: CreateJobInput!) {
  createJob(input: $input) {
    id
  }
}
    `) as unknown as TypedDocumentString<SubmitAdMutation, SubmitAdMutationVariables>;