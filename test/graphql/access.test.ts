import { type GraphQLField, type GraphQLObjectType, getNamedType, isLeafType, isNonNullType } from 'graphql';
import { expect, test } from 'vitest';
import { schema } from '../../src/graphql/schema.ts';
import { ROUTES } from '../../src/http/router.ts';
import { startApp } from '../support/app.ts';
import type { Client } from '../support/client.ts';
import * as ops from '../support/generated/graphql.ts';
import { startSite } from '../support/sites.ts';

const [OK, UNAUTHENTICATED, FORBIDDEN, LOCKED] = ['allowed', 'UNAUTHENTICATED', 'FORBIDDEN', 'ACCOUNT_LOCKED'];

/** What nobody, another account, the owner behind a gate, the owner and the admin each get. */
const RULES = {
  anyone: [OK, OK, OK, OK, OK],
  anyToken: [UNAUTHENTICATED, OK, OK, OK, OK],
  anyUnlockedToken: [UNAUTHENTICATED, OK, LOCKED, OK, OK],
  ownerEvenLocked: [UNAUTHENTICATED, FORBIDDEN, OK, OK, OK],
  owner: [UNAUTHENTICATED, FORBIDDEN, LOCKED, OK, OK],
  admin: [UNAUTHENTICATED, FORBIDDEN, FORBIDDEN, FORBIDDEN, OK],
};
type Rule = keyof typeof RULES;

const FIELDS: Record<Rule, string> = {
  anyone: 'job jobs jobRemoval reportJob',
  anyToken: 'viewer lanes laneProgress activity',
  anyUnlockedToken: 'latestEventCursor',
  ownerEvenLocked: 'account purgeStatus purges gcStatus jobProgress',
  owner: `createJob updateJob handBackJobFields setJobParted deleteJob relistJob removalLog jobDeleted events createToken revokeToken repository
    createRepository setRepositoryPublic deleteRepository restoreRepository eraseFiles purgePreview purgeAccount runGc
    cancelQueueJob storedJob storedJobs import imports undoImport auditLog submissions submissionCount
    createUploadLink createDownloadLink createAccountExportLink createSubjectExportLink subjectFiles setFileSubject
    eraseSubject erasures setRepositoryRetention
    discardJobEdit deleteJobs tagJobs relistJobs`,
  admin: `accounts createAccount suspendAccount liftSuspension deleteAccount staffTokens createStaffToken signUp overview reports markReportHandled
    scheduledJobs runScheduledJob checkSource recheckJob sourceSite sourceSites removalsPausedAt pauseRemovals
    resumeRemovals releaseBrake feed feeds addFeed addFeeds updateFeed syncFeed removeFeed webhookEndpoint webhookEndpoints
    webhookDeliveries createWebhookEndpoint updateWebhookEndpoint deleteWebhookEndpoint rotateWebhookSecret
    replayWebhookDelivery replayFailedWebhookDeliveries reopenReport approveJob approveJobs rejectJob rejectJobs
    defaultRules setDefaultRules setAccountRules`,
};

const ROUTE_RULES: [method: string, path: string, rule: Rule][] = [
  ['GET', '/repositories/{repository}/files/cv', 'owner'],
  ['PUT', '/repositories/{repository}/files/cv', 'owner'],
  ['DELETE', '/repositories/{repository}/files/cv', 'owner'],
  ['POST', '/accounts/{account}/imports', 'owner'],
  ['GET', '/accounts/{account}/export', 'owner'],
  ['GET', '/subjects/jane/export', 'anyUnlockedToken'],
  ['POST', '/erasures', 'admin'],
  ['GET', '/links/secret', 'anyone'],
  ['PUT', '/links/secret', 'anyone'],
  ['POST', '/links/secret', 'anyone'],
  ['GET', '/metrics', 'admin'],
  ...[
    '/healthz',
    '/readyz',
    '/sitemap.xml',
    '/sitemap-1.xml',
    '/jobs.xml',
    '/console',
    '/console/accounts',
    '/console/assets/a.js',
    '/',
  ].map((path): [string, string, Rule] => ['GET', path, 'anyone']),
];

type Server = Awaited<ReturnType<typeof startApp>>;

async function stock({ admin, visitor }: Server) {
  const account = await admin.createAccount();
  const purge = (await admin.purge(account)).id;
  const { secret } = (await admin.run(ops.CreateTokenDocument, { accountId: account })).createToken;
  const token = (await admin.run(ops.CreateTokenDocument, { accountId: account })).createToken.token.id;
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
  };
}
type Stock = Awaited<ReturnType<typeof stock>>;

async function outcomes(
  { admin, visitor }: Server,
  stranger: Client,
  { account, owner }: Stock,
  call: (caller: Client) => Promise<unknown>,
) {
  const outcomeFor = async (caller: Client) => {
    const code = await call(caller);
    expect(code).not.toMatch(/INTERNAL|GRAPHQL/);
    return [UNAUTHENTICATED, FORBIDDEN, LOCKED].find((refusal) => refusal === code) ?? OK;
  };
  const outsiders = [await outcomeFor(visitor), await outcomeFor(stranger)];
  await admin.run(ops.SuspendDocument, { accountId: account });
  const locked = await outcomeFor(owner);
  await admin.run(ops.LiftSuspensionDocument, { accountId: account });
  return [...outsiders, locked, await outcomeFor(owner), await outcomeFor(admin)];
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
    scopes: ['READ'],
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
    }[name] ?? {};
  const needed = args.filter(
    (arg) => arg.name === 'accountId' || (isNonNullType(arg.type) && arg.defaultValue === undefined),
  );
  return { ...Object.fromEntries(needed.map((arg) => [arg.name, values[arg.name]])), ...aiming };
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
    const overSocket = kind === 'query' && (await caller.subscribe(query, variables).ended)?.[0]?.extensions.code;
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
  'every %s has a stated rule, and keeps it for each kind of caller',
  { timeout: 300_000 },
  async (kind, type) => {
    const server = await startApp();
    const { url } = await startSite();
    const stranger = await server.admin.asAccount(await server.admin.createAccount('Stranger'));
    const shared = await stock(server);
    for (const field of Object.values(type?.getFields() ?? {})) {
      const rule = (Object.keys(FIELDS) as Rule[]).find((rule) => FIELDS[rule].split(/\s+/).includes(field.name));
      const own = kind === 'mutation' && rule === 'owner' ? await stock(server) : shared;
      const variables = argumentsFor(field, field.name === 'deleteAccount' ? await stock(server) : own, url);
      const seen = await outcomes(server, stranger, own, (caller) => codeOf(caller, kind, field, variables));
      expect({ [field.name]: seen }).toEqual({ [field.name]: rule ? RULES[rule] : 'a stated rule' });
    }
  },
);

test('every HTTP route has a stated rule, and keeps it for each kind of caller', async () => {
  const server = await startApp({ JOB_PAGE_URL: 'https://board.example/jobs/{id}' });
  const stranger = await server.admin.asAccount(await server.admin.createAccount('Stranger'));
  const own = await stock(server);
  const unstated = ROUTES.filter(
    (route) => !ROUTE_RULES.some(([method, path]) => method === route.method && route.path.test(path)),
  );
  expect(unstated).toEqual([]);
  for (const [method, template, rule] of ROUTE_RULES) {
    const path = template.replace('{repository}', own.repository).replace('{account}', own.account);
    const body = method === 'PUT' || method === 'POST' ? 'title\nCook\n' : undefined;
    const seen = await outcomes(server, stranger, own, async (caller) => {
      const text = await (await caller.fetch(path, { method, body })).text();
      return /^\{"error":\{"code":"(\w+)"/.exec(text)?.[1] ?? 'none';
    });
    expect({ method, template, seen }).toEqual({ method, template, seen: RULES[rule] });
  }
});

/** A posting's fields that are null for those who may not see them. */
const OWNERS_FIELDS = [
  'account',
  'externalId',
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
  for (const caller of [visitor, stranger]) {
    expect(await readableFields(caller, 'JobPosting', (field) => `{ job(id: "${job}") { ${field} } }`)).toBe(
      'accountId applyUrl company createdAt description employmentType expiresAt id isFolded jsonLd lastProvenOpenAt location metadata missingForGoogle originType pageUrl places postedAt proof publicationState salaryCurrency salaryMax salaryMin salaryPeriod sourceLastCheckedAt sourceLastStatus sourceUrl tags title updatedAt workplaceType',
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
    '{ removalLog { nodes { accountId } } imports { nodes { accountId } } purges { nodes { accountId } } events { nodes { accountId } } lanes { finished { accountId } } }',
  );
  expect(new Set(JSON.stringify(lists).match(/[\da-f-]{36}/g))).toEqual(new Set([account]));
});
