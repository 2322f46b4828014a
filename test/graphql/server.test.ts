import {
  getIntrospectionQuery,
  isEnumType,
  isInputObjectType,
  isInterfaceType,
  isObjectType,
  parse,
  validate,
} from 'graphql';
import { serverAudits } from 'graphql-http';
import { expect, test } from 'vitest';
import { EXAMPLE_OPERATIONS } from '../../src/graphql/graphiql.ts';
import { MAX_BODY_BYTES } from '../../src/graphql/http-handler.ts';
import { schema } from '../../src/graphql/schema.ts';
import { startApp } from '../support/app.ts';

const post = (body: RequestInit['body'], headers = {}) => ({
  method: 'POST',
  headers: { 'content-type': 'application/json', ...headers },
  body,
});
const times = (count: number, text: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => text(index)).join(' ');

test('every type, field, argument and enum value has a description', () => {
  const described = Object.values(schema.getTypeMap())
    .filter(({ name }) => !name.startsWith('__'))
    .flatMap((type) => {
      const hasFields = isObjectType(type) || isInterfaceType(type) || isInputObjectType(type);
      const members = hasFields
        ? Object.values(type.getFields()).flatMap((field) => [field, ...(field.args ?? [])])
        : isEnumType(type)
          ? type.getValues()
          : [];
      return [type, ...members].map(({ name, description }) => ({ name: `${type.name}.${name}`, description }));
    });
  expect(described.length).toBeGreaterThan(300);
  expect(described.filter(({ description }) => !description)).toEqual([]);
});

test('the server passes the whole GraphQL-over-HTTP audit', async () => {
  const { url } = await startApp();
  const results = [];
  for (const audit of serverAudits({ url: `${url}/graphql` })) results.push(await audit.fn());
  expect(results.length).toBeGreaterThan(50);
  expect(results.filter(({ status }) => status !== 'ok').map(({ name }) => name)).toEqual([]);
});

test('GraphiQL comes with valid examples, and its introspection is within the limits', async () => {
  const { visitor } = await startApp();
  expect(validate(schema, parse(EXAMPLE_OPERATIONS))).toEqual([]);
  expect(await (await visitor.fetch('/graphql', { headers: { accept: 'text/html' } })).text()).toContain(
    'Welcome to StillOpen',
  );
  const everything = {
    descriptions: true,
    specifiedByUrl: true,
    directiveIsRepeatable: true,
    schemaDescription: true,
    inputValueDeprecation: true,
    oneOf: true,
  };
  expect((await visitor.send(getIntrospectionQuery(everything))).errors).toBeUndefined();
});

test('a document with several operations runs the one that is named, each time', async () => {
  const { admin } = await startApp();
  const query = 'query A { a: __typename } query B { b: __typename }';
  for (const operationName of ['A', 'A', 'A', 'B', 'A']) {
    const reply = await (await admin.fetch('/graphql', post(JSON.stringify({ query, operationName })))).json();
    expect(reply).toEqual({ data: { [operationName.toLowerCase()]: 'Query' } });
  }
});

test('a query gives the same replies, headers and errors before and after it is compiled', async () => {
  const { admin, visitor } = await startApp();
  const account = await admin.createAccount();
  const { id } = await admin.createJob(account, { title: 'Köchin 🍲', externalId: 'private' });
  const expired = async () => (await admin.createJob(account, { expiresAt: '2026-12-01' })).id;
  const job = 'query A($id: ID!) { job(id: $id) { title externalId postedAt } }';
  const accepts = [
    'application/json',
    'application/graphql-response+json, application/json',
    'text/event-stream',
    'text/csv',
  ];
  const cases: [query: string, rest: () => object | Promise<object>, headers?: object][] = [
    [job, () => ({ variables: { id }, operationName: 'A' })],
    [job, () => ({ variables: { id } }), { authorization: `Bearer ${admin.token}`, origin: 'https://board.example' }],
    [job, () => ({ variables: { id } }), { authorization: 'Bearer revoked' }],
    [job, async () => ({ variables: { id: await expired() } })],
    [job, () => ({ variables: { id }, operationName: 'B' })],
    [job, () => ({ variables: [id] })],
    [job, () => ({ variables: { id }, surprise: 1 })],
    ['{ accounts { nodes { id } } }', () => ({})],
    ...accepts.map((accept): [string, () => object, object] => [job, () => ({ variables: { id } }), { accept }]),
  ];
  for (const [index, [text, rest, headers]] of cases.entries()) {
    const query = `${text} # ${index}`;
    const ask = async () => {
      const response = await visitor.fetch('/graphql', post(JSON.stringify({ query, ...(await rest()) }), headers));
      const body = (await response.text()).replace(/Job [\w-]+ has/, 'Job has').replace(/"locations":\[.*?\],/, '');
      return [
        index,
        response.status,
        ...['content-type', 'access-control-allow-origin'].map((name) => response.headers.get(name)),
        body,
      ];
    };
    const uncompiled = await ask();
    for (let round = 0; round < 2; round++) await admin.send(query, { id });
    expect(await ask()).toEqual(uncompiled);
  }
  for (let round = 0; round < 3; round++) expect((await visitor.job(undefined as never)).code).toBe('BAD_USER_INPUT');
});

test('a compiled subscription gets its arguments, however they are written', async () => {
  const { admin } = await startApp();
  const id = await admin.startGc(await admin.createAccount());
  for (let round = 0; round < 3; round++) {
    const written = admin.subscribe(`subscription { jobProgress(id: "${id}") { id } }`);
    const renamed = admin.subscribe('subscription ($job: ID!) { jobProgress(id: $job) { id } }', { job: id });
    for (const { seen, ended } of [written, renamed])
      expect([await ended, seen[0]]).toEqual([undefined, { jobProgress: { id } }]);
  }
});

test.each([
  ['depth', `{ __type(name: "Query") { ${'ofType { '.repeat(30)} name ${'}'.repeat(30)} } }`],
  ['depth', `${'{a'.repeat(9000)}`],
  ['depth', `{ job(id: ${'['.repeat(19_000)}`],
  ['aliases', `{ ${times(201, (index) => `a${index}: __typename`)} }`],
  ['repeats', `{ ${'__typename '.repeat(1500)} }`],
  ['repeats', `{ __typename } fragment Unused on Query { ${'__typename '.repeat(1500)} }`],
  ['fields', `{ ...F0 } ${times(40, (index) => `fragment F${index} on Query { ...F${index + 1} ...F${index + 1} }`)}`],
  [
    'cost',
    `query($n: Int) { accounts(first: $n) { nodes { repositories(first: 100) { nodes { files(first: 100) { nodes { path } } } } } } }`,
  ],
  ['cost', `{ ${times(100, (index) => `a${index}: jobs(first: 100) { nodes { id title description } }`)} }`],
  ['tokens', `{ jobs(filter: { ids: [${'1 '.repeat(30_000)}] }) { nodes { id } } }`],
])('a query past the limit on %s is refused over HTTP and WebSocket', async (limit, query) => {
  const { admin } = await startApp();
  expect(await admin.send(query)).toMatchObject({ data: undefined, message: expect.stringContaining(limit) });
  expect(await admin.subscribe(query).ended).toMatchObject([{ message: expect.stringContaining(limit) }]);
});

test('an oversized body is refused whether or not it declares its length, and a small streamed one is served', async () => {
  const { visitor } = await startApp();
  const body = (padding: number) =>
    JSON.stringify({ query: '{ __typename }', variables: { padding: 'x'.repeat(padding) } });
  const status = async (body: RequestInit['body']) => (await visitor.fetch('/graphql', post(body))).status;
  expect(await status(body(MAX_BODY_BYTES))).toBe(413);
  expect(await status(new Blob([body(MAX_BODY_BYTES)]).stream())).toBe(413);
  expect(await status(new Blob([body(10)]).stream())).toBe(200);
});

test('subscriptions run over server-sent events too', async () => {
  const { admin, visitor } = await startApp();
  const id = await admin.startGc(await admin.createAccount());
  const request = post(JSON.stringify({ query: `subscription { jobProgress(id: "${id}") { state } }` }), {
    accept: 'text/event-stream',
  });
  expect(await (await admin.fetch('/graphql', request)).text()).toMatch(/"state":"DONE".*event: complete/s);
  expect(await (await visitor.fetch('/graphql', request)).text()).toContain('UNAUTHENTICATED');
});

test('a lane subscription shows an account its own jobs only, and an unknown job is NOT_FOUND', async () => {
  const { admin } = await startApp();
  const [mine, theirs] = [await admin.createAccount(), await admin.createAccount('Oakmere')];
  const owner = await admin.asAccount(mine);
  const { seen } = await owner.subscribeAndWait('subscription { laneProgress(lane: GC) { accountId state } }');
  await admin.gc(theirs);
  await admin.gc(mine);
  await expect.poll(() => seen.at(-1)?.laneProgress.state).toBe('DONE');
  expect(new Set(seen.map(({ laneProgress }) => laneProgress.accountId))).toEqual(new Set([mine]));
  expect(await owner.subscribe('subscription { jobProgress(id: "nothing") { id } }').ended).toMatchObject([
    { extensions: { code: 'NOT_FOUND' } },
  ]);
});

test('the schedule shows each job’s last tick, outcome and next tick', async () => {
  const broken = { name: 'broken', run: () => Promise.reject(new Error('No luck')) };
  const { admin } = await startApp({}, { prepare: (app) => app.registerScheduledJob(broken, 60_000) });
  const schedule = async () =>
    (await admin.run('{ scheduledJobs { name nextTickAt lastTick { outcome error } } }')).scheduledJobs;
  const entry = (name: string, outcome: string, error: string | null = null) => ({
    name,
    nextTickAt: expect.any(String),
    lastTick: { outcome, error },
  });
  const upkeep = ['janitor', 'clear-old-events', 'gc'].map((name) => entry(name, 'SUCCEEDED'));
  await expect.poll(schedule).toEqual(expect.arrayContaining([...upkeep, entry('broken', 'FAILED', 'No luck')]));
});
