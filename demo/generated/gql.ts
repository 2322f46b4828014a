/* eslint-disable */
import * as types from './graphql';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';

/**
 * Map of all GraphQL operations in the project.
 *
 * This map has several performance disadvantages:
 * 1. It is not tree-shakeable, so it will include all operations in the project.
 * 2. It is not minifiable, so the string of a GraphQL query will be multiple times inside the bundle.
 * 3. It does not support dead code elimination, so it will add unused operations.
 *
 * Therefore it is highly recommended to use the babel or swc plugin for production.
 * Learn more about it here: https://the-guild.dev/graphql/codegen/plugins/presets/preset-client#reducing-bundle-size
 */
type Documents = {
    "mutation CreateAccount($name: String!) {\n  createAccount(input: {name: $name}) {\n    id\n  }\n}\n\nmutation CreateToken($accountId: ID!) {\n  createToken(accountId: $accountId, name: \"Careers site\") {\n    secret\n  }\n}\n\nmutation SetRules($accountId: ID!, $input: AccountRulesInput!) {\n  setAccountRules(accountId: $accountId, input: $input) {\n    id\n  }\n}\n\nmutation Suspend($accountId: ID!, $reason: String!) {\n  suspendAccount(accountId: $accountId, reason: $reason) {\n    id\n  }\n}\n\nmutation CreateJob($input: CreateJobInput!) {\n  createJob(input: $input) {\n    id\n  }\n}\n\nquery ReadJobs($filter: JobFilter) {\n  jobs(filter: $filter, first: 100) {\n    nodes {\n      id\n    }\n  }\n}\n\nmutation Report($input: ReportJobInput!) {\n  reportJob(input: $input) {\n    id\n  }\n}\n\nmutation CreateRepository($input: CreateRepositoryInput!) {\n  createRepository(input: $input) {\n    id\n  }\n}\n\nmutation AddFeed($accountId: ID!, $url: String!) {\n  addFeed(input: {accountId: $accountId, url: $url}) {\n    id\n  }\n}\n\nmutation SyncFeed($id: ID!) {\n  syncFeed(id: $id) {\n    id\n  }\n}\n\nmutation AddWebhook($url: String!) {\n  createWebhookEndpoint(\n    input: {url: $url, description: \"Clears the board's page cache\"}\n  ) {\n    secret\n  }\n}\n\nmutation RunGc($accountId: ID!) {\n  runGc(accountId: $accountId) {\n    id\n  }\n}\n\nmutation Purge($accountId: ID!) {\n  purgeAccount(accountId: $accountId) {\n    id\n  }\n}\n\nmutation CreateSiteToken {\n  createStaffToken(name: \"Public site\", scopes: [SUBMIT, UPLOAD]) {\n    secret\n  }\n}": typeof types.CreateAccountDocument,
};
const documents: Documents = {
    "mutation CreateAccount($name: String!) {\n  createAccount(input: {name: $name}) {\n    id\n  }\n}\n\nmutation CreateToken($accountId: ID!) {\n  createToken(accountId: $accountId, name: \"Careers site\") {\n    secret\n  }\n}\n\nmutation SetRules($accountId: ID!, $input: AccountRulesInput!) {\n  setAccountRules(accountId: $accountId, input: $input) {\n    id\n  }\n}\n\nmutation Suspend($accountId: ID!, $reason: String!) {\n  suspendAccount(accountId: $accountId, reason: $reason) {\n    id\n  }\n}\n\nmutation CreateJob($input: CreateJobInput!) {\n  createJob(input: $input) {\n    id\n  }\n}\n\nquery ReadJobs($filter: JobFilter) {\n  jobs(filter: $filter, first: 100) {\n    nodes {\n      id\n    }\n  }\n}\n\nmutation Report($input: ReportJobInput!) {\n  reportJob(input: $input) {\n    id\n  }\n}\n\nmutation CreateRepository($input: CreateRepositoryInput!) {\n  createRepository(input: $input) {\n    id\n  }\n}\n\nmutation AddFeed($accountId: ID!, $url: String!) {\n  addFeed(input: {accountId: $accountId, url: $url}) {\n    id\n  }\n}\n\nmutation SyncFeed($id: ID!) {\n  syncFeed(id: $id) {\n    id\n  }\n}\n\nmutation AddWebhook($url: String!) {\n  createWebhookEndpoint(\n    input: {url: $url, description: \"Clears the board's page cache\"}\n  ) {\n    secret\n  }\n}\n\nmutation RunGc($accountId: ID!) {\n  runGc(accountId: $accountId) {\n    id\n  }\n}\n\nmutation Purge($accountId: ID!) {\n  purgeAccount(accountId: $accountId) {\n    id\n  }\n}\n\nmutation CreateSiteToken {\n  createStaffToken(name: \"Public site\", scopes: [SUBMIT, UPLOAD]) {\n    secret\n  }\n}": types.CreateAccountDocument,
};

/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 *
 *
 * @example
 * ```ts
 * const query = graphql(`query GetUser($id: ID!) { user(id: $id) { name } }`);
 * ```
 *
 * The query argument is unknown!
 * Please regenerate the types.
 */
export function graphql(source: string): unknown;

/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "mutation CreateAccount($name: String!) {\n  createAccount(input: {name: $name}) {\n    id\n  }\n}\n\nmutation CreateToken($accountId: ID!) {\n  createToken(accountId: $accountId, name: \"Careers site\") {\n    secret\n  }\n}\n\nmutation SetRules($accountId: ID!, $input: AccountRulesInput!) {\n  setAccountRules(accountId: $accountId, input: $input) {\n    id\n  }\n}\n\nmutation Suspend($accountId: ID!, $reason: String!) {\n  suspendAccount(accountId: $accountId, reason: $reason) {\n    id\n  }\n}\n\nmutation CreateJob($input: CreateJobInput!) {\n  createJob(input: $input) {\n    id\n  }\n}\n\nquery ReadJobs($filter: JobFilter) {\n  jobs(filter: $filter, first: 100) {\n    nodes {\n      id\n    }\n  }\n}\n\nmutation Report($input: ReportJobInput!) {\n  reportJob(input: $input) {\n    id\n  }\n}\n\nmutation CreateRepository($input: CreateRepositoryInput!) {\n  createRepository(input: $input) {\n    id\n  }\n}\n\nmutation AddFeed($accountId: ID!, $url: String!) {\n  addFeed(input: {accountId: $accountId, url: $url}) {\n    id\n  }\n}\n\nmutation SyncFeed($id: ID!) {\n  syncFeed(id: $id) {\n    id\n  }\n}\n\nmutation AddWebhook($url: String!) {\n  createWebhookEndpoint(\n    input: {url: $url, description: \"Clears the board's page cache\"}\n  ) {\n    secret\n  }\n}\n\nmutation RunGc($accountId: ID!) {\n  runGc(accountId: $accountId) {\n    id\n  }\n}\n\nmutation Purge($accountId: ID!) {\n  purgeAccount(accountId: $accountId) {\n    id\n  }\n}\n\nmutation CreateSiteToken {\n  createStaffToken(name: \"Public site\", scopes: [SUBMIT, UPLOAD]) {\n    secret\n  }\n}"): (typeof documents)["mutation CreateAccount($name: String!) {\n  createAccount(input: {name: $name}) {\n    id\n  }\n}\n\nmutation CreateToken($accountId: ID!) {\n  createToken(accountId: $accountId, name: \"Careers site\") {\n    secret\n  }\n}\n\nmutation SetRules($accountId: ID!, $input: AccountRulesInput!) {\n  setAccountRules(accountId: $accountId, input: $input) {\n    id\n  }\n}\n\nmutation Suspend($accountId: ID!, $reason: String!) {\n  suspendAccount(accountId: $accountId, reason: $reason) {\n    id\n  }\n}\n\nmutation CreateJob($input: CreateJobInput!) {\n  createJob(input: $input) {\n    id\n  }\n}\n\nquery ReadJobs($filter: JobFilter) {\n  jobs(filter: $filter, first: 100) {\n    nodes {\n      id\n    }\n  }\n}\n\nmutation Report($input: ReportJobInput!) {\n  reportJob(input: $input) {\n    id\n  }\n}\n\nmutation CreateRepository($input: CreateRepositoryInput!) {\n  createRepository(input: $input) {\n    id\n  }\n}\n\nmutation AddFeed($accountId: ID!, $url: String!) {\n  addFeed(input: {accountId: $accountId, url: $url}) {\n    id\n  }\n}\n\nmutation SyncFeed($id: ID!) {\n  syncFeed(id: $id) {\n    id\n  }\n}\n\nmutation AddWebhook($url: String!) {\n  createWebhookEndpoint(\n    input: {url: $url, description: \"Clears the board's page cache\"}\n  ) {\n    secret\n  }\n}\n\nmutation RunGc($accountId: ID!) {\n  runGc(accountId: $accountId) {\n    id\n  }\n}\n\nmutation Purge($accountId: ID!) {\n  purgeAccount(accountId: $accountId) {\n    id\n  }\n}\n\nmutation CreateSiteToken {\n  createStaffToken(name: \"Public site\", scopes: [SUBMIT, UPLOAD]) {\n    secret\n  }\n}"];

export function graphql(source: string) {
  return (documents as any)[source] ?? {};
}

export type DocumentType<TDocumentNode extends DocumentNode<any, any>> = TDocumentNode extends DocumentNode<  infer TType,  any>  ? TType  : never;