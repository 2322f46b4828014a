import type { Clock } from '../clock.ts';
import type { Logger } from '../logger.ts';
import type { OutboundClient } from '../outbound/client.ts';
import { Cookies } from '../outbound/cookies.ts';
import { BlackoutDetector } from './blackout.ts';
import { HostApi } from './host-api.ts';
import { HostInquiry } from './host-inquiry.ts';
import { type Method, PageProbe, type Visit } from './page-probe.ts';
import { SitePauses } from './site-pauses.ts';
import { type SourceCheck, type SourceVerificationService, sourceCheck, type VerifyOptions } from './verification.ts';

/** Asks what a failure says about the posting: the host's API first, then the page, and never on one silent request. */
export class CarefulVerifier implements SourceVerificationService {
  private readonly pauses: SitePauses;
  private readonly blackout: BlackoutDetector;
  private readonly api: HostApi;
  private readonly page: PageProbe;

  constructor(outbound: OutboundClient, clock: Clock, logger: Logger, timeoutMs: number) {
    this.pauses = new SitePauses(clock);
    this.blackout = new BlackoutDetector(logger);
    this.api = new HostApi(outbound, this.pauses, clock, timeoutMs);
    this.page = new PageProbe(outbound, this.pauses);
  }

  async verify(sourceUrl: string, options: VerifyOptions = {}): Promise<SourceCheck> {
    const url = new URL(sourceUrl);
    const hosts = new HostInquiry(this.api, options);
    await hosts.startAt(url);
    if (hosts.verdict) {
      const { answer, remark, status } = hosts.verdict;
      this.blackout.recordAnswer();
      return { ...sourceCheck(answer, remark, status), pageRead: true, siteAnswered: true };
    }

    const pause = this.pauses.of(url);
    if (pause) {
      const evidence = `not asked: the site answered ${pause.status} with Retry-After until ${pause.until.toISOString()}`;
      return { ...sourceCheck('turnedAway', evidence, pause.status), retryAt: pause.until };
    }

    const check = hosts.weigh(await this.askPage({ url, options, hosts, cookies: new Cookies() }));
    if (check.answer === 'turnedAway') return { ...check, retryAt: this.pauses.of(url)?.until };
    if (check.answer !== 'silent' || !this.blackout.suspected) return check;
    return { ...check, answer: 'ourFault', evidence: `${check.evidence}; every other site is silent too` };
  }

  private async askPage(visit: Visit): Promise<SourceCheck> {
    const { url, options, hosts } = visit;
    const probes: SourceCheck[] = [];
    for (let method: Method = options.readPage || hosts.needsPage ? 'GET' : 'HEAD'; ; method = 'GET') {
      const probe = await this.page.probe(method, visit);
      if (probe.answer === 'silent') this.blackout.recordSilence(url.origin);
      else if (probe.answer !== 'ourFault') this.blackout.recordAnswer();
      const isFirstSilence = probe.answer === 'silent' && probes.at(-1)?.answer !== 'silent';
      probes.push(probe);
      if (!isFirstSilence && !(method === 'HEAD' && this.needsGet(probe, visit))) return summarize(probe, probes);
      await hosts.startAt(url);
    }
  }

  private needsGet(head: SourceCheck, { url, options, hosts }: Visit): boolean {
    if (head.answer === 'turnedAway') return !this.pauses.of(url);
    const landsElsewhere = options.version !== undefined && head.version?.landing !== options.version.landing;
    return head.answer === 'gone' || (head.answer === 'inconclusive' && (landsElsewhere || hosts.needsPage));
  }
}

function summarize(last: SourceCheck, probes: readonly SourceCheck[]): SourceCheck {
  return {
    ...last,
    evidence: probes.map(({ evidence }) => evidence).join(', then '),
    siteAnswered: probes.some(({ statusCode }) => statusCode !== undefined && statusCode < 500),
  };
}
