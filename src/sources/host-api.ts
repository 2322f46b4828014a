import { LRUCache } from 'lru-cache';
import { type Clock, MINUTE } from '../clock.ts';
import type { OutboundClient } from '../outbound/client.ts';
import { hasChallengeHeader } from './challenge.ts';
import type { ApiReply, BoardQuestion, HostPosting, PostingQuestion } from './hosts/host.ts';
import type { SitePauses } from './site-pauses.ts';
import { type SourceCheck, sourceCheck, type VerifyOptions } from './verification.ts';

const MAX_POSTING_BYTES = 2 * 1024 * 1024;
const MAX_LIST_BYTES = 48 * 1024 * 1024;
const LIST_TIMEOUT_FACTOR = 4;
const LIST_LIFETIME_MS = 5 * MINUTE;

interface BoardList {
  requestedAt: Date;
  /** Undefined when the API gave no well-formed list. */
  ids: Promise<ReadonlySet<string> | undefined>;
  /** A list answers once for each posting: whoever asks again wants to know what has changed since. */
  answered: Set<string>;
}

/** Asks a host's API about a posting. Undefined means that the API has said nothing. */
export class HostApi {
  private readonly lists = new LRUCache<string, BoardList>({ max: 2000 });

  constructor(
    private readonly outbound: OutboundClient,
    private readonly pauses: SitePauses,
    private readonly clock: Clock,
    private readonly timeoutMs: number,
  ) {}

  async ask({ question }: HostPosting, options: VerifyOptions): Promise<SourceCheck | undefined> {
    if (!question) return undefined;
    return 'readIds' in question ? this.askBoard(question, options) : this.askPosting(question);
  }

  private async askPosting({ url, read }: PostingQuestion): Promise<SourceCheck | undefined> {
    const reply = await this.fetch(url, MAX_POSTING_BYTES, this.timeoutMs);
    const meaning = reply && read(reply);
    return meaning && sourceCheck(meaning.answer, `GET ${url.href} ${reply.status} (${meaning.remark})`, reply.status);
  }

  private async askBoard(question: BoardQuestion, options: VerifyOptions): Promise<SourceCheck | undefined> {
    const { url, id } = question;
    const now = this.clock.now();
    const held = this.lists.get(url.href);
    const isUsable = held && !options.fresh && !held.answered.has(id) && +now - +held.requestedAt < LIST_LIFETIME_MS;
    let list = isUsable ? held : this.fetchList(question);
    let ids = await list.ids;

    const mayPredatePosting = list === held && list.requestedAt <= (options.storedAt ?? now);
    if (ids && !ids.has(id) && mayPredatePosting) {
      const latest = this.lists.get(url.href);
      list = latest && latest !== held ? latest : this.fetchList(question);
      ids = await list.ids;
    }
    list.answered.add(id);
    if (!ids) return undefined;
    const evidence = `GET ${url.href} 200 (${ids.has(id) ? 'among' : 'not among'} the board's ${ids.size} jobs)`;
    return sourceCheck(ids.has(id) ? 'open' : 'gone', evidence, 200);
  }

  private fetchList({ url, readIds }: BoardQuestion): BoardList {
    const requestedAt = this.clock.now();
    const ids = this.fetch(url, MAX_LIST_BYTES, this.timeoutMs * LIST_TIMEOUT_FACTOR).then((reply) => {
      const listed = reply?.status === 200 ? readIds(reply.json) : undefined;
      return listed && new Set(listed);
    });
    const list = { requestedAt, ids, answered: new Set<string>() };
    this.lists.set(url.href, list);
    return list;
  }

  private async fetch(url: URL, maxBytes: number, timeoutMs: number): Promise<ApiReply | undefined> {
    if (this.pauses.of(url)) return undefined;
    try {
      // What an API redirects to, such as a maintenance notice, is not the API speaking.
      const headers = { accept: 'application/json' };
      const reply = await this.outbound.request(url, { headers, timeoutMs, maxRedirects: 0 });
      if (this.pauses.record(reply) || hasChallengeHeader(reply)) {
        reply.discard();
        return undefined;
      }
      return { status: reply.status, json: parseJson(await reply.bytes(maxBytes)) };
    } catch {
      return undefined;
    }
  }
}

function parseJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return undefined;
  }
}
