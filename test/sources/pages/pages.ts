import { onTestFinished } from 'vitest';
import { loadConfig } from '../../../src/config.ts';
import { OutboundClient } from '../../../src/outbound/client.ts';
import type { PageFingerprint, PageQuestion } from '../../../src/sources/pages/finding.ts';
import { PageReader } from '../../../src/sources/pages/page-reader.ts';
import { html, type SiteReply, startSite } from '../../support/sites.ts';

export const PAGE_URL = 'http://careers.example/jobs/4417';
export const JOB = { title: 'Data Engineer' };
export const NOTICE = 'This job is no longer available.';
export const TITLE = '<h1>Data Engineer</h1>';
export const APPLY = '<a class="btn" href="/jobs/4417/form">Apply now</a>';
export const MARKUP = '<script type="application/ld+json">{"@type":"JobPosting","title":"Data Engineer"}</script>';
export const TEXT = `<p>You will look after the pipelines that plan our delivery routes, in a team of five.</p>
  <p>We ask for three years of SQL and Python, and for the patience to explain data to others.</p>
  <p>The work is in Leeds, two days a week on site, with thirty days of leave each year.</p>`;

export function page(main: string, head = '', title = 'Data Engineer | Fernhill'): string {
  return `<!doctype html><html><head><title>${title}</title>${head}</head><body>
    <header><nav><a href="/">Home</a> <a href="/jobs">Careers</a> <a href="/apply">How to apply</a></nav></header>
    <main>${main}</main><footer><p>Fernhill Logistics Ltd is registered in England and Wales, number 0441700.</p></footer>
    </body></html>`;
}

/** A page of the same site that is not about the job. */
export const otherPage = (main: string, head = '') => page(main, head, 'Fernhill');
/** An open job's page with something put above or below its description. */
export const above = (part: string, head = '') => page(`${TITLE}${part}<div>${TEXT}</div>${APPLY}`, head);
export const below = (part: string, head = '') => page(`${TITLE}<div>${TEXT}</div>${APPLY}${part}`, head);
export const card = (id: number, name = 'Analyst', badge = '') =>
  `<div><a href="/jobs/${id}">${name}</a><span>Leeds</span>${badge}</div>`;

interface Asking extends PageQuestion {
  url?: string;
  /** Other replies, by URL. */
  others?: Record<string, SiteReply>;
}

/** A reader behind a loopback proxy that plays the site. Any URL that a test does not give answers 503. */
export async function startReader(deadlineMs?: number) {
  let replies: Record<string, SiteReply> = {};
  const proxy = await startSite(({ url = '' }) => replies[url] ?? 503);
  const outbound = new OutboundClient(loadConfig({ OUTBOUND_PROXY: proxy.url }), () =>
    Promise.reject(new Error('tests resolve no names')),
  );
  onTestFinished(() => outbound.close());
  const reader = new PageReader(outbound, deadlineMs);

  async function read(body: string | SiteReply, { url = PAGE_URL, others, ...question }: Asking = {}) {
    replies = { ...others, [url.split('#')[0]]: typeof body === 'string' ? html(body) : body };
    return reader.read(await outbound.request(url), { job: JOB, ...question });
  }

  async function fingerprintOf(body: string, asking: Asking = {}): Promise<PageFingerprint> {
    const finding = await read(body, asking);
    if (finding.kind !== 'shown') throw new Error(`the job is not shown: ${JSON.stringify(finding)}`);
    return finding.fingerprint;
  }

  /** The kind of finding for each page, under the page's name. */
  async function kindsOf(pages: Record<string, string | SiteReply>, asking: Asking = {}) {
    const kinds: Record<string, string> = {};
    for (const [name, body] of Object.entries(pages)) {
      const finding = await read(body, asking);
      kinds[name] = finding.kind === 'changed' ? `lost ${finding.lost}` : finding.kind;
    }
    return kinds;
  }

  return { read, fingerprintOf, kindsOf, reader, outbound, requests: proxy.requests };
}

/** What `kindsOf` gives when every page has this finding. */
export const all = (pages: object, kind: unknown) => Object.fromEntries(Object.keys(pages).map((name) => [name, kind]));
