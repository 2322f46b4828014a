import type { Clock } from '../clock.ts';
import type { OutboundClient } from '../outbound/client.ts';
import { BoardLists } from './board-lists.ts';
import { hasChallengeHeader } from './challenge.ts';
import type { ApiReply, Meaning, Question } from './hosts/host.ts';
import { parseJson } from './hosts/values.ts';
import type { SitePauses } from './site-pauses.ts';
import type { VerifyOptions } from './verification.ts';

const MAX_POSTING_BYTES = 2 * 1024 * 1024;
const MAX_LIST_BYTES = 48 * 1024 * 1024;
const LIST_TIMEOUT_FACTOR = 4;
const LIST_TYPES = 'application/json, application/xml;q=0.9, */*;q=0.8';

/** The reply to a question, and what it means or what to ask next. */
export interface ApiAnswer {
  status: number;
  reading: Meaning | Question;
}

/** Puts questions to hosts' APIs. */
export class HostApi {
  private readonly lists: BoardLists;

  constructor(
    private readonly outbound: OutboundClient,
    private readonly pauses: SitePauses,
    clock: Clock,
    private readonly timeoutMs: number,
  ) {
    this.lists = new BoardLists(
      (url) => this.fetch(url, LIST_TYPES, MAX_LIST_BYTES, timeoutMs * LIST_TIMEOUT_FACTOR),
      clock,
    );
  }

  /** Undefined means that the API has said nothing. */
  async ask(question: Question, options: VerifyOptions): Promise<ApiAnswer | undefined> {
    if ('readIds' in question) {
      const reading = await this.lists.lookUp(question, options);
      return reading && { status: 200, reading };
    }
    const { url, accept = 'application/json', read } = question;
    const reply = await this.fetch(url, accept, MAX_POSTING_BYTES, this.timeoutMs);
    const reading = reply && read(reply);
    return reading && { status: reply.status, reading };
  }

  private async fetch(url: URL, accept: string, maxBytes: number, timeoutMs: number): Promise<ApiReply | undefined> {
    if (this.pauses.of(url)) return undefined;
    try {
      const reply = await this.outbound.request(url, {
        headers: { accept },
        timeoutMs,
        maxRedirects: 0,
        lenient: true,
      });
      if (this.pauses.record(reply) || hasChallengeHeader(reply)) {
        reply.discard();
        return undefined;
      }
      const text = new TextDecoder().decode(await reply.bytes(maxBytes));
      let json: unknown;
      return {
        status: reply.status,
        redirectTarget: reply.redirectTarget,
        text,
        // Parsed only for a host that wants JSON. A list in XML can come from any site, and be huge.
        get json(): unknown {
          json ??= parseJson(text);
          return json;
        },
      };
    } catch {
      return undefined;
    }
  }
}
