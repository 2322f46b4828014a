import { messageOf } from '../errors.ts';
import type { OutboundClient } from '../outbound/client.ts';
import { asOutboundError } from '../outbound/failure.ts';
import type { OutboundReply } from '../outbound/reply.ts';
import { hasChallengeHeader, isChallengePage } from './challenge.ts';
import type { HostPosting } from './hosts/host.ts';
import { NoticeReader } from './notices/notice-reader.ts';
import type { SitePauses } from './site-pauses.ts';
import { type SourceAnswer, type SourceCheck, sourceCheck } from './verification.ts';

export type Method = 'HEAD' | 'GET';

export interface PageTarget {
  url: URL;
  posting?: HostPosting;
  background?: boolean;
}

interface Reading {
  answer: SourceAnswer;
  remark?: string;
  pageRead?: true;
}

const PAGE_HEADERS = { accept: 'text/html,application/xhtml+xml,*/*;q=0.8', 'accept-language': 'en,*;q=0.5' };

/** Makes one request for a posting's page, and says what that request alone suggests. */
export class PageProbe {
  private readonly notices: NoticeReader;

  constructor(
    private readonly outbound: OutboundClient,
    private readonly pauses: SitePauses,
  ) {
    this.notices = new NoticeReader(outbound);
  }

  async probe(method: Method, { url, posting, background }: PageTarget): Promise<SourceCheck> {
    let reply: OutboundReply;
    try {
      reply = await this.outbound.request(url, { method, headers: PAGE_HEADERS });
    } catch (thrown) {
      const { fault, message, firstStatus } = asOutboundError(thrown);
      const evidence = `${method} ${firstStatus ? `${firstStatus}, then ` : ''}failed: ${message}`;
      return sourceCheck(fault === 'theirs' ? 'silent' : 'ourFault', evidence, firstStatus);
    }

    const byHeaders = this.readHeaders(reply, posting);
    const readsBody = method === 'GET' && (byHeaders.answer === 'open' || byHeaders.answer === 'silent');
    if (!readsBody) reply.discard();
    const { answer, remark, pageRead } = readsBody ? await this.readBody(reply, byHeaders, background) : byHeaders;
    const evidence = `${method} ${describeStatuses(reply)}${remark ? ` (${remark})` : ''}`;
    return { ...sourceCheck(answer, evidence, reply.firstStatus), ...(pageRead && { pageRead }) };
  }

  private readHeaders(reply: OutboundReply, posting: HostPosting | undefined): Reading {
    const { status } = reply;
    const asksForPause = this.pauses.record(reply);
    for (const { url } of [...reply.redirects, reply].slice(1)) {
      const meaning = posting?.readRedirect?.(url);
      if (meaning) return meaning;
    }
    if (hasChallengeHeader(reply)) return { answer: 'turnedAway', remark: 'a bot challenge' };
    if (asksForPause) return { answer: 'turnedAway', remark: 'with Retry-After' };
    if (reply.redirectTarget) return { answer: 'turnedAway', remark: 'too many redirects' };
    if (status < 400) return { answer: 'open' };
    if (status === 404 || status === 410) return { answer: 'gone' };
    return { answer: status >= 500 && status < 600 ? 'silent' : 'turnedAway' };
  }

  private async readBody(reply: OutboundReply, byHeaders: Reading, background?: boolean): Promise<Reading> {
    if (byHeaders.answer === 'silent') {
      return (await isChallengePage(reply)) ? { answer: 'turnedAway', remark: 'a bot challenge' } : byHeaders;
    }
    try {
      const notice = await this.notices.read(reply, background);
      return { ...(notice ? { answer: 'gone', remark: `the page says "${notice}"` } : byHeaders), pageRead: true };
    } catch (error) {
      return { answer: 'open', remark: `the page could not be read: ${messageOf(error)}` };
    }
  }
}

function describeStatuses({ redirects, status, firstStatus, url }: OutboundReply): string {
  return redirects.length === 0 ? String(status) : `${firstStatus} to ${url.href.slice(0, 200)} ${status}`;
}
