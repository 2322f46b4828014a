import { describe, expect, test } from 'vitest';
import { MINUTE, SECOND } from '../../src/clock.ts';
import { acceptsGzip, MAX_AGE_SECONDS } from '../../src/publishing/caching.ts';
import { startApp } from '../support/app.ts';
import { startSite } from '../support/sites.ts';

const byGet = (query: string) => `/graphql?${new URLSearchParams({ query })}`;
const maxAgeOf = ({ headers }: Response) =>
  Number(/^public, max-age=(\d+), must-revalidate$/.exec(headers.get('cache-control') ?? '')?.[1]);

async function setUp() {
  const server = await startApp({ JOB_PAGE_URL: 'https://board.example/jobs/{id}' });
  return { ...server, accountId: await server.admin.createAccount() };
}

describe.each([
  ['a query', byGet('{ jobs { nodes { id description } } }')],
  ['the sitemap', '/sitemap.xml'],
  ['the XML feed', '/jobs.xml'],
  ['RSS', '/jobs.rss'],
])('%s', (_name, path) => {
  test('is compressed, revalidated, kept no longer than its postings are sure, and not kept for a token', async () => {
    const { app, admin, visitor, accountId, clock } = await setUp();
    const { id } = await admin.createJob(accountId, { description: 'Bread. '.repeat(300) });
    const first = await visitor.fetch(path);
    expect(await first.text()).toContain(id);
    expect(first.headers.get('content-encoding')).toBe('gzip');
    expect(first.headers.get('access-control-allow-origin')).toBe('*');
    expect(first.headers.get('vary')).toContain('Accept-Encoding, Authorization');
    expect(maxAgeOf(first)).toBeGreaterThan(MAX_AGE_SECONDS - 10);
    const plain = await visitor.fetch(path, { headers: { 'accept-encoding': 'identity' } });
    expect([plain.headers.get('content-encoding'), await plain.text()]).toEqual([null, expect.stringContaining(id)]);
    expect((await admin.fetch(path)).headers.get('cache-control')).toBe('no-store');

    const again = () => visitor.fetch(path, { headers: { 'if-none-match': first.headers.get('etag') ?? '' } });
    clock.advance(MINUTE);
    const unchanged = await again();
    expect([unchanged.status, maxAgeOf(unchanged) > 0]).toEqual([304, true]);

    const expiresAt = new Date(clock.now().getTime() + 30 * SECOND).toISOString();
    await admin.createJob(accountId, { expiresAt });
    const closing = await again();
    expect(closing.status).toBe(200);
    expect(maxAgeOf(closing)).toBeLessThan(30);
    expect(maxAgeOf(closing)).toBeGreaterThan(0);

    clock.advance(MINUTE);
    await admin.createAggregated(accountId, `${(await startSite()).url}/job`);
    await visitor.jobs();
    expect(maxAgeOf(await again())).toBeGreaterThan(30);
    clock.advance(60 * MINUTE - 20 * SECOND);
    expect(maxAgeOf(await again())).toBeLessThan(20);

    clock.advance(MINUTE);
    await visitor.jobs();
    app.registerValidator('own', { validate: (posting) => posting });
    await admin.createJob(accountId, { originType: 'own' });
    expect(maxAgeOf(await again())).toBe(0);
  });
});

test('a posting shortens the life of a reply through whichever field it comes', async () => {
  const { admin, visitor, accountId } = await setUp();
  const lasting = await admin.createJob(accountId);
  const { id } = await admin.createJob(accountId, { expiresAt: new Date(Date.now() + 30 * SECOND).toISOString() });
  const fields = [
    `job(id: "${id}") { id }`,
    `node(id: "${id}") { id }`,
    'jobs { edges { node { id } } }',
    `job(id: "${lasting.id}") { similar { id } }`,
  ];
  for (const field of fields)
    for (let round = 0; round < 3; round++)
      expect(maxAgeOf(await visitor.fetch(byGet(`{ ${field} }`)))).toBeLessThan(30);
});

test('no cache may keep an error, a hidden ad or any other reply to a token', async () => {
  const { admin, visitor, accountId } = await setUp();
  const owner = await admin.asAccount(accountId);
  const { id } = await owner.createJob(accountId, { title: 'Secret plans', isDraft: true });
  const query = `{ job(id: "${id}") { title } }`;
  const post = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify({ query }) };
  const hidden = await owner.fetch(byGet(query));
  expect(await hidden.text()).toContain('Secret plans');
  const replies = [
    hidden,
    await visitor.as('revoked').fetch(byGet(query)),
    await visitor.fetch(byGet('{ accounts { nodes { id } } }')),
    await visitor.fetch(byGet('{ nonsense }')),
    await visitor.fetch('/graphql?extensions={"persistedQuery":{"version":1,"sha256Hash":"unknown"}}'),
  ];
  for (let round = 0; round < 3; round++) replies.push(await owner.fetch('/graphql', post));
  for (const { headers } of replies)
    expect([headers.get('cache-control'), headers.get('etag')]).toEqual(['no-store', null]);
  expect(await (await visitor.fetch(byGet(query))).json()).toEqual({ data: { job: null } });
});

test('gzip is sent only to a client that takes it', () => {
  const offers = ['gzip', 'br, GZIP;q=0.5', 'gzip;q=0', 'gzip; q=0.0, br', 'br', undefined];
  expect(offers.map(acceptsGzip)).toEqual([true, true, false, false, false, false]);
});

test('the front page leads to the console and GraphiQL', async () => {
  const page = await (await (await startApp()).visitor.fetch('/')).text();
  expect([...page.matchAll(/href="(.*?)"/g)].map(([, path]) => path)).toEqual(['/console', '/graphql']);
});
