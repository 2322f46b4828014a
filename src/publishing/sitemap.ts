import { escapeUTF8 } from 'entities';
import type { JobPosting } from '../db/models.ts';
import { ClientError } from '../errors.ts';
import { newId } from '../ids.ts';
import { jobPageUrl } from '../page-url.ts';
import type { Chunk, SeqRange, ValidPostings } from './valid-postings.ts';
import { xmlDocument } from './xml.ts';

// The protocol's limits for one file. Its 50 MB are 52,428,800 bytes, which leaves room for the frame.
const MAX_URLS = 50_000;
const MAX_BYTES = 50_000_000;
const NAMESPACE = 'http://www.sitemaps.org/schemas/sitemap/0.9';

/** One file while the board fits in one, and then an index of parts. A posting stays in the same part for life. */
export class Sitemap {
  private readonly partSize: number;

  constructor(
    private readonly postings: ValidPostings,
    private readonly pageUrlTemplate: string,
  ) {
    const entryBytes = this.entry({ id: newId(), updatedAt: new Date(0) }).length;
    this.partSize = Math.min(MAX_URLS, Math.floor(MAX_BYTES / entryBytes));
  }

  async root(): Promise<AsyncIterable<Chunk>> {
    const everything = await this.postings.everything();
    return (await this.postings.exceeds(this.partSize)) ? this.index() : this.urlSet(everything);
  }

  /** Parts count from 1. One whose postings have all gone is empty, since a crawler may hold an older index. */
  async part(number: number): Promise<AsyncIterable<Chunk>> {
    const after = (number - 1) * this.partSize;
    const { upTo } = await this.postings.everything();
    if (after >= upTo) throw new ClientError('NOT_FOUND', `The sitemap has no part ${number}.`);
    return this.urlSet({ after, upTo: Math.min(upTo, after + this.partSize) });
  }

  private async index(): Promise<AsyncIterable<Chunk>> {
    const entries: Chunk[] = [];
    for (let number = 0; ; ) {
      const seq = await this.postings.firstSeqAfter(number * this.partSize);
      if (seq === undefined) break;
      number = Math.ceil(seq / this.partSize);
      // A sitemap may list only pages of its own host, so the parts are named on the board's.
      const url = new URL(`/sitemap-${number}.xml`, jobPageUrl(this.pageUrlTemplate, 'id')).href;
      entries.push({ text: `<sitemap><loc>${escapeUTF8(url)}</loc></sitemap>\n`, rowsRead: 1 });
    }
    return xmlDocument(`<sitemapindex xmlns="${NAMESPACE}">`, entries, '</sitemapindex>');
  }

  private urlSet(range: SeqRange): AsyncIterable<Chunk> {
    const entries = this.postings.asXml(range, (posting) => this.entry(posting));
    return xmlDocument(`<urlset xmlns="${NAMESPACE}">`, entries, '</urlset>');
  }

  private entry({ id, updatedAt }: Pick<JobPosting, 'id' | 'updatedAt'>): string {
    const url = escapeUTF8(jobPageUrl(this.pageUrlTemplate, id));
    return `<url><loc>${url}</loc><lastmod>${updatedAt.toISOString()}</lastmod></url>\n`;
  }
}
