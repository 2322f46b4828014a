import type { Clock } from '../clock.ts';
import type { Logger } from '../logger.ts';
import type { OutboundClient } from '../outbound/client.ts';
import { BlackoutDetector } from './blackout.ts';
import { HostApi } from './host-api.ts';
import { recognizePosting } from './hosts/known-hosts.ts';
import { type Method, PageProbe, type PageTarget } from './page-probe.ts';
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
    const posting = recognizePosting(url);
    const fromApi = posting && (await this.api.ask(posting, options));
    if (fromApi) {
      this.blackout.recordAnswer();
      return { ...fromApi, pageRead: true, siteAnswered: true };
    }

    const pause = this.pauses.of(url);
    if (pause) {
      const evidence = `not asked: the site answered ${pause.status} with Retry-After until ${pause.until.toISOString()}`;
      return { ...sourceCheck('turnedAway', evidence, pause.status), retryAt: pause.until };
    }

    const check = await this.askPage({ url, posting, options }, options.readPage ? 'GET' : 'HEAD');
    if (check.answer === 'turnedAway') return { ...check, retryAt: this.pauses.of(url)?.until };
    if (check.answer !== 'silent' || !this.blackout.suspected) return check;
    return { ...check, answer: 'ourFault', evidence: `${check.evidence}; every other site is silent too` };
  }

  private async askPage(page: PageTarget, firstMethod: Method): Promise<SourceCheck> {
    const { url } = page;
    const probes: SourceCheck[] = [];
    for (let method = firstMethod; ; method = 'GET') {
      const probe = await this.page.probe(method, page);
      probes.push(probe);
      if (probe.answer === 'silent') this.blackout.recordSilence(url.origin);
      else if (probe.answer !== 'ourFault') this.blackout.recordAnswer();
      if (!this.needsAnotherLook(page, method, probes)) return summarize(probe, probes);
    }
  }

  private needsAnotherLook({ url, options }: PageTarget, method: Method, probes: readonly SourceCheck[]): boolean {
    const { answer, version } = probes.at(-1) as SourceCheck;
    if (answer === 'silent') return probes.at(-2)?.answer !== 'silent';
    if (answer === 'open' || answer === 'ourFault') return false;
    if (answer === 'inconclusive')
      return method === 'HEAD' && !!options.version && version?.landing !== options.version.landing;
    return method === 'HEAD' && (answer === 'gone' || !this.pauses.of(url));
  }
}

function summarize(last: SourceCheck, probes: readonly SourceCheck[]): SourceCheck {
  return {
    ...last,
    evidence: probes.map(({ evidence }) => evidence).join(', then '),
    siteAnswered: probes.some(({ statusCode }) => statusCode !== undefined && statusCode < 500),
  };
}
