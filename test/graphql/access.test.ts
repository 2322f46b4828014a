import {
  type GraphQLField,
  type GraphQLObjectType,
  getNamedType,
  isAbstractType,
  isLeafType,
  isNonNullType,
  isObjectType,
} from 'graphql';
import { expect, test } from 'vitest';
import { ACCOUNT_SCOPES, SCOPES, type Scope, withIncluded } from '../../src/access/scopes.ts';
import { refusedFields } from '../../src/graphql/field-rules.ts';
import { schema } from '../../src/graphql/schema.ts';
import { ROUTES } from '../../src/http/router.ts';
import { type Settings, startApp } from '../support/app.ts';
import type { Client } from '../support/client.ts';
import * as ops from '../support/generated/graphql.ts';
import { startSite } from '../support/sites.ts';
import { expectedOutcomes, FORBIDDEN, LOCKED, OK, ROUTE_RULES, ruleOf, UNAUTHENTICATED } from './access-rules.ts';

/** Clients that have one scope each, by a name such as `staff READ`. */
async function holders(kind: string, scopes: readonly Scope[], signIn: (scopes: Scope[]) => Promise<Client>) {
  const clients: Record<string, Client> = {};
  for (const scope of scopes) clients[`${kind} ${scope}`] = await signIn([scope]);
  return clients;
}

async function startWithCallers(settings?: Settings) {
  const server = await startApp(settings);
  const { admin } = server;
  const stranger = await admin.asAccount(await admin.createAccount('Stranger'));
  return { ...server, stranger, staff: await holders('staff', SCOPES, (scopes) => admin.asStaff(scopes)) };
}

type Server = Awaited<ReturnType<typeof startApp>>;

async function stock({ admin, visitor }: Server) {
  const account = await admin.createAccount();
  const purge = (await admin.purge(account)).id;
  const { secret } = (await admin.run(ops.CreateTokenDocument, { accountId: account })).createToken;
  const token = (await admin.run(ops.CreateTokenDocument, { accountId: account, scopes: ['TOKENS'] })).createToken.token
    .id;
  const job = (await admin.createJob(account, { externalId: 'private' })).id;
  const removed = (await admin.createJob(account, { expiresAt: '2026-12-01' })).id;
  await visitor.job(removed);
  const repository = await admin.createRepository(account);
  await admin.put(repository, 'cv', 'private');
  const upload = await admin.fetch(`/accounts/${account}/imports`, { method: 'POST', body: 'title\nPorter' });
  const { importId } = await upload.json();
  return {
    account,
    importId,
    purge,
    token,
    job,
    removed,
    repository,
    gc: (await admin.gc(account)).id,
    owner: admin.as(secret),
    scoped: await holders('account', ACCOUNT_SCOPES, (scopes) => admin.asAccount(account, scopes)),
  };
}
type Stock = Awaited<ReturnType<typeof stock>>;

async function outcomes(
  { admin, visitor, stranger, staff }: Awaited<ReturnType<typeof startWithCallers>>,
  { account, owner, scoped }: Stock,
  call: (caller: Client) => Promise<unknown>,
) {
  const outcomeFor = async (caller: Client) => {
    const code = await call(caller);
    expect(code).not.toMatch(/INTERNAL|GRAPHQL/);
    return [UNAUTHENTICATED, FORBIDDEN, LOCKED].find((refusal) => refusal === code) ?? OK;
  };
  const seen: Record<string, string> = { nobody: await outcomeFor(visitor), stranger: await outcomeFor(stranger) };
  await admin.run(ops.SuspendDocument, { accountId: account });
  seen.locked = await outcomeFor(owner);
  await admin.run(ops.LiftSuspensionDocument, { accountId: account });
  for (const [name, caller] of Object.entries({ ...scoped, owner, ...staff, admin }))
    seen[name] = await outcomeFor(caller);
  return seen;
}

/** Arguments that aim a field at the stocked account. */
function argumentsFor({ name, args }: GraphQLField<unknown, unknown>, own: Stock, url: string) {
  const accountId = own.account;
  const ids: [RegExp, string][] = [
    [/^account$/, accountId],
    [/^purgeStatus$/, own.purge],
    [/^(gcStatus|jobProgress|cancelQueueJob)$/, own.gc],
    [/^relistJob$/, own.removed],
    [/import$/i, own.importId],
    [/Token$/, own.token],
    [/repository/i, own.repository],
  ];
  const inputs: Record<string, object> = {
    createJob: { accountId, title: 'A' },
    createRepository: { accountId, namespace: 'a', name: 'b' },
    createUploadLink: { repositoryId: own.repository, path: 'cv' },
    createDownloadLink: { repositoryId: own.repository, path: 'cv' },
    createAccount: { name: 'A' },
    signUp: { name: 'A' },
    reportJob: { jobId: own.job, reason: 'SPAM' },
    addFeed: { accountId, url },
    addFeeds: { accountId, list: url },
    createWebhookEndpoint: { url },
  };
  const id = ids.find(([pattern]) => pattern.test(name))?.[1] ?? own.job;
  const values: Record<string, unknown> = {
    id,
    accountId,
    url,
    site: url,
    endpointId: id,
    repositoryId: own.repository,
    input: inputs[name] ?? {},
    lane: 'GC',
    subject: 'jane',
    scopes: ['TOKENS'],
    state: 'SHOWN',
    isPublic: false,
    isParted: true,
    reason: 'A',
    name: 'A',
  };
  const aiming =
    {
      removalLog: { filter: { accountId } },
      storedJobs: { accountId },
      deleteJobs: { ids: [own.job] },
      tagJobs: { ids: [own.job], add: ['a'] },
      relistJobs: { ids: [own.removed] },
      setReportsHandled: { ids: [id], isHandled: true },
    }[name] ?? {};
  const needed = args.filter(
    (arg) => arg.name === 'accountId' || (isNonNullType(arg.type) && arg.defaultValue === undefined),
  );
  return { ...Object.fromEntries(needed.map((arg) => [arg.name, values[arg.name]])), ...aiming };
}

const sockets = new WeakMap<Client, ReturnType<Client['socket']>>();

/** One socket for all of a caller's queries, which stays open between them. */
function socketOf(caller: Client) {
  const socket = sockets.get(caller) ?? caller.socket({ lazyCloseTimeout: 300_000 });
  sockets.set(caller, socket);
  return socket;
}

/** The first error's code. A query is asked over both transports, which must agree. */
async function codeOf(
  caller: Client,
  kind: string,
  field: GraphQLField<unknown, unknown>,
  variables: Record<string, unknown>,
) {
  const given = field.args.filter(({ name }) => name in variables);
  const list = (parts: string[]) => (parts.length > 0 ? `(${parts.join(', ')})` : '');
  const selection = isLeafType(getNamedType(field.type)) ? '' : '{ __typename }';
  const query = `${kind} ${list(given.map(({ name, type }) => `$${name}: ${type}`))} { ${field.name}${list(given.map(({ name }) => `${name}: $${name}`))} ${selection} }`;
  if (kind !== 'subscription') {
    const overSocket =
      kind === 'query' &&
      (await socketOf(caller).iterate({ query, variables }).next()).value.errors?.[0]?.extensions.code;
    const { code = 'none' } = await caller.send(query, variables);
    if (kind === 'query') expect(overSocket ?? 'none').toBe(code);
    return code;
  }
  const { ended } = await caller.subscribeAndWait(query, variables);
  return (await Promise.race([ended, undefined]))?.[0]?.extensions.code ?? 'none';
}

const roots = Object.entries({
  query: schema.getQueryType(),
  mutation: schema.getMutationType(),
  subscription: schema.getSubscriptionType(),
});

test.each(roots)(
  'every %s has a stated rule, and keeps it for each kind of caller and each scope',
  { timeout: 300_000 },
  async (kind, type) => {
    const server = await startWithCallers();
    const { url } = await startSite();
    const shared = await stock(server);
    for (const field of Object.values(type?.getFields() ?? {})) {
      const rule = ruleOf(field.name);
      const own = kind === 'mutation' && rule?.startsWith('owner') ? await stock(server) : shared;
      const variables = argumentsFor(field, field.name === 'deleteAccount' ? await stock(server) : own, url);
      const seen = await outcomes(server, own, (caller) => codeOf(caller, kind, field, variables));
      expect.soft({ [field.name]: seen }).toEqual({ [field.name]: rule ? expectedOutcomes(rule) : 'a stated rule' });
    }
  },
);

test('every HTTP route has a stated rule, and keeps it for each kind of caller and each scope', async () => {
  const server = await startWithCallers({ JOB_PAGE_URL: 'https://board.example/jobs/{id}' });
  const own = await stock(server);
  const unstated = ROUTES.filter(
    (route) => !ROUTE_RULES.some(([method, path]) => method === route.method && route.path.test(path)),
  );
  expect(unstated).toEqual([]);
  for (const [method, template, rule] of ROUTE_RULES) {
    const path = template.replace('{repository}', own.repository).replace('{account}', own.account);
    const body = method === 'PUT' || method === 'POST' ? 'title\nCook\n' : undefined;
    const seen = await outcomes(server, own, async (caller) => {
      const text = await (await caller.fetch(path, { method, body })).text();
      return /^\{"error":\{"code":"(\w+)"/.exec(text)?.[1] ?? 'none';
    });
    expect({ method, template, seen }).toEqual({ method, template, seen: expectedOutcomes(rule) });
  }
});

/** A posting's fields that are null for those who may not see them. */
const OWNERS_FIELDS = [
  'account',
  'externalId',
  'applyClicks',
  'editedFields',
  'feed',
  'isListedByFeed',
  'isParted',
  'twins',
  'submission',
];

/** The fields of a type that give `caller` something, when each is asked for on its own. */
async function readableFields(caller: Client, typeName: string, wrap: (selection: string) => string) {
  const readable = [];
  for (const { name, type } of Object.values((schema.getType(typeName) as GraphQLObjectType).getFields())) {
    const { data, errors } = await caller.send(wrap(isLeafType(getNamedType(type)) ? name : `${name} { __typename }`));
    const [parent] = Object.values<Record<string, unknown>>(data ?? {});
    if (!errors && !(parent[name] === null && OWNERS_FIELDS.includes(name))) readable.push(name);
  }
  return readable.sort().join(' ');
}

test('below the public fields, and behind a gate, only the stated fields can be read', async () => {
  const server = await startApp();
  const { admin, visitor } = server;
  const { account, job, removed, owner } = await stock(server);
  const stranger = await admin.asAccount(await admin.createAccount('Stranger'));
  const narrow = await admin.asAccount(account, ['SUBMIT', 'FILES', 'ERASE', 'TOKENS']);
  const narrowStaff = await admin.asStaff(['SUBMIT', 'FILES', 'ERASE', 'TOKENS', 'ACCOUNTS', 'SYSTEM']);
  for (const caller of [visitor, stranger, narrow, narrowStaff]) {
    expect(await readableFields(caller, 'JobPosting', (field) => `{ job(id: "${job}") { ${field} } }`)).toBe(
      'accountId applyUrl company companyLogoUrl companyUrl createdAt description employmentType expiresAt featuredUntil id isFeatured isFolded jsonLd lastProvenOpenAt location metadata missingForGoogle originType pageUrl places postedAt proof publicationState salaryCurrency salaryMax salaryMin salaryPeriod similar sourceLastCheckedAt sourceLastStatus sourceUrl tags title updatedAt workplaceType',
    );
  }
  expect(await readableFields(visitor, 'JobRemoval', (field) => `{ jobRemoval(id: "${removed}") { ${field} } }`)).toBe(
    'jobId reason removedAt',
  );
  expect(
    await readableFields(
      visitor,
      'JobReport',
      (field) => `mutation { reportJob(input: { jobId: "${job}", reason: SPAM }) { ${field} } }`,
    ),
  ).toBe('accountId createdAt handledAt id jobId message reason');
  expect(
    await readableFields(
      await admin.asStaff(['SIGN_UP']),
      'Account',
      (field) => `mutation { createAccount(input: { name: "A" }) { ${field} } }`,
    ),
  ).toBe('createdAt gates id name');
  await admin.run(ops.SuspendDocument, { accountId: account });
  expect(await readableFields(owner, 'Account', (field) => `{ account(id: "${account}") { ${field} } }`)).toBe(
    'createdAt gates id name',
  );
});

test('lists that name no account show an account’s token only its own rows', async () => {
  const server = await startApp();
  await stock(server);
  const { account, owner } = await stock(server);
  const lists = await owner.run(
    '{ removalLog { nodes { accountId } } imports { nodes { accountId } } purges { nodes { accountId } } events { nodes { accountId } } lanes { finished { accountId } } auditLog { nodes { accountId } } }',
  );
  expect(new Set(JSON.stringify(lists).match(/[\da-f-]{36}/g))).toEqual(new Set([account]));
});

/** The types to which a staff token with this scope finds a way, from any root field and through any relations. */
function typesReachedWith(scope: Scope) {
  const actor = { kind: 'staff', tokenId: '', name: '', scopes: withIncluded([scope]), expiresAt: null } as const;
  // The test above shows that these are null to a caller without the scope.
  const closed = [...refusedFields(schema, actor), ...OWNERS_FIELDS.map((field) => `JobPosting.${field}`)];
  const reached = new Set(roots.flatMap(([, type]) => type ?? []));
  for (const parent of reached) {
    for (const { name, type } of Object.values(parent.getFields())) {
      if (closed.includes(`${parent.name}.${name}`)) continue;
      const named = getNamedType(type);
      for (const child of isAbstractType(named) ? schema.getPossibleTypes(named) : [named])
        if (isObjectType(child)) reached.add(child);
    }
  }
  return [...reached].map(({ name }) => name);
}

test.each(
  Object.entries({
    File: 'FILES',
    Repository: 'READ FILES ERASE ACCOUNTS',
    AccountTokenConnection: 'TOKENS',
    Feed: 'READ SOURCES',
    WebhookEndpoint: 'SYSTEM',
    Event: 'READ SYSTEM',
    AuditEntry: 'READ',
    RemovalLogEntry: 'READ POSTINGS MODERATE SOURCES',
  }),
)('no chain of relations leads to a %s without one of %s', (type, scopes) => {
  expect(SCOPES.filter((scope) => typesReachedWith(scope).includes(type)).join(' ')).toBe(scopes);
});
