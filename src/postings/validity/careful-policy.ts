import { HOUR, MINUTE, SECOND } from '../../clock.ts';
import { unlessDiskFull } from '../../db/failures.ts';
import type { SourceCheck } from '../../sources/verification.ts';
import type { Checkable } from '../row.ts';
import type { KnownSites } from './known-sites.ts';
import type { Circumstances, Judgement, SourcePolicy } from './policy.ts';

/** The default policy: it asks what a failure says about the posting. docs/validity.md has the table. */
export class CarefulPolicy implements SourcePolicy {
  readonly revisitMs: number;

  constructor(
    private readonly sites: KnownSites,
    readonly retryMs: number,
    private readonly outageMs: number,
    private readonly serverStartedAt: Date,
  ) {
    // Several checks fall within an outage, so that a site that was back in between is noticed.
    this.revisitMs = Math.max(retryMs, Math.min(outageMs / 4, HOUR), SECOND);
  }

  async judge(posting: Checkable, check: SourceCheck, circumstances: Circumstances): Promise<Judgement> {
    const { answer, evidence, siteAnswered } = check;
    const site = posting.sourceSite ?? '';
    if (siteAnswered) await unlessDiskFull(this.sites.add(site));
    switch (answer) {
      case 'open':
      case 'inconclusive':
      case 'turnedAway':
        return { verdict: 'serve' };
      case 'gone':
        return { verdict: 'remove', cause: { reason: 'GONE', evidence }, isBrakeable: true };
      case 'ourFault':
        return { verdict: 'none', silentMs: posting.sourceSilentMs };
      case 'silent':
        return this.judgeSilence(posting, evidence, circumstances);
    }
  }

  private async judgeSilence(
    posting: Checkable,
    evidence: string,
    { now, isBackground }: Circumstances,
  ): Promise<Judgement> {
    const isKnown = posting.sourceClearedAt !== null || (await this.sites.has(posting.sourceSite ?? ''));
    if (!isKnown && !isBackground) {
      return {
        verdict: 'remove',
        cause: { reason: 'UNREACHABLE', evidence: `${evidence}; the site has never answered` },
        isBrakeable: false,
      };
    }
    const silentMs = this.outageClock(posting, now);
    const isFirstInBackground = !isKnown && posting.sourceSilentMs === null;
    if (silentMs < this.outageMs || isFirstInBackground) return { verdict: 'none', silentMs };
    return {
      verdict: 'remove',
      cause: { reason: 'UNREACHABLE', evidence: `${evidence}; silent for ${Math.round(silentMs / MINUTE)} min` },
      isBrakeable: true,
    };
  }

  /** Adds the time since the last check, or since this server started if that was later: downtime never counts. */
  private outageClock({ sourceSilentMs, sourceLastCheckedAt }: Checkable, now: Date): number {
    if (sourceSilentMs === null) return 0;
    const since = Math.max(sourceLastCheckedAt?.getTime() ?? 0, this.serverStartedAt.getTime());
    return sourceSilentMs + Math.max(0, now.getTime() - since);
  }
}
