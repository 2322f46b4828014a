import { hash } from 'node:crypto';
import { messageOf } from '../errors.ts';
import type { OutboundClient } from '../outbound/client.ts';
import { asOutboundError } from '../outbound/failure.ts';
import type { OutboundReply } from '../outbound/reply.ts';
import { hasChallengeHeader, isChallengePage } from './challenge.ts';
import type { HostPosting } from './hosts/host.ts';
import { PageReader } from './pages/page-reader.ts';
import type { SitePauses } from './site-pauses.ts';
import { type PageVersion, type SourceCheck, sourceCheck, type VerifyOptions } from './verification.ts';

export type Method = 'HEAD' | 'GET';

export interface PageTarget {
  url: URL;
  posting?: HostPosting;
  options: VerifyOptions;
}

type Reading = Pick<SourceCheck, 'answer' | 'pageRead' | 'version' | 'fingerprint' | 'lost' | 'isNotFound'> & {
  remark?: string;
  refreshTo?: URL;
};

const PAGE_HEADERS = { accept: 'text/html,application/xhtml+xml,*/*;q=0.8', 'accept-language': 'en,*;q=0.5' };
const MAX_REFRESHES = 2;
const MAX_VALIDATOR_LENGTH = 200;

/** Makes one request for a posting's page, and says what that request alone suggests. */
export class PageProbe {
  private readonly pages: PageReader;

  constructor(
    private readonly outbound: OutboundClient,
    private readonly pauses: SitePauses,
  ) {
    this.pages = new PageReader(outbound);
  }

  async probe(method: Method, target: PageTarget, refreshes = 0): Promise<SourceCheck> {
    const { url, posting, options } = target;
    let reply: OutboundReply;
    try {
      const headers = { ...PAGE_HEADERS, ...(method === 'GET' && conditionsOf(options.version)) };
      reply = await this.outbound.request(url, { method, headers });
    } catch (thrown) {
      const { fault, message, firstStatus } = asOutboundError(thrown);
      const evidence = `${method} ${firstStatus ? `${firstStatus}, then ` : ''}failed: ${message}`;
      return sourceCheck(fault === 'theirs' ? 'silent' : 'ourFault', evidence, firstStatus);
    }

    const byHeaders = this.readHeaders(reply, posting);
    if (method === 'GET' && reply.status === 304 && options.version?.landing !== byHeaders.version?.landing) {
      // The validators were another page's, so its 304 says nothing of this job.
      reply.discard();
      if (options.version) return this.probe(method, { ...target, options: { ...options, version: undefined } });
    }
    const readsBody = method === 'GET' && (byHeaders.answer === 'inconclusive' || byHeaders.answer === 'silent');
    if (!readsBody) reply.discard();
    const { answer, remark, refreshTo, ...found } = readsBody
      ? await this.readBody(reply, byHeaders, options)
      : byHeaders;
    const evidence = `${method} ${describeStatuses(reply)}${remark ? ` (${remark})` : ''}`;
    // A page that has not changed is as healthy as it was.
    const check = { ...sourceCheck(answer, evidence, reply.firstStatus === 304 ? 200 : reply.firstStatus), ...found };
    if (!refreshTo || refreshes === MAX_REFRESHES) return check;

    const next = await this.probe(
      'GET',
      { url: refreshTo, posting, options: { ...options, version: undefined } },
      refreshes + 1,
    );
    // A HEAD sees no refresh, so the next one is compared with the page that holds it.
    return {
      ...next,
      statusCode: check.statusCode,
      version: check.version,
      evidence: `${evidence}, then ${next.evidence}`,
    };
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
    if (status < 400) return { answer: 'inconclusive', version: { landing: landingOf(reply) } };
    if (status === 404 || status === 410) return { answer: 'gone', isNotFound: status === 404 };
    return { answer: status >= 500 && status < 600 ? 'silent' : 'turnedAway' };
  }

  private async readBody(reply: OutboundReply, byHeaders: Reading, options: VerifyOptions): Promise<Reading> {
    if (byHeaders.answer === 'silent') {
      return (await isChallengePage(reply)) ? { answer: 'turnedAway', remark: 'a bot challenge' } : byHeaders;
    }
    if (reply.status === 304 && Object.keys(conditionsOf(options.version)).length > 0) {
      reply.discard();
      const { version, before: fingerprint } = options;
      return { answer: 'open', remark: 'unchanged since it showed the job', pageRead: true, version, fingerprint };
    }
    try {
      const { job, before, neighbours, background } = options;
      const finding = await this.pages.read(reply, { job, before, neighbours, background });
      const read = { ...byHeaders, pageRead: true };
      if (finding.kind === 'refresh')
        return { ...read, remark: `a refresh to ${finding.target.href.slice(0, 200)}`, refreshTo: finding.target };
      const { kind, ...details } = finding;
      if (kind === 'shown') return { ...read, ...details, answer: 'open', version: versionOf(reply) };
      return { ...read, ...details, answer: kind === 'closed' ? 'gone' : 'inconclusive' };
    } catch (error) {
      return { answer: 'inconclusive', remark: `the page could not be read: ${messageOf(error)}` };
    }
  }
}

function landingOf({ url }: OutboundReply): string {
  return hash('sha256', url.href, 'base64url').slice(0, 11);
}

function versionOf(reply: OutboundReply): PageVersion {
  const validator = (name: string): string | undefined => {
    const value = reply.header(name);
    return value && value.length <= MAX_VALIDATOR_LENGTH && /^[ -~]+$/.test(value) ? value : undefined;
  };
  return { landing: landingOf(reply), etag: validator('etag'), lastModified: validator('last-modified') };
}

function conditionsOf({ etag, lastModified }: Partial<PageVersion> = {}): Record<string, string> {
  return { ...(etag && { 'if-none-match': etag }), ...(lastModified && { 'if-modified-since': lastModified }) };
}

function describeStatuses({ redirects, status, firstStatus, url }: OutboundReply): string {
  return redirects.length === 0 ? String(status) : `${firstStatus} to ${url.href.slice(0, 200)} ${status}`;
}
