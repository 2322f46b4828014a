import { LRUCache } from 'lru-cache';
import { type Clock, MINUTE } from '../clock.ts';
import type { ApiReply, BoardQuestion, Meaning } from './hosts/host.ts';
import type { VerifyOptions } from './verification.ts';

const LIST_LIFETIME_MS = 5 * MINUTE;

interface Listing {
  /** In lower case. */
  ids: ReadonlySet<string>;
  isPartial: boolean;
}

interface BoardList {
  requestedAt: Date;
  /** Undefined when the API gave no well-formed list. */
  listing: Promise<Listing | undefined>;
  /** A list answers once for each posting: whoever asks again wants to know what has changed since. */
  answered: Set<string>;
}

/** Looks for postings in their boards' lists, with one request for all the postings of a board. */
export class BoardLists {
  private readonly lists = new LRUCache<string, BoardList>({ max: 2000 });

  constructor(
    private readonly download: (url: URL) => Promise<ApiReply | undefined>,
    private readonly clock: Clock,
  ) {}

  async lookUp(question: BoardQuestion, options: VerifyOptions): Promise<Meaning | undefined> {
    const id = question.id.toLowerCase();
    const now = this.clock.now();
    const held = this.lists.get(question.url.href);
    const isUsable = held && !options.fresh && !held.answered.has(id) && +now - +held.requestedAt < LIST_LIFETIME_MS;
    let list = isUsable ? held : this.fetch(question);
    let listing = await list.listing;

    const mayPredatePosting = list === held && list.requestedAt <= (options.storedAt ?? now);
    if (listing && !listing.ids.has(id) && !listing.isPartial && mayPredatePosting) {
      const latest = this.lists.get(question.url.href);
      list = latest && latest !== held ? latest : this.fetch(question);
      listing = await list.listing;
    }
    list.answered.add(id);
    if (!listing) return undefined;
    const jobs = `the board's ${listing.ids.size} jobs`;
    if (listing.ids.has(id)) return { answer: 'open', remark: `among ${jobs}` };
    return listing.isPartial ? undefined : { answer: 'unlisted', remark: `not among ${jobs}` };
  }

  private fetch(question: BoardQuestion): BoardList {
    const requestedAt = this.clock.now();
    const listing = this.download(question.url).then((reply) => reply && readListing(question, reply));
    const list = { requestedAt, listing, answered: new Set<string>() };
    this.lists.set(question.url.href, list);
    return list;
  }
}

async function readListing({ readIds, isPartial }: BoardQuestion, reply: ApiReply): Promise<Listing | undefined> {
  const ids = reply.status === 200 ? await readIds(reply) : undefined;
  // A job whose id cannot be read may be the very one that is looked for.
  if (!ids?.every((id) => id && (typeof id === 'string' || typeof id === 'number'))) return undefined;
  // An id that was cut out of the reply's text would keep all that text in memory. This makes a copy.
  const copies = ids.map((id) => Buffer.from(String(id).toLowerCase()).toString());
  return { ids: new Set(copies), isPartial: isPartial?.(reply) ?? false };
}
