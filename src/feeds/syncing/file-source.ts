import { PassThrough, pipeline } from 'node:stream';
import { finished } from 'node:stream/promises';
import type { OutboundReply } from '../../outbound/reply.ts';
import { MAX_LIST_PAGES } from '../../sources/hosts/board.ts';
import type { ReadContext } from '../reading/options.ts';
import type { FeedFile, FeedRow } from '../reading/read.ts';
import { charsetOf, peek } from '../reading/syntax/text.ts';
import type { FeedSource, Fetching, ReadOutcome } from './feed-source.ts';
import { END_BYTES, isEmptyPage, isWpJobFeed, nextPageOf } from './paging.ts';
import { isSitesFailure } from './site-requests.ts';

/** A reply whose start has been looked at. */
export interface Download {
  reply: OutboundReply;
  head: string;
  /** All of it, from the start. */
  bytes: AsyncIterable<Uint8Array>;
}

const MAX_PAGED_ROWS = 200_000;

export async function startDownload({ requests }: Fetching, reply: OutboundReply): Promise<Download> {
  if (reply.status !== 200) throw requests.refusal(reply);
  const [first, bytes] = await peek(requests.download(reply), END_BYTES);
  return { reply, head: new TextDecoder().decode(Buffer.concat(first).subarray(0, END_BYTES)), bytes };
}

/** A feed file, with the pages that follow it. */
export class FileSource implements FeedSource {
  readonly outcome: ReadOutcome = { remarks: [] };
  /** A job can slide from one page to the next while they are read. */
  private readonly keys = new Set<string>();
  private rowCount = 0;
  /** The last chunks of the page that was read last. */
  private tail: Uint8Array[] = [];

  constructor(
    private readonly fetching: Fetching,
    private readonly first: Download,
    private readonly context: ReadContext,
    readonly isHostsOwn = false,
  ) {}

  read<T>(use: (file: FeedFile) => Promise<T>): Promise<T> {
    return this.readPage(this.first, (file) => use({ ...file, rows: this.allRows(file) }));
  }

  private readPage<T>({ reply, bytes }: Download, use: (file: FeedFile) => Promise<T>): Promise<T> {
    const { parts, feed, signal } = this.fetching;
    const context = { ...this.context, url: reply.url.href, charset: charsetOf(reply.header('content-type')) };
    return parts.fileReader.read({ bytes: this.keepingTail(bytes), context, owner: feed.id, signal }, use);
  }

  private async *keepingTail(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    this.tail = [];
    let size = 0;
    for await (const chunk of bytes) {
      this.tail.push(chunk);
      size += chunk.length;
      if (size > 4 * END_BYTES) {
        this.tail = [Buffer.concat(this.tail).subarray(-END_BYTES)];
        size = END_BYTES;
      }
      yield chunk;
    }
  }

  private async *allRows(file: FeedFile): AsyncGenerator<FeedRow> {
    yield* this.unseen(file.rows);
    const visited = new Set([this.first.reply.url.href]);
    let next = this.pageAfter(this.first, this.rowCount);
    if (next === undefined) this.outcome.onlyReply = this.first.reply;
    try {
      while (next !== undefined) {
        if (!next || !/^https?:$/.test(next.protocol)) return this.stopEarly('Its link to the next page is not a URL');
        if (visited.has(next.href)) return this.stopEarly('Its pages lead in a circle');
        if (visited.size >= MAX_LIST_PAGES || this.rowCount >= MAX_PAGED_ROWS)
          return this.stopEarly(`It goes on past ${MAX_LIST_PAGES} pages or ${MAX_PAGED_ROWS} rows`);
        visited.add(next.href);
        const page = await this.fetchPage(next);
        if (!page) return;
        const [rowsBefore, keysBefore] = [this.rowCount, this.keys.size];
        const { postings } = yield* this.unseen(this.rowsOf(page));
        if (postings > 0 && this.keys.size === keysBefore) return this.stopEarly('A page only repeats earlier ones');
        next = this.pageAfter(page, this.rowCount - rowsBefore);
      }
    } catch (error) {
      if (!isSitesFailure(error)) throw error;
      Object.assign(this.outcome, { isPartial: true, failure: error });
    }
  }

  /** Null for a link that is no URL. */
  private pageAfter({ reply, head }: Download, rowCount: number): URL | null | undefined {
    const tail = Buffer.concat(this.tail).subarray(-END_BYTES).toString();
    const next = nextPageOf({ url: reply.url, linkHeader: reply.links, head, tail, rowCount });
    return next ? URL.parse(next, reply.url.href) : undefined;
  }

  /** Undefined past the last page. */
  private async fetchPage(url: URL): Promise<Download | undefined> {
    const reply = await this.fetching.requests.openInTurn(url);
    if (reply.status === 404 && isWpJobFeed(url)) return void reply.discard();
    const page = await startDownload(this.fetching, reply);
    if (!isEmptyPage(page.head)) return page;
    // A filter that was applied after paging can leave a page empty that is not the last.
    this.tail = [];
    if (this.pageAfter(page, 0)) this.stopEarly('An empty page names another after it');
    return undefined;
  }

  /** The reader lends its rows only for the time of a call, so they are passed on through a stream. */
  private rowsOf(page: Download): AsyncIterable<FeedRow> {
    const rows = new PassThrough({ objectMode: true });
    this.readPage(page, async (file) => {
      await finished(pipeline(file.rows, rows, () => {}));
      this.outcome.remarks.push(...file.warnings.filter((warning) => !this.outcome.remarks.includes(warning)));
    }).catch((error: Error) => rows.destroy(error));
    return rows;
  }

  /** Numbers a page's rows on from the page before, and marks those as repeated that an earlier page had. */
  private async *unseen(rows: AsyncIterable<FeedRow>): AsyncGenerator<FeedRow, { postings: number }> {
    const rowsBefore = this.rowCount;
    let postings = 0;
    for await (const row of rows) {
      this.rowCount++;
      row.row += rowsBefore;
      const key = row.kind === 'posting' ? row.key : undefined;
      if (key) postings++;
      yield key && this.keys.has(key) ? { kind: 'repeated', row: row.row } : row;
      if (key && this.rowCount <= MAX_PAGED_ROWS) this.keys.add(key);
    }
    return { postings };
  }

  private stopEarly(reason: string): void {
    this.outcome.isPartial = true;
    this.outcome.remarks.push(`The feed was not read to its end. ${reason}.`);
  }
}
