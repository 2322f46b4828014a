import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { awaitPurge, requestPurge } from './purges.ts';
import type { Random } from './random.ts';
import type { Server } from './server.ts';
import { createAccount } from './tenant.ts';
import { eventually } from './waiting.ts';
import type { World } from './world.ts';

const LONG_POSTINGS = 60;
const SILENT_CLIENTS = 54;
const FLOOD = { clients: 150, ms: 4000 };
const TAKEN_DOWN = 400;
const FILTERED = 'query ($f: JobFilter) { jobs(filter: $f) { nodes { id } } }';
const LONG_PAGE =
  '{ jobs(first: 100, filter: { accountId: "ACCOUNT" }) { nodes { description jsonLd a: metadata b: metadata } } }';
const CLEAR_REFUSAL = /"code":"(BAD_USER_INPUT|PAYLOAD_TOO_LARGE|OVERLOADED)"/;

/** A tenant stores the largest postings and sends the worst files, while visitors ask for as much as they can. */
export async function abuse(world: World, random: Random): Promise<void> {
  const { api, install, findings } = world;
  const server = random.pick(install.servers) as Server;
  const accountId = await createAccount(world, 'Abuser');
  const rows = Array.from({ length: LONG_POSTINGS }, (_, row) => `${row},Long ${row},${'long '.repeat(39_000)}\n`);
  await api.insist(() => api.http('POST', `/accounts/${accountId}/imports`, `id,title,description\n${rows.join('')}`));

  const send = async (what: string, path: string, init: RequestInit): Promise<void> => {
    const response = await fetch(`${server.url}${path}`, { method: 'POST', ...init }).catch(() => undefined);
    // A refusal can come, and the connection be closed, while a large body is still being sent.
    const text = (await response?.text().catch(() => '')) ?? '';
    if (response) findings.count(`abusive requests answered ${response.status}`);
    const isBounded = text.length < 9e6 && (!response || response.ok || CLEAR_REFUSAL.test(text));
    findings.check(
      'withstands',
      isBounded,
      `${what} gave ${response?.status}, ${text.length} bytes: ${text.slice(0, 200)}`,
    );
  };
  const ask = (what: string, query: string, variables?: object): Promise<void> =>
    send(what, '/graphql', {
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ query, variables }),
    });
  const upload = (what: string, body: string): Promise<void> =>
    send(what, `/accounts/${accountId}/imports`, {
      headers: { authorization: `Bearer ${install.adminToken}` },
      body: gzipSync(body),
    });
  const longPage = LONG_PAGE.replace('ACCOUNT', accountId);

  const silent = Array.from({ length: SILENT_CLIENTS }, () => {
    const socket = connect(Number(new URL(server.url).port), '127.0.0.1').on('error', () => {});
    socket.write(`GET /graphql?${new URLSearchParams({ query: longPage })} HTTP/1.1\r\nHost: soak\r\n\r\n`);
    return socket;
  });
  for (let run = 0; run < 2; run++) await ask('a plain filter', FILTERED, { f: {} });
  const unknownKeys = Object.fromEntries(Array.from({ length: 140_000 }, (_, key) => [`k${key}`, 1]));
  const floodEnd = Date.now() + FLOOD.ms;
  const flood = async (client: number): Promise<void> => {
    while (Date.now() < floodEnd)
      await ask('a flood', `{ c${client}: jobs(filter: { text: "long" }) { nodes { title } } }`);
  };
  await Promise.all([
    ask('bad variables', FILTERED, { f: { tags: Array(100_000).fill(1) } }),
    ask('unknown keys', `${FILTERED} # new`, { f: unknownKeys }),
    ...Array.from({ length: 5 }, () => ask('long postings', longPage)),
    ...Array.from({ length: 2 }, () =>
      upload('a job with millions of children', `<source><job>${'<a/>'.repeat(2e6)}</job></source>`),
    ),
    upload('a row of commas', `title,company\n${','.repeat(7e6)}`),
    ...Array.from({ length: FLOOD.clients }, (_, client) => flood(client)),
    sleep(FLOOD.ms / 2).then(async () =>
      findings.check('withstands', await server.isReady(), 'it was not ready in a flood'),
    ),
  ]);
  for (const socket of silent) socket.destroy();
  await awaitPurge(world, accountId, (await requestPurge(world, accountId)).id);
}

/** Kills the server while it takes an account's postings down. */
export async function killInTakeDown(world: World, random: Random): Promise<void> {
  const { api, install, findings } = world;
  const accountId = await createAccount(world, 'Spammer');
  const rows = Array.from({ length: TAKEN_DOWN }, (_, row) => `${row},Spam ${row}\n`);
  await api.insist(() => api.http('POST', `/accounts/${accountId}/imports`, `id,title\n${rows.join('')}`));
  const account = (): Promise<{ postingCount: number; gates: object[] }> =>
    api.ask('query ($accountId: ID!) { account(id: $accountId) { postingCount gates { heldBy } } }', { accountId });

  const suspending = api.graphql(
    'mutation ($accountId: ID!) { suspendAccount(accountId: $accountId, reason: "Spam", takeDownPostings: true) { id } }',
    { accountId },
  );
  await eventually(async () => (await account()).gates.length > 0);
  await sleep(random.between(0, 20));
  await Promise.all(install.servers.map((server) => server.stop('SIGKILL')));
  await suspending;
  await Promise.all(install.servers.map((server) => server.start()));
  // In a cluster the first tick after a start can be skipped, as one that another server has just had.
  await api.ask('mutation { runScheduledJob(name: "finish-bulk-changes") { name } }');
  const isDone = await eventually(async () => (await account()).postingCount === 0);
  findings.check('bulkEnds', Boolean(isDone), `account ${accountId} kept postings after its take-down`);
  await api.ask('mutation ($accountId: ID!) { liftSuspension(accountId: $accountId) { id } }', { accountId });
}
