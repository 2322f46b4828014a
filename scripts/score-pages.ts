// Scores the page reader on saved pages. docs/pages.md describes the list and the figures.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { program } from 'commander';
import { loadConfig } from '../src/config.ts';
import { OutboundClient } from '../src/outbound/client.ts';
import type { PageFinding, PageFingerprint } from '../src/sources/pages/finding.ts';
import { PageReader } from '../src/sources/pages/page-reader.ts';

interface Row {
  repo: string;
  path: string;
  commitBefore: string;
  commit: string;
  truth: string;
  title: string;
}

interface Result extends Row {
  finding: PageFinding;
  wasShown: boolean;
}

program
  .argument('<list>', 'tab-separated: repo, path, commit_before, commit, truth, title')
  .argument('<repositories>', 'a directory that holds each git repository as owner/name, owner+name or owner+name/repo')
  .option('--all', 'print every page, not only the misses')
  .parse();
const [list, repositories] = program.args as [string, string];

function readRows(): Row[] {
  const [, ...lines] = readFileSync(list, 'utf8').split(/\r?\n/).filter(Boolean);
  return lines.map((line) => {
    const [repo = '', path = '', commitBefore = '', commit = '', truth = '', title = ''] = line.split('\t');
    return { repo, path, commitBefore, commit, truth, title };
  });
}

function fileAt(repo: string, commit: string, path: string): Buffer | undefined {
  const flat = repo.replace('/', '+');
  const directory = [repo, `${flat}/repo`, flat].map((name) => join(repositories, name)).find(existsSync);
  if (!directory) return undefined;
  try {
    const args = ['-C', directory, 'cat-file', 'blob', '--end-of-options', `${commit}:${path}`];
    return execFileSync('git', args, { maxBuffer: 64 * 1024 ** 2, stdio: ['ignore', 'pipe', 'ignore'] });
  } catch {
    return undefined;
  }
}

/** Plain HTTP is what lets the proxy below answer for every host. */
function withoutTls(file: Buffer): Buffer {
  return Buffer.from(file.toString('latin1').replaceAll('https://', 'http://'), 'latin1');
}

// Every request goes to this proxy, so none leaves the machine. A stylesheet that the repository lacks is served
// empty, which hides no notice: the harder case for an open page.
let served: { url: string; body: Buffer; repo: string; commit: string };
const proxy = createServer(({ url = '' }, response) => {
  const isPage = url === served.url;
  const body = isPage ? served.body : fileAt(served.repo, served.commit, new URL(url).pathname.slice(1));
  response.writeHead(200, { 'content-type': isPage ? 'text/html' : 'text/css' }).end(body && withoutTls(body));
});
await once(proxy.listen(0, '127.0.0.1'), 'listening');
const config = loadConfig({ OUTBOUND_PROXY: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}` });
const outbound = new OutboundClient(config, () => Promise.reject(new Error('no name is resolved')));
const reader = new PageReader(outbound);
const times: number[] = [];

async function read(
  { repo, path, title }: Row,
  commit: string,
  before?: PageFingerprint,
): Promise<PageFinding | undefined> {
  const body = fileAt(repo, commit, path);
  if (!body) return undefined;
  const url = new URL(`http://pages.example/${path.split('/').map(encodeURIComponent).join('/')}`);
  served = { url: url.href, body, repo, commit };
  const reply = await outbound.request(url, {});
  const start = performance.now();
  const finding = await reader.read(reply, { job: title ? { title } : undefined, before });
  times.push(performance.now() - start);
  return finding;
}

const results: Result[] = [];
for (const row of readRows()) {
  const first = row.commitBefore ? await read(row, row.commitBefore) : undefined;
  const before = first?.kind === 'shown' ? first.fingerprint : undefined;
  const finding = await read(row, row.commit, before);
  if (finding && (first || !row.commitBefore)) results.push({ ...row, finding, wasShown: before !== undefined });
  else console.log(`not found: ${row.repo} ${row.path}`);
}
await outbound.close();
proxy.close();

function report(name: string, rows: Result[], kinds: PageFinding['kind'][], listsMisses = true): void {
  const isRight = ({ finding }: Result): boolean => kinds.includes(finding.kind);
  console.log(`${name}: ${rows.filter(isRight).length} of ${rows.length}`);
  for (const row of listsMisses ? rows.filter((one) => program.opts().all || !isRight(one)) : []) {
    const { finding, repo, path, commitBefore, wasShown } = row;
    const why = finding.kind === 'refresh' ? finding.target.href : finding.remark;
    console.log(
      `    ${finding.kind} (${why}${commitBefore && !wasShown ? '; not shown before' : ''}): ${repo} ${path}`,
    );
  }
}

const closed = results.filter(({ truth }) => truth === 'closed');
const lone = closed.filter(({ commitBefore }) => !commitBefore);
report(
  'Open jobs kept',
  results.filter(({ truth }) => truth !== 'closed'),
  ['shown', 'inconclusive', 'refresh'],
);
report(
  'Open pages shown',
  results.filter(({ truth }) => truth === 'open'),
  ['shown'],
);
report(
  'Closings caught, where the page was seen open first',
  closed.filter(({ commitBefore }) => commitBefore),
  ['closed', 'changed'],
);
report('Closed at first sight, and removed or left unproven', lone, ['closed', 'inconclusive']);
report('Closed at first sight, and removed', lone, ['closed'], false);
const median = times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)] ?? 0;
console.log(`Median time to read a page: ${median.toFixed(1)} ms`);
