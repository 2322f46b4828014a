import type { TypedDocumentNode } from '@graphql-typed-document-node/core';
import { type GraphQLFormattedError, print } from 'graphql';
import { type ClientOptions, createClient } from 'graphql-ws';
import { onTestFinished } from 'vitest';
import WebSocket from 'ws';
import * as ops from './generated/graphql.ts';

// biome-ignore lint/suspicious/noExplicitAny: an operation written as a string has no type
type Untyped = any;
type Operation<Result, Variables> = TypedDocumentNode<Result, Variables> | string;

const textOf = (operation: Operation<Untyped, Untyped>) =>
  typeof operation === 'string' ? operation : print(operation);

/** A caller of one server, with one token or none, over real sockets. */
export class Client {
  constructor(
    readonly url: string,
    readonly token?: string,
  ) {}

  as(token: string | undefined) {
    return new Client(this.url, token);
  }

  fetch(path: string, init: RequestInit = {}) {
    const headers = { ...(this.token && { authorization: `Bearer ${this.token}` }), ...init.headers };
    return fetch(`${this.url}${path}`, { duplex: 'half', ...init, headers } as RequestInit);
  }

  /** The whole reply, with the first error's code. */
  async send<Result = Untyped, Variables = Untyped>(operation: Operation<Result, Variables>, variables?: Variables) {
    const body = JSON.stringify({ query: textOf(operation), variables });
    const response = await this.fetch('/graphql', {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body,
    });
    const { data, errors } = (await response.json()) as { data: Result; errors?: GraphQLFormattedError[] };
    return {
      data,
      errors,
      code: errors?.[0]?.extensions?.code,
      message: errors?.[0]?.message,
      status: response.status,
    };
  }

  /** The data. Throws if there is an error. */
  async run<Result = Untyped, Variables = Untyped>(operation: Operation<Result, Variables>, variables?: Variables) {
    const { data, errors } = await this.send(operation, variables);
    if (errors) throw new Error(JSON.stringify(errors));
    return data;
  }

  socket(options: Partial<ClientOptions> = {}) {
    const connectionParams = this.token ? { authorization: `Bearer ${this.token}` } : {};
    const socket = createClient({
      url: `${this.url.replace('http', 'ws')}/graphql`,
      webSocketImpl: WebSocket,
      connectionParams,
      retryAttempts: 0,
      ...options,
    });
    onTestFinished(() => void socket.terminate());
    return socket;
  }

  /** Subscribes over graphql-ws. `seen` fills as data arrives, and `ended` gives the errors, if any. */
  subscribe<Result = Untyped, Variables = Untyped>(operation: Operation<Result, Variables>, variables?: Variables) {
    const seen: Result[] = [];
    const socket = this.socket();
    const ended = new Promise<Untyped>((resolve) => {
      socket.subscribe<Result>(
        { query: textOf(operation), variables: variables as Untyped },
        {
          next: ({ data, errors }) => (errors ? resolve(errors) : seen.push(data as Result)),
          error: resolve,
          complete: () => resolve(undefined),
        },
      );
    });
    return { seen, ended, socket };
  }

  /** Resolves once the server is listening for this subscriber. */
  async subscribeAndWait<Result = Untyped>(operation: Operation<Result, Untyped>, variables?: object) {
    const subscription = this.subscribe(operation, variables);
    // A later operation on the same socket does the same work and more, so it cannot be answered sooner.
    const query = '{ removalLog(first: 1) { nodes { id } } }';
    for (let round = 0; round < 2; round++) await subscription.socket.iterate({ query }).next();
    return subscription;
  }

  subscribeToDeletions() {
    return this.subscribeAndWait(ops.JobDeletedDocument);
  }

  /** Follows a queue job to its end, and returns its last state. */
  async finished(id: string) {
    const { seen, ended } = this.subscribe(ops.JobProgressDocument, { id });
    const errors = await ended;
    if (errors) throw new Error(JSON.stringify(errors));
    return seen.at(-1)?.jobProgress as Untyped;
  }

  async createAccount(name = 'Fernhill') {
    return (await this.run(ops.CreateAccountDocument, { name })).createAccount.id;
  }

  /** A client with a new token of the account. */
  async asAccount(accountId: string, scopes?: ops.Scope[], name?: string) {
    return this.as((await this.run(ops.CreateTokenDocument, { accountId, scopes, name })).createToken.secret);
  }

  /** A client with a new staff token. */
  async asStaff(scopes: ops.Scope[], name = 'Maya') {
    return this.as((await this.run(ops.CreateStaffTokenDocument, { scopes, name })).createStaffToken.secret);
  }

  async createJob(accountId: string, input: Partial<ops.CreateJobInput> = {}) {
    return (await this.run(ops.CreateJobDocument, { input: { accountId, title: 'Data engineer', ...input } }))
      .createJob;
  }

  createAggregated(accountId: string, sourceUrl: string | null, input: Partial<ops.CreateJobInput> = {}) {
    return this.createJob(accountId, { originType: 'aggregated', sourceUrl, ...input });
  }

  job(id: string) {
    return this.send(ops.JobDocument, { id });
  }

  async jobs(variables: ops.JobsQueryVariables = {}) {
    return (await this.run(ops.JobsDocument, variables)).jobs;
  }

  async gates(id: string) {
    return (await this.run(ops.AccountGatesDocument, { id })).account?.gates;
  }

  async createRepository(accountId: string, input: Partial<ops.CreateRepositoryInput> = {}) {
    const defaults = { accountId, namespace: 'hiring', name: crypto.randomUUID() };
    return (await this.run(ops.CreateRepositoryDocument, { input: { ...defaults, ...input } })).createRepository.id;
  }

  put(repositoryId: string, path: string, body: RequestInit['body'], headers = {}) {
    return this.fetch(`/repositories/${repositoryId}/files/${path}`, { method: 'PUT', body, headers });
  }

  download(repositoryId: string, path: string) {
    return this.fetch(`/repositories/${repositoryId}/files/${path}`);
  }

  async startPurge(accountId: string) {
    return (await this.run(ops.PurgeAccountDocument, { accountId })).purgeAccount.id;
  }

  async purge(accountId: string) {
    return this.finished(await this.startPurge(accountId));
  }

  async startGc(accountId: string) {
    return (await this.run(ops.RunGcDocument, { accountId })).runGc.id;
  }

  async gc(accountId: string) {
    return this.finished(await this.startGc(accountId));
  }
}
