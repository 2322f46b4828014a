import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { ApolloClient, gql, HttpLink, InMemoryCache } from '@apollo/client';
import { PersistedQueryLink } from '@apollo/client/link/persisted-queries';
import { generate } from '@graphql-codegen/cli';
import { createClient, fetchExchange } from '@urql/core';
import { persistedExchange } from '@urql/exchange-persisted';
import relay from 'relay-runtime';
import { describe, expect, test } from 'vitest';
import { PERSISTED_LIMITS, PersistedQueries } from '../../src/graphql/persisted-queries.ts';
import { startApp, temporaryDirectory } from '../support/app.ts';

const JOB = 'query Job($id: ID!) { job(id: $id) { id title } }';
const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');
const persisted = (text: string) => ({ persistedQuery: { version: 1, sha256Hash: sha256(text) } });
const require = createRequire(import.meta.url);

describe('persisted queries', () => {
  type Ask = (id: string) => Promise<unknown>;
  const clients: Record<string, (url: string, byGet: boolean, send: typeof fetch) => Ask> = {
    Apollo(uri, useGETForHashedQueries, send) {
      const link = new PersistedQueryLink({ sha256, useGETForHashedQueries }).concat(
        new HttpLink({ uri, fetch: send }),
      );
      const client = new ApolloClient({ link, cache: new InMemoryCache() });
      return async (id) => (await client.query({ query: gql(JOB), variables: { id }, fetchPolicy: 'no-cache' })).data;
    },
    urql(url, byGet, send) {
      const exchanges = [persistedExchange({ preferGetForPersistedQueries: byGet }), fetchExchange];
      const client = createClient({ url, exchanges, fetch: send, preferGetMethod: byGet });
      return async (id) => (await client.query(JOB, { id })).data;
    },
  };

  test.each(
    Object.entries(clients).flatMap(([name, connect]) => ['GET', 'POST'].map((method) => ({ name, connect, method }))),
  )('$name sends its text once, and then only the hash, by $method', async ({ connect, method }) => {
    const { url, admin } = await startApp();
    const { id, title } = await admin.createJob(await admin.createAccount());
    const sent: string[] = [];
    const ask = connect(`${url}/graphql`, method === 'GET', (target, init) => {
      sent.push(`${target}${init?.body}`.includes('title') ? 'text' : `hash by ${init?.method}`);
      return fetch(target, init);
    });
    for (let round = 0; round < 4; round++) expect(await ask(id)).toMatchObject({ job: { id, title } });
    const hash = `hash by ${method}`;
    expect(sent).toEqual([hash, 'text', hash, hash, hash]);
  });

  test('a compiled query is remembered too, a wrong hash is refused, and a hash runs no mutation by GET', async () => {
    const { visitor } = await startApp();
    const post = async (body: object) => {
      const init = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
      const response = await visitor.fetch('/graphql', init);
      const { data, errors } = await response.json();
      return [response.status, errors?.[0].extensions.code ?? data];
    };
    const query = '{ __typename }';
    for (let round = 0; round < 3; round++) await visitor.run(query);
    expect(await post({ query, extensions: persisted('other') })).toEqual([400, 'BAD_USER_INPUT']);
    expect(await post({ extensions: { persistedQuery: 'yes' } })).toEqual([400, 'BAD_USER_INPUT']);
    expect(await post({ extensions: persisted('other') })).toEqual([200, 'PERSISTED_QUERY_NOT_FOUND']);
    await post({ query, extensions: persisted(query) });
    expect(await post({ extensions: persisted(query) })).toEqual([200, { __typename: 'Query' }]);
    const mutation = 'mutation { __typename }';
    await post({ query: mutation, extensions: persisted(mutation) });
    expect((await visitor.fetch(`/graphql?extensions=${JSON.stringify(persisted(mutation))}`)).status).toBe(405);
  });

  test.each([
    ['many', PERSISTED_LIMITS.queries + 1, 10],
    ['long', PERSISTED_LIMITS.characters / 40_000 + 1, 40_000],
  ])('%s queries push out the oldest', (_name, count, length) => {
    const store = new PersistedQueries();
    const texts = Array.from({ length: count }, (_, index) => `#${index}`.padEnd(length));
    for (const query of texts) store.textOf({ query, extensions: persisted(query) });
    expect(() => store.textOf({ extensions: persisted(texts[0] as string) })).toThrow('PersistedQueryNotFound');
    expect(store.textOf({ extensions: persisted(texts.at(-1) as string) })).toBe(texts.at(-1));
  });
});

test('Relay compiles a paged list and a refetchable posting, and runs them with the ids that the API gives', async () => {
  const directory = temporaryDirectory();
  const config = { src: '.', schema: 'schema.graphql', language: 'javascript', eagerEsModules: false };
  writeFileSync(join(directory, 'relay.config.json'), JSON.stringify(config));
  writeFileSync(join(directory, 'schema.graphql'), readFileSync('schema.graphql'));
  writeFileSync(
    join(directory, 'Board.js'),
    `graphql\`fragment Board_job on JobPosting @refetchable(queryName: "BoardJobQuery") { title }\`;
    graphql\`fragment Board_list on Query @refetchable(queryName: "BoardListQuery")
      @argumentDefinitions(first: { type: "Int" }, after: { type: "String" }) {
      jobs(first: $first, after: $after) @connection(key: "Board_jobs") {
        edges { node { ...Board_job } }
        pageInfo { hasPreviousPage startCursor }
      }
    }\`;`,
  );
  await promisify(execFile)(require('relay-compiler'), [], { cwd: directory });

  const { admin, visitor } = await startApp();
  const accountId = await admin.createAccount();
  const older = await admin.createJob(accountId, { postedAt: '2026-12-01' });
  const newer = await admin.createJob(accountId);
  const network = relay.Network.create(async ({ text }, variables) => ({
    data: await visitor.run(text ?? '', variables),
  }));
  const environment = new relay.Environment({ network, store: new relay.Store(new relay.RecordSource()) });
  const run = (name: string, variables: object) =>
    relay
      .fetchQuery(environment, require(join(directory, '__generated__', `${name}.graphql.js`)), variables)
      .toPromise();
  const record = (id: string) => environment.getStore().getSource().get(id);
  const list = relay.ConnectionHandler.getConnectionID('client:root', 'Board_jobs');

  await run('BoardListQuery', { first: 1 });
  const { startCursor, endCursor } = record(`${list}:pageInfo`) ?? {};
  expect(startCursor).toEqual(expect.any(String));
  await run('BoardListQuery', { first: 1, after: endCursor });
  expect(record(list)?.edges.__refs.map((edge: string) => record(edge)?.node.__ref)).toEqual([newer.id, older.id]);
  for (const title of ['Baker', 'Cook', 'Porter']) {
    const { id } = await admin.createJob(accountId, { title });
    await run('BoardJobQuery', { id });
    expect(record(id)).toMatchObject({ __typename: 'JobPosting', title });
  }
});

test('a page size in a variable costs its value, before and after the query is compiled', async () => {
  const { visitor } = await startApp();
  const lists = [...'abcde'].map((name) => `${name}: jobs(first: $size) { nodes { id title description } }`);
  const query = (declaration: string) => `query ($size: ${declaration}) { ${lists.join(' ')} }`;
  for (let round = 0; round < 3; round++) {
    expect((await visitor.send(query('Int'), { size: 5 })).errors).toBeUndefined();
    expect(await visitor.send(query('Int'), { size: 100 })).toMatchObject({
      code: 'BAD_USER_INPUT',
      message: expect.stringContaining('limit on cost'),
    });
  }
  expect((await visitor.send(query('Int'))).errors).toBeUndefined();
  expect((await visitor.send(query('Int = 100'))).message).toContain('limit on cost');
  const overSocket = await visitor.subscribe(query('Int'), { size: 100 }).ended;
  expect(overSocket[0].message).toContain('limit on cost');
});

test('the documented mappings give every scalar a type in GraphQL Code Generator', async () => {
  const [, documented = ''] =
    /```json\n(\{\n\s*"strictScalars".*?)```/s.exec(readFileSync('docs/clients.md', 'utf8')) ?? [];
  const operation = `query Posting($since: DateInput) {
    jobs(filter: { postedSince: $since }) { nodes { postedAt metadata } }
    overview { storage { freeBytes } }
  }`;
  const output = { preset: 'client', config: JSON.parse(documented), documents: operation };
  const config = { schema: resolve('schema.graphql'), silent: true, generates: { 'unwritten/': output } };
  const files: { content: string }[] = await generate(config, false);
  const types = files.map(({ content }) => content).join('');
  for (const field of [/since\?: .*string/, /postedAt: string/, /metadata\??: unknown/, /freeBytes\??: number/])
    expect(types).toMatch(field);
});
