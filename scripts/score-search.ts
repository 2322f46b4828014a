import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createApp } from '../src/app.ts';

// Imports feed files into a throw-away board, and scores the searches of searches.json on it. docs/search.md has the method.
//
//   npm run score:search -- [--set first|heldOut] FILE...

interface Job {
  id: string;
  title: string;
  location: string | null;
  workplaceType: string | null;
}

/** A posting is wanted if its title, and its location where one is given, match these patterns. */
interface Search {
  text: string;
  title: string;
  location?: string;
}

const TOP = 10;
const LEAST_WANTED = 3;
const JOBS = `query ($text: String, $after: String) { jobs(filter: { text: $text }, first: 100, after: $after) {
  nodes { id title location workplaceType } pageInfo { hasNextPage endCursor } } }`;

const options = { set: { type: 'string', default: 'heldOut' } } as const;
const { values, positionals } = parseArgs({ allowPositionals: true, options });
const searches: Search[] = JSON.parse(readFileSync(new URL('searches.json', import.meta.url), 'utf8'))[values.set];

const DATA_DIR = mkdtempSync(join(tmpdir(), 'stillopen-score-'));
const app = await createApp({ env: { DATA_DIR, PORT: '0', ADMIN_TOKEN: 'score', LOG_LEVEL: 'error' } });
const { url } = await app.start();

// biome-ignore lint/suspicious/noExplicitAny: the replies are of several shapes
async function post(path: string, body: string | Buffer<ArrayBuffer>, type = 'application/json'): Promise<any> {
  const headers = { authorization: 'Bearer score', 'content-type': type };
  return (await fetch(url + path, { method: 'POST', headers, body })).json();
}

async function allFor(text?: string): Promise<Job[]> {
  const found: Job[] = [];
  for (let page = { hasNextPage: true, endCursor: null }; page.hasNextPage; ) {
    const { data } = await post(
      '/graphql',
      JSON.stringify({ query: JOBS, variables: { text, after: page.endCursor } }),
    );
    found.push(...data.jobs.nodes);
    page = data.jobs.pageInfo;
  }
  return found;
}

function isWanted({ title, location = '' }: Search, job: Job): boolean {
  const where = `${job.location} ${job.workplaceType}`;
  return new RegExp(title, 'i').test(job.title) && new RegExp(location, 'i').test(where);
}

const percent = (share: number): string => `${Math.round(100 * share)}%`.padStart(5);

try {
  for (const file of positionals) {
    const { data } = await post(
      '/graphql',
      JSON.stringify({ query: 'mutation { createAccount(input: { name: "Files" }) { id } }' }),
    );
    // As direct postings with no closing date or status, so that none is removed and no source is asked.
    const path = `/accounts/${data.createAccount.id}/imports?origin=direct&column.expiresAt=&column.isOpen=&column.isClosed=`;
    const report = await post(path, readFileSync(file), 'application/octet-stream');
    console.log(file, report.created ?? report);
  }
  const board = await allFor();
  const scores: { recall: number; precision: number }[] = [];
  console.log(`\n${board.length} postings\nfound  top ${TOP}  wanted  matches`);
  for (const search of searches) {
    const wanted = board.filter((job) => isWanted(search, job)).length;
    if (wanted < LEAST_WANTED) continue;
    const hits = (await allFor(search.text)).map((job) => isWanted(search, job));
    const top = Math.min(TOP, wanted);
    const recall = hits.filter(Boolean).length / wanted;
    const precision = hits.slice(0, top).filter(Boolean).length / top;
    scores.push({ recall, precision });
    console.log(
      percent(recall),
      percent(precision),
      `${wanted}`.padStart(8),
      `${hits.length}`.padStart(8),
      search.text,
    );
  }
  const mean = (name: 'recall' | 'precision'): number =>
    scores.reduce((sum, score) => sum + score[name], 0) / scores.length;
  const poor = scores.filter(({ recall }) => recall < 0.25).length;
  console.log(
    percent(mean('recall')),
    percent(mean('precision')),
    ` mean of ${scores.length}; ${poor} found under a quarter`,
  );
} finally {
  await app.stop();
  rmSync(DATA_DIR, { recursive: true });
}
