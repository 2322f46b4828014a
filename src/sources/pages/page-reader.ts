import pLimit from 'p-limit';
import { SECOND } from '../../clock.ts';
import { messageOf } from '../../errors.ts';
import type { OutboundClient } from '../../outbound/client.ts';
import type { OutboundReply } from '../../outbound/reply.ts';
import type { PageFinding, PageQuestion } from './finding.ts';
import type { Judgement } from './judge.ts';
import { judgeOnThread } from './thread-pool.ts';

export const MAX_PAGE_BYTES = 2 * 1024 * 1024;
/** For all the stylesheets of one page. */
const MAX_STYLE_BYTES = 4 * 1024 * 1024;
const MAX_STYLE_TIME_MS = 10 * SECOND;
/** A page's stylesheets, their imports, and the imports of those. */
const STYLE_ROUNDS = 3;
const SHEETS_AT_ONCE = 2;

/** Says what a page shows of a job. */
export class PageReader {
  constructor(
    private readonly outbound: OutboundClient,
    /** How long a thread may work on one page. */
    private readonly deadlineMs: number = 5 * SECOND,
  ) {}

  /** Consumes the body, and rejects if that breaks off. */
  async read(reply: OutboundReply, question: PageQuestion): Promise<PageFinding> {
    const type = reply.header('content-type') ?? 'text/html';
    const asked = (reply.redirects[0] ?? reply).url;
    // The server never sees a route such as "#/jobs/7", so what it sends is not about that job.
    const isRoutedByScript = /^#[!/]./.test(asked.hash);
    if (!/html/i.test(type) || isRoutedByScript) {
      reply.discard();
      return { kind: 'inconclusive', remark: isRoutedByScript ? 'only a script fills the page' : 'not an HTML page' };
    }
    const bytes = await reply.bytes(MAX_PAGE_BYTES);
    const sheets = new Map<string, string | null>();
    const task = {
      bytes,
      charset: /charset="?([\w-]+)/i.exec(type)?.[1],
      isCut: bytes.length === MAX_PAGE_BYTES,
      url: reply.url.href,
      askedUrl: asked.href,
      question,
      sheets,
      deadlineMs: this.deadlineMs,
    };
    const budget = { bytes: MAX_STYLE_BYTES, until: Number.POSITIVE_INFINITY };
    for (let round = 0; ; round++) {
      const judgement = await judgeOnThread(task).catch(unreadable);
      if (judgement.kind === 'refresh') return { kind: 'refresh', target: new URL(judgement.href) };
      if (judgement.kind !== 'needsStyles') return judgement;
      budget.until = Math.min(budget.until, performance.now() + MAX_STYLE_TIME_MS);
      await pLimit(SHEETS_AT_ONCE).map(judgement.hrefs, async (href) => {
        sheets.set(href, round < STYLE_ROUNDS ? await this.fetchSheet(href, budget).catch(() => null) : null);
      });
    }
  }

  private async fetchSheet(href: string, budget: { bytes: number; until: number }): Promise<string | null> {
    if (budget.bytes <= 0 || performance.now() > budget.until) return null;
    const reply = await this.outbound.request(new URL(href), { headers: { accept: 'text/css' } });
    // A sheet that is missing, or answered with a page, may be the one that hides the notice once the site is mended.
    if (reply.status !== 200 || /html/i.test(reply.header('content-type') ?? '')) {
      reply.discard();
      return null;
    }
    const bytes = await reply.bytes(budget.bytes);
    budget.bytes -= bytes.length;
    return budget.bytes > 0 ? bytes.toString() : null;
  }
}

function unreadable(error: unknown): Judgement {
  return { kind: 'inconclusive', remark: `the page could not be read: ${messageOf(error)}`, isUnfinished: true };
}
