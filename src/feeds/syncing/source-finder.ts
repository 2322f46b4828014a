import { Readable } from 'node:stream';
import { badInput } from '../../errors.ts';
import type { Findings, Lead } from '../../sources/careers/discovery.ts';
import { boardOf } from '../../sources/careers/leads.ts';
import { onThread } from '../../sources/careers/on-thread.ts';
import { SITEMAP } from '../../sources/careers/sitemap.ts';
import { HTML } from '../../sources/hosts/board.ts';
import { boardAt } from '../../sources/hosts/known-hosts.ts';
import { openBoard } from './board-source.ts';
import { type Conditions, type FeedSource, type Fetching, isUnchanged } from './feed-source.ts';
import { type Download, FileSource, startDownload } from './file-source.ts';
import { BadReply, isSitesFailure, MB } from './site-requests.ts';

/** What the feed's last good read was of. */
export interface LastRead {
  conditions: Conditions;
  foundUrl?: string;
  /** Its URL held the jobs itself. If it is now a page without any, then that is a fault, and not a way to others. */
  wasFile: boolean;
}

const MAX_PAGE_BYTES = 8 * MB;
const PAGE_ROOT = /^(?:html|head|body|meta|title|script|div)$/;
const SITEMAP_ROOT = /^(?:urlset|sitemapindex)$/;

function rootOf(head: string): string {
  const markup = head.replace(/<!--.*?(?:-->|$)|<\?[^<>]*>/gs, '').trimStart();
  return /^<(?:!doctype\s+)?([\w:]+)/i.exec(markup)?.[1]?.toLowerCase() ?? '';
}

function boardLeadAt(url: URL): Lead | undefined {
  const host = boardAt(url)?.host;
  return host ? { url: url.href, host } : undefined;
}

/** Finds where a feed's jobs are: on a hosted board, in the file at its URL, or wherever the page there leads. */
export class SourceFinder {
  private readonly tried = new Set<string>();

  constructor(
    private readonly fetching: Fetching,
    private readonly last: LastRead,
  ) {}

  async open(): Promise<FeedSource> {
    const { feed, requests, context } = this.fetching;
    const url = new URL(feed.url);
    const conditions = this.last.foundUrl ? {} : this.last.conditions;
    const board = boardAt(url);
    // A format that the operator has named is that of the file at the URL.
    if (board && (!context.format || 'format' in board))
      return this.openLead({ url: url.href, host: board.host }, conditions);

    const reply = await requests.open(url, { headers: conditions });
    if (isUnchanged(reply, conditions)) {
      reply.discard();
      return { isHostsOwn: false, outcome: { remarks: [] } };
    }
    const mayLeadOn = !context.format && !this.last.wasFile;
    const redirected = mayLeadOn && boardLeadAt(reply.url);
    if (redirected) {
      reply.discard();
      return this.follow(redirected);
    }
    const download = await startDownload(this.fetching, reply);
    const root = mayLeadOn ? rootOf(download.head) : '';
    if (PAGE_ROOT.test(root)) return this.openPage(download);
    if (!SITEMAP_ROOT.test(root)) return new FileSource(this.fetching, download, context);
    return this.follow({ url: reply.url.href, host: SITEMAP });
  }

  private async openPage(download: Download): Promise<FeedSource> {
    const { requests, context } = this.fetching;
    const { url } = download.reply;
    const reply = await requests.whole(download.reply, MAX_PAGE_BYTES, download.bytes);
    const findings = await onThread('readPage', { url: url.href, reply });
    // A page that has gained markup for a job or two still stands for the board that it led to.
    if (findings.hasPostings && !this.last.foundUrl)
      return new FileSource(this.fetching, { ...download, bytes: Readable.from([reply.bytes]) }, context);

    let lastMiss = '';
    for await (const lead of this.leadsFrom(url, findings)) {
      const address = this.addressOf(lead);
      if (this.tried.has(address)) continue;
      this.tried.add(address);
      try {
        return await this.follow(lead);
      } catch (error) {
        // Only a lead that is plainly wrong is passed over. Any other may be right, and fail for a while.
        const isWrong = error instanceof BadReply && [200, 404, 410].includes(error.status);
        if (!isWrong || address === this.last.foundUrl) throw error;
        lastMiss =
          lead.host === SITEMAP ? `${lastMiss} ${error.message}` : ` It leads to ${address}, but ${error.message}`;
      }
    }
    const { severalBoards } = findings;
    const advice =
      severalBoards.length > 0
        ? `It leads to several boards, so add those that you want: ${severalBoards.join(' ')}`
        : 'If a script draws its list, add the address that one of its Apply buttons leads to.';
    throw badInput(
      `The web page has no schema.org JobPosting, and no board or feed was found through it.${lastMiss} ${advice}`,
    );
  }

  private async *leadsFrom(page: URL, { leads, careersPages, severalBoards }: Findings): AsyncGenerator<Lead> {
    yield* leads;
    for (const other of severalBoards.length > 0 ? [] : careersPages) yield* await this.leadsAt(other);
    // The sitemap's jobs have other ids than a board's, so a board that is missed once must not give way to it.
    const sitemap = { url: page.href, host: SITEMAP };
    if ([undefined, this.addressOf(sitemap)].includes(this.last.foundUrl)) yield sitemap;
  }

  private async leadsAt(url: string): Promise<Lead[]> {
    const { requests, signal } = this.fetching;
    try {
      const reply = await requests.ask({ url, accept: HTML });
      const board = boardLeadAt(reply.url);
      if (board || reply.status !== 200) {
        reply.discard();
        return board ? [board] : [];
      }
      return (await onThread('readPage', { url: reply.url.href, reply: await requests.whole(reply, MAX_PAGE_BYTES) }))
        .leads;
    } catch (error) {
      if (signal.aborted || !isSitesFailure(error)) throw error;
      return [];
    }
  }

  private addressOf(lead: Lead): string {
    return boardOf(lead)?.listUrl.href ?? lead.url;
  }

  /** Opens what a page led to, and says in the report what that was. */
  private async follow(lead: Lead): Promise<FeedSource> {
    const foundUrl = this.addressOf(lead);
    const source = await this.openLead(lead, foundUrl === this.last.foundUrl ? this.last.conditions : {});
    const what = lead.host ? `the ${lead.host} board at ${foundUrl}` : `the feed at ${foundUrl}`;
    source.outcome.remarks.unshift(
      `The jobs were read from ${lead.host === SITEMAP ? "the pages in the site's sitemap" : what}.`,
    );
    return Object.assign(source, { foundUrl });
  }

  private async openLead(lead: Lead, conditions: Conditions): Promise<FeedSource> {
    const { requests, context } = this.fetching;
    const board = boardOf(lead);
    if (board && 'readList' in board) return openBoard(this.fetching, lead, board, conditions);
    const reply = await requests.open(board?.listUrl ?? lead.url, { headers: conditions });
    const isHostsOwn = board?.listUrl.host === reply.url.host;
    if (isUnchanged(reply, conditions)) {
      reply.discard();
      return { isHostsOwn, outcome: { remarks: [] } };
    }
    const download = await startDownload(this.fetching, reply);
    if (!board && PAGE_ROOT.test(rootOf(download.head))) throw new BadReply('that is a web page.', reply.status);
    return new FileSource(
      this.fetching,
      download,
      { format: board?.format, company: board?.name, ...context },
      isHostsOwn,
    );
  }
}
