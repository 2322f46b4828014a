import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { MAX_PAGE_BYTES, PageReader } from '../../../src/sources/pages/page-reader.ts';
import { judgeOnThread } from '../../../src/sources/pages/thread-pool.ts';
import { html, startSite } from '../../support/sites.ts';
import { startVerifier } from '../harness.ts';
import { above, below, JOB, MARKUP, NOTICE, PAGE_URL, startReader } from './pages.ts';

/** Parsing this takes minutes. */
const ENDLESS = '<div>'.repeat(400_000);
const TASK = { url: PAGE_URL, askedUrl: PAGE_URL, isCut: false, deadlineMs: 5000 };

function judge(body: string, question = {}, deadlineMs = TASK.deadlineMs) {
  const bytes = Buffer.from(body);
  return judgeOnThread({
    ...TASK,
    bytes,
    charset: 'utf-8',
    sheets: new Map(),
    question: { job: JOB, ...question },
    deadlineMs,
  });
}

test('a 200,000-character link beside a notice is read in time', async () => {
  const { read } = await startReader();
  const finding = await read(below(`<div><a href="/${'a'.repeat(200_000)}/x/y">Analyst</a><p>${NOTICE}</p></div>`));
  expect(finding.kind).toBe('shown');
});

test('200,000 attributes under a large stylesheet are read in time', async () => {
  const { read } = await startReader(30_000);
  const attributes = Array.from({ length: 200_000 }, (_, n) => `a${n.toString(36)}`).join(' ');
  const rules = Array.from({ length: 5000 }, (_, n) => `.c${n} p{display:none}`).join('');
  expect((await read(above(`<p class="alert" ${attributes}>${NOTICE}</p>`, `<style>${rules}</style>`))).kind).toBe(
    'closed',
  );
});

test('a page that runs out of time is inconclusive, and this thread runs meanwhile', async () => {
  const { read } = await startReader(200);
  let turns = 0;
  const timer = setInterval(() => turns++, 1);
  expect(await read(ENDLESS)).toEqual({
    kind: 'inconclusive',
    remark: 'the page took too long to read',
    isUnfinished: true,
  });
  clearInterval(timer);
  expect(turns).toBeGreaterThan(10);
});

test("a reader's page goes ahead of background ones", async () => {
  const order: string[] = [];
  const background = Array.from({ length: 16 }, () =>
    judge(ENDLESS, { background: true }, 30).then(() => order.push('sweep')),
  );
  await Promise.all([...background, judge(above('')).then(() => order.push('reader'))]);
  expect(order.indexOf('reader')).toBeLessThan(12);
});

test('waiting in line does not count towards the deadline', async () => {
  const ahead = Array.from({ length: 4 }, () => judge(ENDLESS, {}, 450));
  const [finding] = await Promise.all([judge('<h1>Data Engineer</h1>', {}, 850), ...ahead]);
  expect(finding.kind).toBe('shown');
});

test('a page that cannot be read is inconclusive, and the next one is read', async () => {
  const { kindsOf } = await startReader();
  const pages = {
    nested: above(`<p class="alert">${NOTICE}</p>`, `<style>a{${'&&&&{'.repeat(30)}${'}'.repeat(31)}</style>`),
    next: above(''),
  };
  expect(await kindsOf(pages)).toEqual({ nested: 'inconclusive', next: 'shown' });
});

test('a page without end is read up to the cap and loses nothing, and one that breaks off is refused', async () => {
  const site = await startSite(({ url }, response) => {
    response.writeHead(200, html('').headers).write(above(''), () => url === '/cut' && response.socket?.end());
    if (url === '/endless') response.write(`<!--${' '.repeat(MAX_PAGE_BYTES)}`);
    return undefined;
  });
  const before = await (await startReader()).fingerprintOf(above('', MARKUP));
  const { outbound } = startVerifier();
  const read = async (path: string) =>
    new PageReader(outbound).read(await outbound.request(site.url + path), { job: JOB, before });
  expect((await read('/endless')).kind).toBe('shown');
  await expect(read('/cut')).rejects.toThrow();
});

test('a process stays for a page that is being read, and then ends by itself', async () => {
  const pool = new URL('../../../dist/sources/pages/thread-pool.js', import.meta.url);
  const script = `const { judgeOnThread } = await import(${JSON.stringify(pool)});
    const task = { ...${JSON.stringify(TASK)}, bytes: Buffer.from('${NOTICE}'), sheets: new Map(), question: {} };
    console.log((await judgeOnThread(task)).kind, (await judgeOnThread(task)).kind);`;
  const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '-e', script]);
  expect(stdout).toBe('closed closed\n');
});
