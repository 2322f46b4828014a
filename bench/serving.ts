import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { EMPLOYMENT_TYPES, WORKPLACE_TYPES } from '../src/db/enums.ts';
import { runSql } from '../test/support/postgres.ts';
import { type Board, pick, seedBoard, withServices, words } from './board.ts';
import {
  type Bench,
  msOf,
  PROVIDERS,
  type Provider,
  percentile,
  report,
  type Server,
  type Settings,
} from './harness.ts';

const CONNECTIONS = 64;
const WRITE_GAP_MS = 100;
const CARD = 'title company location postedAt';
const PAGE_INFO = 'pageInfo { hasNextPage endCursor }';

const OURS = {
  job: `query ($id: ID!) { job(id: $id) { id ${CARD} description } }`,
  jobs: `query ($filter: JobFilter!, $after: String) {
    jobs(filter: $filter, first: 20, after: $after) { nodes { id ${CARD} } ${PAGE_INFO} } }`,
  edit: 'mutation ($id: ID!, $input: UpdateJobInput!) { updateJob(id: $id, input: $input) { id } }',
};
const POSTGRAPHILE = {
  job: `query ($id: String!) { job: jobPostingByRowId(rowId: $id) { id: rowId ${CARD} description } }`,
  jobs: `query ($filter: JobPostingCondition!, $after: Cursor) {
    jobs: allJobPostings(condition: $filter, orderBy: [POSTED_AT_DESC, SEQ_DESC], first: 20, after: $after) {
      nodes { id: rowId ${CARD} } ${PAGE_INFO} } }`,
  edit: `mutation ($id: String!, $input: JobPostingPatch!) {
    updateJobPostingByRowId(input: { rowId: $id, jobPostingPatch: $input }) { clientMutationId } }`,
};

/** The console's heaviest queries. */
const CONSOLE_QUERIES = {
  overview: `{ overview { postingCount accountCount lockedAccountCount openReportCount storage { usedBytes files }
    removals(hours: 720) { hour reason count } failedPurges { id } } }`,
  accounts: '{ accounts(first: 25) { nodes { name postingCount usedBytes gates { heldBy } } } }',
  sites: '{ sourceSites(first: 25) { nodes { site postingCount } } }',
};

interface Contender {
  server: Server;
  queries: typeof OURS;
  board: Board;
}

export async function serving(bench: Bench): Promise<void> {
  const sites = await bench.serve(['bench/sites.ts'], { SITES: '200', LATENCY_MS: '0' });
  const urls: string[] = await sites.send('GET', '/sites');
  const contenders: Record<string, Contender> = {};
  const nameOf = (provider: Provider, scale: number): string =>
    `StillOpen, ${provider}${scale > 1 ? ', 10× the postings' : ''}`;

  const wanted = (bench.options.large ? [1, 10] : [1]).flatMap((scale) =>
    PROVIDERS.map((provider) => ({ scale, provider })),
  );
  const installs: Record<string, [Settings, Board]> = {};
  // One at a time: SQLite blocks this process while it writes, and PostgreSQL ends a transaction that is kept waiting.
  for (const { scale, provider } of wanted) {
    const settings = await bench.install(provider);
    const sourceUrlOf = (index: number): string | null => (index % 2 ? `${pick(urls)}/jobs/${index}` : null);
    const shape = { postings: scale * bench.options.postings, accounts: 50, sourceUrlOf };
    installs[nameOf(provider, scale)] = [
      settings,
      await withServices(settings, (services) => seedBoard(services, shape)),
    ];
  }
  for (const [name, [settings, board]] of Object.entries(installs))
    contenders[name] = { server: await bench.stillOpen(settings), queries: OURS, board };
  const main = nameOf('PostgreSQL', 1);
  const [{ DATABASE_URL }, board] = installs[main];
  // The peers list by SQL, and StillOpen has no use for this index.
  await runSql(DATABASE_URL, 'CREATE INDEX ON "JobPosting" ("postedAt", "seq")');
  const peer = (name: string): Promise<Server> =>
    bench.serve([`bench/peers/${name}.ts`], {
      DATABASE_URL,
      NODE_ENV: 'production',
      GRAPHILE_ENV: 'production',
      TZ: 'UTC',
    });
  contenders.PostGraphile = { server: await peer('postgraphile'), queries: POSTGRAPHILE, board };
  contenders.Mercurius = { server: await peer('mercurius'), queries: OURS, board };
  await checkAgreement([contenders[main], contenders.PostGraphile, contenders.Mercurius]);

  const others = Object.keys(installs).filter((name) => name !== main);
  const ratios = [[main, 'PostGraphile'], [main, 'Mercurius'], ...others.map((name) => [name, main])] as [
    string,
    string,
  ][];
  report('job(id), requests a second', await race(bench, contenders, byIdRequests, '"description":"<p>'), ratios);
  // The first is what visitors ask for. The second is mostly pages that the server has not kept.
  for (const pages of [10, Math.floor(bench.options.postings / 1250)]) {
    const rates = await race(bench, contenders, (contender) => pageRequests(contender, pages), '"hasNextPage":true');
    report(`jobs(first: 20), over ${pages} pages of each of 65 filters, requests a second`, rates, ratios);
  }
  for (const name of Object.keys(installs)) report(`Console, ms: ${name}`, await consoleReads(contenders[name].server));
}

function filtersOf({ accountIds }: Board): object[] {
  const kinds = WORKPLACE_TYPES.flatMap((workplaceType) => [
    { workplaceType },
    ...EMPLOYMENT_TYPES.slice(0, 4).map((employmentType) => ({ workplaceType, employmentType })),
  ]);
  return [...kinds, ...accountIds.map((accountId) => ({ accountId }))];
}

async function byIdRequests({ queries, board }: Contender): Promise<object[]> {
  return Array.from({ length: 300_000 }, () => pick(board.ids)).map((id) => ({
    query: queries.job,
    variables: { id },
  }));
}

async function pageRequests({ server, queries, board }: Contender, pages: number): Promise<object[]> {
  const requests: object[] = [];
  const walk = async (filter: object): Promise<void> => {
    for (let page = 0, after = null; page < pages; page++) {
      requests.push({ query: queries.jobs, variables: { filter, after } });
      after = (await server.graphql(queries.jobs, { filter, after })).jobs.pageInfo.endCursor;
    }
  };
  await Promise.all(filtersOf(board).map(walk));
  return requests;
}

/** Servers on the same rows must give the same postings and pages. They spell dates differently. */
async function checkAgreement(contenders: Contender[]): Promise<void> {
  const [{ board }] = contenders;
  const ids = Array.from({ length: 50 }, () => pick(board.ids));
  const [ours, ...theirs] = await Promise.all(
    contenders.map(async ({ server, queries }) => {
      const postings = [];
      for (const id of ids) postings.push((await server.graphql(queries.job, { id })).job);
      for (const filter of filtersOf(board)) {
        const { nodes, pageInfo } = (await server.graphql(queries.jobs, { filter })).jobs;
        postings.push(
          ...nodes,
          ...(await server.graphql(queries.jobs, { filter, after: pageInfo.endCursor })).jobs.nodes,
        );
      }
      return postings.map((posting) => ({ ...posting, postedAt: posting.postedAt.slice(0, 19) }));
    }),
  );
  for (const postings of theirs) assert.deepEqual(postings, ours);
}

async function race(
  bench: Bench,
  contenders: Record<string, Contender>,
  requestsOf: (contender: Contender) => Promise<object[]>,
  expected: string,
): Promise<Record<string, number>> {
  const runs: Record<string, () => Promise<number>> = {};
  let seed = 0;
  for (const [name, contender] of Object.entries(contenders)) {
    const file = join(bench.directory(), 'requests');
    writeFileSync(file, (await requestsOf(contender)).map((request) => JSON.stringify(request)).join('\n'));
    runs[name] = () => load(contender, bench.options.seconds, [file, expected, `${++seed}`]);
    // To warm up.
    await runs[name]();
  }
  return bench.alternate(runs);
}

/** Requests a second under wrk, while postings are edited. Each edit must be served at once. */
async function load({ server, queries, board }: Contender, seconds: number, scriptArgs: string[]): Promise<number> {
  const args = [
    '-t1',
    `-c${CONNECTIONS}`,
    `-d${seconds}s`,
    '--timeout',
    '10s',
    '-s',
    'bench/load.lua',
    server.url,
    '--',
    ...scriptArgs,
  ];
  const wrk = promisify(execFile)('wrk', args);
  const edit = async (): Promise<void> => {
    const [id, company] = [pick(board.ids), words(2)];
    // Every other edit moves its posting to the top, which changes the lists as a deletion and a new posting would.
    const moved = edits.length % 2 ? { postedAt: new Date().toISOString() } : {};
    await server.graphql(queries.edit, { id, input: { company, ...moved } });
    assert.equal((await server.graphql(queries.job, { id })).job.company, company);
  };
  const edits: Promise<void>[] = [];
  while (!(await Promise.race([wrk, sleep(WRITE_GAP_MS)]))) edits.push(edit());
  await Promise.all(edits);
  const { rate, failed } = JSON.parse((await wrk).stdout.split('\n').at(-1) ?? '');
  assert.equal(failed, 0, 'Some replies were wrong');
  return rate;
}

async function consoleReads(server: Server): Promise<Record<string, number>> {
  const figures: Record<string, number> = {};
  for (const [name, query] of Object.entries(CONSOLE_QUERIES)) {
    const times = [];
    for (let index = 0; index < 5; index++) times.push(await msOf(() => server.graphql(query)));
    figures[`${name}, median`] = percentile(times, 50);
  }
  return figures;
}
