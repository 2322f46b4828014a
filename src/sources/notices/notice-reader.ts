import { decodeBuffer } from 'encoding-sniffer';
import PQueue from 'p-queue';
import type { OutboundClient } from '../../outbound/client.ts';
import type { OutboundReply } from '../../outbound/reply.ts';
import { outlinePage } from './outline.ts';
import { findOwnNotices, type Notice } from './own-notice.ts';
import { importsOf, mayHide } from './stylesheet.ts';

export const MAX_PAGE_BYTES = 2 * 1024 * 1024;
const MAX_STYLESHEET_BYTES = 1024 * 1024;
const MAX_STYLESHEETS = 12;
const EVIDENCE_CHARS = 200;

/** Looks in a page for its own message that the job is closed. */
export class NoticeReader {
  // Each page being parsed takes a slice of every turn of the event loop, so only two are.
  private readonly parsing = new PQueue({ concurrency: 2 });

  constructor(private readonly outbound: OutboundClient) {}

  /** The notice's text, if there is one. Consumes the body, and rejects if that breaks off. */
  async read(reply: OutboundReply, background = false): Promise<string | undefined> {
    const type = reply.header('content-type') ?? 'text/html';
    // The server never sees a route such as "#/jobs/7", so what it sends is not about that job.
    const isRoutedByScript = /^#[!/]./.test((reply.redirects[0] ?? reply).url.hash);
    if (!/html/i.test(type) || isRoutedByScript) {
      reply.discard();
      return undefined;
    }
    const bytes = await reply.bytes(MAX_PAGE_BYTES);
    const transportLayerEncodingLabel = /charset="?([\w-]+)/i.exec(type)?.[1];
    const outline = await this.parsing.add(
      () => outlinePage(decodeBuffer(bytes, { transportLayerEncodingLabel, defaultEncoding: 'utf-8' })),
      { priority: background ? 0 : 1 },
    );
    outline.complete &&= bytes.length < MAX_PAGE_BYTES;

    const { notices, showing } = findOwnNotices(outline, reply.url, reply.redirects.length > 0);
    if (!(await firstShown(notices, outline.styles))) return undefined;
    // Some sites put the notice in every job's page, and leave it to a stylesheet to hide it.
    const hrefs = [...outline.stylesheetUrls, ...outline.styles.flatMap(importsOf)];
    const { sheets, complete } = await this.fetchStylesheets(hrefs, reply.url);
    if (showing === 'openJob' && !complete) return undefined;
    return quote(await firstShown(notices, [...outline.styles, ...sheets]));
  }

  /** Follows imports, and stops at the first sheet that cannot be read. */
  private async fetchStylesheets(
    hrefs: readonly string[],
    page: URL,
  ): Promise<{ sheets: string[]; complete: boolean }> {
    const sheets: string[] = [];
    const wanted = hrefs.map((href) => URL.parse(href, page.href));
    for (const url of wanted) {
      const sheet = url && sheets.length < MAX_STYLESHEETS && (await this.fetchStylesheet(url).catch(() => undefined));
      if (typeof sheet !== 'string') break;
      sheets.push(sheet);
      wanted.push(
        ...importsOf(sheet)
          .slice(0, MAX_STYLESHEETS)
          .map((href) => URL.parse(href, url?.href)),
      );
    }
    return { sheets, complete: sheets.length === wanted.length };
  }

  private async fetchStylesheet(url: URL): Promise<string | undefined> {
    const reply = await this.outbound.request(url, { headers: { accept: 'text/css' } });
    const bytes = await reply.bytes(MAX_STYLESHEET_BYTES);
    // A sheet that does not exist hides nothing from a visitor either.
    if (reply.status === 404) return '';
    return reply.status === 200 && bytes.length < MAX_STYLESHEET_BYTES ? bytes.toString() : undefined;
  }
}

async function firstShown(notices: readonly Notice[], sheets: readonly string[]): Promise<Notice | undefined> {
  const css = sheets.join('\n');
  for (const notice of notices) {
    if (!(await mayHide(css, notice.path, notice.boxes))) return notice;
  }
  return undefined;
}

function quote(notice: Notice | undefined): string | undefined {
  return notice?.text.slice(0, EVIDENCE_CHARS).replaceAll('\0', '').toWellFormed();
}
