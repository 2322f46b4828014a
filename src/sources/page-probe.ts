import { messageOf } from '../errors.ts';
import type { OutboundClient } from '../outbound/client.ts';
import type { Cookies } from '../outbound/cookies.ts';
import { asOutboundError } from '../outbound/failure.ts';
import type { OutboundReply } from '../outbound/reply.ts';
import { hasChallengeHeader, isChallengePage } from './challenge.ts';
import type { HostInquiry, Verdict } from './host-inquiry.ts';
import { conditionsOf, landingOf, versionOf } from './page-version.ts';
import { PageReader } from './pages/page-reader.ts';
import type { SitePauses } from './site-pauses.ts';
import { type SourceCheck, sourceCheck, type VerifyOptions } from './verification.ts';

export type Method = 'HEAD' | 'GET';

/** What the requests of one check share. */
export interface Visit {
  url: URL;
  options: VerifyOptions;
  hosts: HostInquiry;
  cookies: Cookies;
}

type Finding = Pick<
  SourceCheck,
  'answer' | 'pageRead' | 'isUnfinished' | 'version' | 'fingerprint' | 'lost' | 'isNotFound'
> & {
  remark?: string;
  refreshTo?: URL;
};

const PAGE_HEADERS = { accept: 'text/html,application/xhtml+xml,*/*;q=0.8', 'accept-language': 'en,*;q=0.5' };
const MAX_REFRESHES = 2;
const CHALLENGE: Finding = { answer: 'turnedAway', remark: 'a bot challenge' };

/** Asks for a posting's page once, through its redirects and meta refreshes, and says what that alone suggests. */
export class PageProbe {
  private readonly pages: PageReader;

  constructor(
    private readonly outbound: OutboundClient,
    private readonly pauses: SitePauses,
  ) {
    this.pages = new PageReader(outbound);
  }

  async probe(method: Method, visit: Visit, refreshesLeft = MAX_REFRESHES): Promise<SourceCheck> {
    let reply: OutboundReply;
    try {
      reply = await this.request(method, visit);
    } catch (thrown) {
      const { fault, message, firstStatus } = asOutboundError(thrown);
      const evidence = `${method} ${firstStatus ? `${firstStatus}, then ` : ''}failed: ${message}`;
      return sourceCheck(fault === 'theirs' ? 'silent' : 'ourFault', evidence, firstStatus);
    }

    const { version } = visit.options;
    if (method === 'GET' && reply.status === 304 && version && version.landing !== landingOf(reply)) {
      // The validators were another page's, so this 304 says nothing of the job.
      reply.discard();
      await visit.hosts.startAt(visit.url);
      return this.probe(method, withoutVersion(visit));
    }

    const { answer, remark, refreshTo, ...found } = await this.read(method, reply, visit);
    const evidence = `${method} ${describeStatuses(reply)}${remark ? ` (${remark})` : ''}`;
    // A page that has not changed is as healthy as it was.
    const check = { ...sourceCheck(answer, evidence, reply.firstStatus === 304 ? 200 : reply.firstStatus), ...found };
    return refreshTo && refreshesLeft > 0
      ? this.followRefresh(check, { ...visit, url: refreshTo }, refreshesLeft)
      : check;
  }

  private request(method: Method, { url, options, hosts, cookies }: Visit): Promise<OutboundReply> {
    const headers = { ...PAGE_HEADERS, ...(method === 'GET' && conditionsOf(options.version)) };
    const shouldFollow = (target: URL): Promise<boolean> => hosts.leadsTo(target);
    return this.outbound.request(url, { method, headers, cookies, shouldFollow, lenient: true });
  }

  private async followRefresh(first: SourceCheck, visit: Visit, refreshesLeft: number): Promise<SourceCheck> {
    await visit.hosts.leadsTo(visit.url);
    const { verdict } = visit.hosts;
    const next = verdict
      ? { ...sourceCheck(verdict.answer, verdict.remark), pageRead: true }
      : await this.probe('GET', withoutVersion(visit), refreshesLeft - 1);
    // A HEAD sees no refresh, so the next one is compared with the page that holds it.
    const { statusCode, version } = first;
    return { ...next, statusCode, version, evidence: `${first.evidence}, then ${next.evidence}` };
  }

  /** Consumes the body. */
  private async read(method: Method, reply: OutboundReply, { hosts, options }: Visit): Promise<Finding> {
    const byHeaders = hosts.verdict ? findingOf(hosts.verdict) : this.readHeaders(reply);
    if (method === 'GET' && byHeaders.answer === 'silent')
      return (await isChallengePage(reply)) ? CHALLENGE : byHeaders;
    if (method === 'GET' && byHeaders.answer === 'inconclusive')
      return { ...byHeaders, ...(await this.readPage(reply, options)) };
    reply.discard();
    return byHeaders;
  }

  private readHeaders(reply: OutboundReply): Finding {
    const { status } = reply;
    const asksForPause = this.pauses.record(reply);
    if (hasChallengeHeader(reply)) return CHALLENGE;
    if (asksForPause) return { answer: 'turnedAway', remark: 'with Retry-After' };
    if (reply.redirectTarget) return { answer: 'turnedAway', remark: 'too many redirects' };
    if (status < 400) return { answer: 'inconclusive', version: { landing: landingOf(reply) } };
    if (status === 404 || status === 410) return { answer: 'gone', isNotFound: status === 404 };
    return { answer: status >= 500 && status < 600 ? 'silent' : 'turnedAway' };
  }

  private async readPage(reply: OutboundReply, options: VerifyOptions): Promise<Finding> {
    const { job, before, neighbours, background, version } = options;
    if (reply.status === 304 && conditionsOf(version)) {
      reply.discard();
      return {
        answer: 'open',
        remark: 'unchanged since it showed the job',
        pageRead: true,
        version,
        fingerprint: before,
      };
    }
    try {
      const finding = await this.pages.read(reply, { job, before, neighbours, background });
      if (finding.kind === 'refresh') {
        const remark = `a refresh to ${shorten(finding.target)}`;
        return { answer: 'inconclusive', remark, pageRead: true, refreshTo: finding.target };
      }
      const { kind, ...details } = finding;
      if (kind === 'shown') return { ...details, answer: 'open', pageRead: true, version: versionOf(reply) };
      return { ...details, answer: kind === 'closed' ? 'gone' : 'inconclusive', pageRead: true };
    } catch (error) {
      return { answer: 'inconclusive', remark: `the page could not be read: ${messageOf(error)}` };
    }
  }
}

function findingOf({ answer, remark }: Verdict): Finding {
  return { answer, remark, pageRead: answer !== 'turnedAway' };
}

function withoutVersion(visit: Visit): Visit {
  return { ...visit, options: { ...visit.options, version: undefined } };
}

function describeStatuses({ redirects, status, firstStatus, url, redirectTarget }: OutboundReply): string {
  if (redirectTarget) return `${firstStatus} to ${shorten(redirectTarget)}`;
  return redirects.length === 0 ? String(status) : `${firstStatus} to ${shorten(url)} ${status}`;
}

function shorten({ href }: URL): string {
  return href.slice(0, 200);
}
