import { escapeUTF8 } from 'entities';
import { jobPageUrl } from '../page-url.ts';
import type { PostingReader, ReadBudget } from '../postings/reader.ts';
import type { ListedPosting } from '../postings/row.ts';
import type { SearchService } from '../postings/search-service.ts';
import { ColumnSet } from '../postings/store/column-sets.ts';
import type { SearchQuery } from './search-query.ts';
import type { Chunk } from './valid-postings.ts';
import { cdataElement, xmlDocument } from './xml.ts';

const DEFAULT_ITEMS = 50;
/** A feed of very long descriptions ends early. */
const MAX_CHARACTERS = 2_000_000;
const COLUMNS = ColumnSet.covering(['title', 'company', 'location', 'tags', 'description']);

/** The first page of a search as RSS 2.0, the newest first unless it is sorted otherwise. */
export class RssFeed {
  constructor(
    private readonly parts: { searches: SearchService; reader: PostingReader },
    private readonly pageUrlTemplate: string,
  ) {}

  async document({ filter, sort = 'NEWEST', first = DEFAULT_ITEMS }: SearchQuery): Promise<AsyncIterable<Chunk>> {
    const { searches, reader } = this.parts;
    let characters = 0;
    const budget: ReadBudget = {
      take({ description }, isNeeded) {
        characters += description?.length ?? 0;
        return isNeeded || characters <= MAX_CHARACTERS;
      },
      onWait() {},
    };
    const { nodes } = await reader.list(searches.search(filter, sort), { first }, { columns: COLUMNS, budget });
    const { hostname, origin } = new URL(jobPageUrl(this.pageUrlTemplate, 'id'));
    const title = filter.text ? `Jobs at ${hostname}: ${filter.text}` : `Jobs at ${hostname}`;
    const about = [
      cdataElement('title', title),
      `<link>${escapeUTF8(origin)}/</link>`,
      cdataElement('description', `Open jobs at ${hostname}`),
    ].join('');
    const items = {
      text: nodes.map((posting) => this.item(posting)).join(''),
      rowsRead: nodes.length,
      postings: nodes,
    };
    return xmlDocument(`<rss version="2.0"><channel>${about}`, [items], '</channel></rss>');
  }

  private item({ id, title, company, location, tags, description, postedAt }: ListedPosting): string {
    const elements = [
      cdataElement('title', [title, company && `at ${company}`, location && `(${location})`].filter(Boolean).join(' ')),
      `<link>${escapeUTF8(jobPageUrl(this.pageUrlTemplate, id))}</link>`,
      `<guid isPermaLink="false">${id}</guid>`,
      `<pubDate>${postedAt.toUTCString()}</pubDate>`,
      ...(tags as string[]).map((tag) => cdataElement('category', tag)),
      cdataElement('description', description),
    ];
    return `<item>${elements.join('')}</item>\n`;
  }
}
