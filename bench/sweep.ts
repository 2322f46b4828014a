// How fast the sweep checks a board whose postings are all due, and how readers fare meanwhile.
// Usage: node --expose-gc --import tsx bench/sweep.ts [--postings 100000] [--seconds 20] [--pages]
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { ADMIN } from '../src/accounts/actor.ts';
import { createApp } from '../src/app.ts';
import { postingContent } from '../src/postings/content.ts';
import { AGGREGATED, newPosting, POSTING_COLUMNS } from '../src/postings/row.ts';

const { values } = parseArgs({
  options: {
    postings: { type: 'string', default: '100000' },
    seconds: { type: 'string', default: '20' },
    pages: { type: 'boolean', default: false },
  },
});
const STEP_SECONDS = 5;

const sites = fork(new URL('sweep-sites.ts', import.meta.url));
const [urls] = (await once(sites, 'message')) as [string[]];
const DATA_DIR = await mkdtemp(join(tmpdir(), 'stillopen-bench-'));
const app = await createApp({ env: { DATA_DIR, PORT: '0', OUTBOUND_ALLOW: '127.0.0.1', LOG_LEVEL: 'error' } });
const { db, examiner, accounts } = app.services;

try {
  await seed(Number(values.postings));
  let checks = 0;
  let open = 0;
  examiner.onCheck(({ ok }) => {
    checks++;
    open += Number(ok);
  });
  await app.start();
  const delay = monitorEventLoopDelay();
  delay.enable();
  for (let second = 0; second < Number(values.seconds); second += STEP_SECONDS) {
    const [before, cpuBefore, start] = [checks, process.cpuUsage(), performance.now()];
    delay.reset();
    await sleep(STEP_SECONDS * 1000);
    const { user, system } = process.cpuUsage(cpuBefore);
    const loopDelayP99Ms = Math.round(delay.percentile(99) / 1e6);
    const seconds = (performance.now() - start) / 1000;
    globalThis.gc?.();
    const { rss, heapUsed } = process.memoryUsage();
    console.log({
      checksPerSecond: Math.round((checks - before) / seconds),
      checksPerCpuSecond: Math.round(((checks - before) * 1e6) / (user + system)),
      loopDelayP99Ms,
      rssMb: Math.round(rss / 2 ** 20),
      heapMb: Math.round(heapUsed / 2 ** 20),
    });
  }
  if (open !== checks) throw new Error(`${checks - open} of ${checks} checks did not find their job open`);
} finally {
  await app.stop();
  sites.kill();
  await rm(DATA_DIR, { recursive: true });
}

async function seed(count: number): Promise<void> {
  const now = new Date();
  const { id: accountId } = await accounts.create(ADMIN, { name: 'Board' });
  const content = postingContent.parse({ title: 'Cook', description: 'You will cook. '.repeat(65) });
  // A page that was read a moment ago is checked with HEAD.
  const state = { sourceCheckDueAt: now, sourcePageReadAt: values.pages ? null : now };
  for (let start = 0; start < count; start += 5000) {
    const rows = Array.from({ length: Math.min(5000, count - start) }, (_, index) => {
      const sourceUrl = `${urls[index % urls.length]}/jobs/${start + index}`;
      return { ...newPosting({ ...content, sourceUrl }, { accountId, originType: AGGREGATED }, now), ...state };
    });
    await db.write((tx) => db.insertMany(tx, 'JobPosting', POSTING_COLUMNS, rows));
  }
}
