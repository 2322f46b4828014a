/* eslint-disable */
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
/** Changes to an account's rules. One that is left out stays, and null follows the board's default. */
export type AccountRulesInput = {
  /** The company name that every ad is given. */
  company?: string | null | undefined;
  /** Whether the board's defaults pass this account by, as for the board's own aggregation. */
  ignoresDefaults?: boolean | null | undefined;
  /** The longest run of a direct ad, in days. An ad without a closing date gets this one. */
  maxDays?: number | null | undefined;
  /** The most ads that may be live, scheduled or waiting for approval at once. */
  maxLivePostings?: number | null | undefined;
  /** Whether new ads, edits and relistings wait for a moderator. */
  needsApproval?: boolean | null | undefined;
};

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

/** A new repository. */
export type CreateRepositoryInput = {
  /** Its owner's id. */
  accountId: string;
  /** Lets anyone download its files, as for logos. */
  isPublic?: boolean;
  /** Its name. */
  name: string;
  /** The name of its namespace, which is made if it is new. */
  namespace: string;
  /** Has each file erased that many days after its upload. */
  retentionDays?: number | null | undefined;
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

/** Something that Google requires of a job. */
export type GoogleGap =
  /** A company. Without one, the job is published as confidential. */
  | 'COMPANY'
  /** A place with a country: where the job is or, for a remote one, where applicants may live. */
  | 'COUNTRY'
  /** A description that is more than the title. */
  | 'DESCRIPTION';

/** Which postings to list. All that are given must hold. */
export type JobFilter = {
  /** One account's postings. */
  accountId?: string | null | undefined;
  /** Postings that have one or more of these tags. */
  anyTags?: Array<string> | null | undefined;
  /** Any of these cities, by the names that the `CITY` facet gives. */
  cities?: Array<string> | null | undefined;
  /** Any of these companies. */
  companies?: Array<string> | null | undefined;
  /** The employer's whole name, ignoring case and accents. */
  company?: string | null | undefined;
  /** Any of these countries. */
  countries?: Array<string> | null | undefined;
  /** Postings with a place in this country: an ISO 3166-1 code such as `DE`, or a name. */
  country?: string | null | undefined;
  /** The kind of engagement. */
  employmentType?: EmploymentType | null | undefined;
  /** Any of these. */
  employmentTypes?: Array<EmploymentType> | null | undefined;
  /** The postings that this feed brought. For the admin only. */
  feedId?: string | null | undefined;
  /** Up to 100 ids, for instance to validate another index's hits. */
  ids?: Array<string> | null | undefined;
  /** The postings that this import created or changed. For their owner and the admin. */
  importId?: string | null | undefined;
  /** Also lists folded twins. True with `ids`, `feedId` or `importId`, unless given. */
  includeTwins?: boolean | null | undefined;
  /** Postings that are featured now, or those that are not. */
  isFeatured?: boolean | null | undefined;
  /** A city, region or country, or the beginnings of words of the location. */
  location?: string | null | undefined;
  /** Postings that lack this. */
  missingForGoogle?: GoogleGap | null | undefined;
  /** Postings with a place in this circle. */
  near?: NearInput | null | undefined;
  /** Postings of this origin. */
  originType?: string | null | undefined;
  /** Postings advertised at or after this. */
  postedSince?: string | null | undefined;
  /** The top of the range reaches this: a year, however the pay is stated, unless `salaryPeriod` is given. Currencies are not converted. */
  salaryAtLeast?: number | null | undefined;
  /** The salary's ISO 4217 code, such as `EUR`. */
  salaryCurrency?: string | null | undefined;
  /** The time that the salary pays for. */
  salaryPeriod?: SalaryPeriod | null | undefined;
  /** Postings that came onto the board at or after this, for alerts. */
  storedSince?: string | null | undefined;
  /** Postings that have every one of these tags. */
  tags?: Array<string> | null | undefined;
  /** What a visitor typed: words, "quoted phrases" and -words to leave out. The best matches then come first. */
  text?: string | null | undefined;
  /** Where the work is done. */
  workplaceType?: WorkplaceType | null | undefined;
  /** Any of these. */
  workplaceTypes?: Array<WorkplaceType> | null | undefined;
};

/** A circle around a place, or around a latitude and a longitude. */
export type NearInput = {
  /** Degrees north. */
  latitude?: number | null | undefined;
  /** Degrees east. */
  longitude?: number | null | undefined;
  /** A town, with its region or country if it has namesakes. */
  place?: string | null | undefined;
  /** 50 unless given. Sorted by `DISTANCE`, there is then no limit. */
  radiusKm?: number | null | undefined;
};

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

/** Where the work is done. */
export type WorkplaceType =
  /** Partly at the employer's. */
  | 'HYBRID'
  /** At the employer's. */
  | 'ON_SITE'
  /** Fully remote. */
  | 'REMOTE';

export type CreateAccountMutationVariables = Exact<{
  name: string;
}>;


export type CreateAccountMutation = { createAccount: { id: string } };

export type CreateTokenMutationVariables = Exact<{
  accountId: string;
}>;


export type CreateTokenMutation = { createToken: { secret: string } };

export type SetRulesMutationVariables = Exact<{
  accountId: string;
  input: AccountRulesInput;
}>;


export type SetRulesMutation = { setAccountRules: { id: string } };

export type SuspendMutationVariables = Exact<{
  accountId: string;
  reason: string;
}>;


export type SuspendMutation = { suspendAccount: { id: string } };

export type CreateJobMutationVariables = Exact<{
  input: CreateJobInput;
}>;


export type CreateJobMutation = { createJob: { id: string } };

export type ReadJobsQueryVariables = Exact<{
  filter?: JobFilter | null | undefined;
}>;


export type ReadJobsQuery = { jobs: { nodes: Array<{ id: string }> } };

export type ReportMutationVariables = Exact<{
  input: ReportJobInput;
}>;


export type ReportMutation = { reportJob: { id: string } };

export type CreateRepositoryMutationVariables = Exact<{
  input: CreateRepositoryInput;
}>;


export type CreateRepositoryMutation = { createRepository: { id: string } };

export type AddFeedMutationVariables = Exact<{
  accountId: string;
  url: string;
}>;


export type AddFeedMutation = { addFeed: { id: string } };

export type SyncFeedMutationVariables = Exact<{
  id: string;
}>;


export type SyncFeedMutation = { syncFeed: { id: string } };

export type AddWebhookMutationVariables = Exact<{
  url: string;
}>;


export type AddWebhookMutation = { createWebhookEndpoint: { secret: string } };

export type RunGcMutationVariables = Exact<{
  accountId: string;
}>;


export type RunGcMutation = { runGc: { id: string } };

export type PurgeMutationVariables = Exact<{
  accountId: string;
}>;


export type PurgeMutation = { purgeAccount: { id: string } };

export type CreateSiteTokenMutationVariables = Exact<{ [key: string]: never; }>;


export type CreateSiteTokenMutation = { createStaffToken: { secret: string } };


export const CreateAccountDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"CreateAccount"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"name"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"createAccount"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"ObjectValue","fields":[{"kind":"ObjectField","name":{"kind":"Name","value":"name"},"value":{"kind":"Variable","name":{"kind":"Name","value":"name"}}}]}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]} as unknown as DocumentNode<CreateAccountMutation, CreateAccountMutationVariables>;
export const CreateTokenDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"CreateToken"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"accountId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"createToken"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"accountId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"accountId"}}},{"kind":"Argument","name":{"kind":"Name","value":"name"},"value":{"kind":"StringValue","value":"Careers site","block":false}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"secret"}}]}}]}}]} as unknown as DocumentNode<CreateTokenMutation, CreateTokenMutationVariables>;
export const SetRulesDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"SetRules"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"accountId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"AccountRulesInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"setAccountRules"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"accountId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"accountId"}}},{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]} as unknown as DocumentNode<SetRulesMutation, SetRulesMutationVariables>;
export const SuspendDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"Suspend"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"accountId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"reason"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"suspendAccount"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"accountId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"accountId"}}},{"kind":"Argument","name":{"kind":"Name","value":"reason"},"value":{"kind":"Variable","name":{"kind":"Name","value":"reason"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]} as unknown as DocumentNode<SuspendMutation, SuspendMutationVariables>;
export const CreateJobDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"CreateJob"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"CreateJobInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"createJob"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]} as unknown as DocumentNode<CreateJobMutation, CreateJobMutationVariables>;
export const ReadJobsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"ReadJobs"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"filter"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"JobFilter"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"jobs"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"filter"},"value":{"kind":"Variable","name":{"kind":"Name","value":"filter"}}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"100"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]}}]} as unknown as DocumentNode<ReadJobsQuery, ReadJobsQueryVariables>;
export const ReportDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"Report"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ReportJobInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"reportJob"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]} as unknown as DocumentNode<ReportMutation, ReportMutationVariables>;
export const CreateRepositoryDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"CreateRepository"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"CreateRepositoryInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"createRepository"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]} as unknown as DocumentNode<CreateRepositoryMutation, CreateRepositoryMutationVariables>;
export const AddFeedDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"AddFeed"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"accountId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"url"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"addFeed"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"ObjectValue","fields":[{"kind":"ObjectField","name":{"kind":"Name","value":"accountId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"accountId"}}},{"kind":"ObjectField","name":{"kind":"Name","value":"url"},"value":{"kind":"Variable","name":{"kind":"Name","value":"url"}}}]}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]} as unknown as DocumentNode<AddFeedMutation, AddFeedMutationVariables>;
export const SyncFeedDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"SyncFeed"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"syncFeed"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]} as unknown as DocumentNode<SyncFeedMutation, SyncFeedMutationVariables>;
export const AddWebhookDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"AddWebhook"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"url"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"createWebhookEndpoint"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"ObjectValue","fields":[{"kind":"ObjectField","name":{"kind":"Name","value":"url"},"value":{"kind":"Variable","name":{"kind":"Name","value":"url"}}},{"kind":"ObjectField","name":{"kind":"Name","value":"description"},"value":{"kind":"StringValue","value":"Clears the board's page cache","block":false}}]}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"secret"}}]}}]}}]} as unknown as DocumentNode<AddWebhookMutation, AddWebhookMutationVariables>;
export const RunGcDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"RunGc"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"accountId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"runGc"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"accountId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"accountId"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]} as unknown as DocumentNode<RunGcMutation, RunGcMutationVariables>;
export const PurgeDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"Purge"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"accountId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"purgeAccount"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"accountId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"accountId"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]} as unknown as DocumentNode<PurgeMutation, PurgeMutationVariables>;
export const CreateSiteTokenDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"CreateSiteToken"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"createStaffToken"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"name"},"value":{"kind":"StringValue","value":"Public site","block":false}},{"kind":"Argument","name":{"kind":"Name","value":"scopes"},"value":{"kind":"ListValue","values":[{"kind":"EnumValue","value":"SUBMIT"},{"kind":"EnumValue","value":"UPLOAD"}]}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"secret"}}]}}]}}]} as unknown as DocumentNode<CreateSiteTokenMutation, CreateSiteTokenMutationVariables>;