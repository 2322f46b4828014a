import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as pause } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { IMPORTED_CSV, OWNER, SURVEY } from '../test/released/survey.ts';
import { createDatabase, postgresProgram, startPostgres } from '../test/support/postgres.ts';

// `record-release.ts CHECKOUT NAME` has the built program in CHECKOUT make a small install on each database, and keeps
// those, its migrations and its schema as the fixture NAME. test/released/ holds every later version to them.

const [checkout, name] = process.argv.slice(2);
if (!checkout || !name) throw new Error('Give a built checkout of the release, and a name such as format-2.');
const fixture = `test/released/fixtures/${name}`;
const TOKEN = 'admin-token-for-tests';

// Plays every job site, as a proxy.
const sites = createServer(({ url = '' }, response) => {
  if (url.endsWith('.csv')) response.end('id,title,url\n7,Welder,http://jobs.example/7\n');
  else response.writeHead(url.endsWith('/closed') ? 404 : 200, { 'content-type': 'text/html' }).end('<p>Welcome</p>');
});
await once(sites.listen(0, '127.0.0.1'), 'listening');

async function fill(url: string): Promise<object> {
  const send = (method: string, path: string, body: string, type = 'text/plain'): Promise<Response> =>
    fetch(`${url}${path}`, { method, body, headers: { authorization: `Bearer ${TOKEN}`, 'content-type': type } });
  // biome-ignore lint/suspicious/noExplicitAny: the schema is the release's
  const run = async (query: string): Promise<any> => {
    const reply = await (await send('POST', '/graphql', JSON.stringify({ query }), 'application/json')).json();
    if (reply.errors) throw new Error(JSON.stringify(reply.errors));
    return reply.data;
  };
  const make = async (field: string): Promise<string> => (await run(`mutation { it: ${field} { id } }`)).it.id;
  const account = (name: string): Promise<string> => make(`createAccount(input: { name: "${name}" })`);

  const [accountId, suspended, purged] = [await account(OWNER), await account('Oakmere'), await account('Ashdown')];
  const post = (fields: string): Promise<string> => make(`createJob(input: { accountId: "${accountId}", ${fields} })`);
  await post(`title: "Night nurse", company: "${OWNER}", location: "Zürich", workplaceType: ON_SITE, tags: ["nights"],
    employmentType: PART_TIME, salaryMin: 40.5, salaryMax: 55, salaryCurrency: "CHF", salaryPeriod: HOUR,
    description: "<p>Wards at ${OWNER} 東京</p>", applyUrl: "https://apply.example/1", expiresAt: "2099-12-31",
    metadata: { ward: 4 }, externalId: "n-1"`);
  const expiredId = await post('title: "Cook", expiresAt: "2020-01-01"');
  const checkedId = await post('title: "Driver", originType: "aggregated", sourceUrl: "http://jobs.example/open"');
  await post('title: "Clerk", originType: "aggregated", sourceUrl: "http://jobs.example/closed"');
  await send('POST', `/accounts/${accountId}/imports`, IMPORTED_CSV);
  const feedId = await make(
    `addFeed(input: { accountId: "${accountId}", url: "http://jobs.example/all.csv", isPaused: true })`,
  );
  await make(`syncFeed(id: "${feedId}")`);
  await run('{ jobs { nodes { id } } }');
  await make(`reportJob(input: { jobId: "${checkedId}", reason: SPAM, message: "Seen twice" })`);
  await make('pauseRemovals(site: "http://jobs.example")');

  const repository = (name: string): Promise<string> =>
    make(`createRepository(input: { accountId: "${accountId}", namespace: "hiring", name: "${name}" })`);
  const [repositoryId, tombstoneId] = [await repository('cvs'), await repository('old')];
  for (const id of [repositoryId, tombstoneId]) await send('PUT', `/repositories/${id}/files/cv.txt`, `A CV for ${id}`);
  await make(`deleteRepository(id: "${tombstoneId}")`);
  const { secret } = (await run(`mutation { it: createToken(accountId: "${accountId}") { secret } }`)).it;
  await make(`suspendAccount(accountId: "${suspended}", reason: "Unpaid")`);
  const purgeId = await make(`purgeAccount(accountId: "${purged}")`);
  while ((await run(`{ purgeStatus(id: "${purgeId}") { state } }`)).purgeStatus.state !== 'DONE') await pause(50);
  await run(
    'mutation { createWebhookEndpoint(input: { url: "http://hooks.example/", eventTypes: ["feed.failing"] }) { secret } }',
  );

  const ids = { accountId, expiredId, checkedId, repositoryId, tombstoneId };
  return { recordedAt: new Date(), ...ids, secret, survey: await run(SURVEY) };
}

async function record(provider: string, DATABASE_URL?: string): Promise<void> {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'stillopen-release-'));
  const OUTBOUND_PROXY = `http://127.0.0.1:${(sites.address() as AddressInfo).port}`;
  const env = { DATA_DIR, DATABASE_URL, OUTBOUND_PROXY, PORT: '0', ADMIN_TOKEN: TOKEN };
  const server = spawn(process.execPath, [`${checkout}/dist/cli.js`, 'serve'], { env });
  const url = await new Promise<string>((resolve) =>
    createInterface(server.stdout).on('line', (line) => JSON.parse(line).adminToken && resolve(JSON.parse(line).url)),
  );
  const facts = await fill(url).finally(() => server.kill() && once(server, 'exit'));

  const folder = `${fixture}/${provider}`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/facts.json`, `${JSON.stringify(facts, null, 1)}\n`);
  cpSync(join(DATA_DIR, 'accounts'), `${folder}/accounts`, { recursive: true });
  const database = DATABASE_URL
    ? execFileSync(postgresProgram('pg_dump'), ['--inserts', '--no-owner', DATABASE_URL], { encoding: 'utf8' })
        // Commands for psql, which a driver cannot run.
        .replace(/^\\.*$/gm, '')
    : readFileSync(join(DATA_DIR, 'stillopen.db'));
  writeFileSync(`${folder}/database.gz`, gzipSync(database));
  rmSync(DATA_DIR, { recursive: true });
}

const postgres = await startPostgres();
try {
  await record('sqlite');
  await record('postgresql', (await createDatabase(postgres.url)).url);
  cpSync(`${checkout}/schema.graphql`, `${fixture}/schema.gql`);
  const sums = execFileSync('sh', ['-c', 'sha256sum prisma/migrations/*/*/*.sql'], { cwd: checkout });
  writeFileSync(`${fixture}/migrations.sha256`, sums);
} finally {
  sites.close();
  await postgres.destroy();
}
