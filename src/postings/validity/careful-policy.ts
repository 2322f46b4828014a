import { HOUR, MINUTE, SECOND } from '../../clock.ts';
import { unlessDiskFull } from '../../db/failures.ts';
import type { Loss } from '../../sources/pages/finding.ts';
import type { SourceCheck, VerifyOptions } from '../../sources/verification.ts';
import type { RemovalReason } from '../remover.ts';
import type { Checkable } from '../row.ts';
import type { PostingStore } from '../store/posting-store.ts';
import type { FeedUrls } from './feed-urls.ts';
import type { KnownSites } from './known-sites.ts';
import type { Neighbours } from './neighbours.ts';
import { jobTextOf, memoryOf } from './page-memory.ts';
import type { Circumstances, Judgement, SourcePolicy } from './policy.ts';
import type { Vouching } from './vouching.ts';

interface CarefulParts {
  store: PostingStore;
  knownSites: KnownSites;
  neighbours: Neighbours;
  vouching: Vouching;
  feedUrls: FeedUrls;
  retryMs: number;
  outageMs: number;
}

type Served = Extract<Judgement, { verdict: 'serve' }>;
type Removed = Extract<Judgement, { verdict: 'remove' }>;

function removal(reason: RemovalReason, evidence: string, isBrakeable = true): Removed {
  return { verdict: 'remove', cause: { reason, evidence }, isBrakeable };
}

/** The default policy: it asks what an answer says about the posting. docs/validity.md has the tables. */
export class CarefulPolicy implements SourcePolicy {
  readonly retryMs: number;
  readonly revisitMs: number;
  readonly trustsFeeds = true;

  constructor(private readonly parts: CarefulParts) {
    this.retryMs = parts.retryMs;
    // Several checks fall within an outage, so that a site that was back in between is noticed.
    this.revisitMs = Math.max(parts.retryMs, Math.min(parts.outageMs / 4, HOUR), SECOND);
  }

  async contextFor(posting: Checkable, readsPage: boolean): Promise<VerifyOptions> {
    const { neighbours, feedUrls } = this.parts;
    return {
      job: jobTextOf(posting),
      ...memoryOf(posting),
      neighbours: readsPage ? await neighbours.fingerprints(posting) : undefined,
      feedUrl: await feedUrls.of(posting.feedId),
    };
  }

  isOverdue(posting: Checkable): boolean {
    return this.parts.vouching.deadlineOf(posting).inMs <= 0;
  }

  async judge(posting: Checkable, check: SourceCheck, circumstances: Circumstances): Promise<Judgement> {
    const { knownSites, neighbours } = this.parts;
    const { answer, evidence, lost } = check;
    if (check.siteAnswered) await unlessDiskFull(knownSites.add(posting.sourceSite ?? ''));
    switch (answer) {
      case 'open':
        return { verdict: 'serve' };
      case 'inconclusive':
      case 'turnedAway': {
        const judgement = lost ? await this.judgeChange(posting, lost, evidence, circumstances) : undefined;
        return judgement?.verdict === 'remove' ? judgement : this.judgeUnproven(posting, evidence, judgement);
      }
      case 'gone':
        if (!check.isNotFound || !(await neighbours.isSiteMissing(posting, circumstances.isBackground)))
          return removal('GONE', evidence);
        return this.judgeSilence(posting, `${evidence}, like the site's other jobs and its front page`, circumstances);
      case 'ourFault':
        return { verdict: 'none', silentMs: posting.sourceSilentMs };
      case 'silent':
        return this.judgeSilence(posting, evidence, circumstances);
    }
  }

  /**
   * A page that has lost its job, its markup or its way to apply is gone once that has lasted, unless the site has
   * changed.
   */
  private async judgeChange(
    posting: Checkable,
    lost: Loss,
    evidence: string,
    { sinceLastCheckMs, isBackground }: Circumstances,
  ): Promise<Served | Removed> {
    const control = await this.parts.neighbours.control(posting, lost, isBackground);
    if (control === 'changed') return { verdict: 'serve', dueInMs: this.revisitMs };
    const hasControl = control === 'unchanged';
    const dueInMs = hasControl ? this.retryMs : this.revisitMs;
    if (posting.sourceChangedMs === null) return { verdict: 'serve', changedMs: 0, dueInMs };
    const changedMs = posting.sourceChangedMs + sinceLastCheckMs;
    if (changedMs < (hasControl ? this.retryMs : Math.max(this.retryMs, this.parts.outageMs)))
      return { verdict: 'serve', changedMs, dueInMs };
    const proof = hasControl
      ? 'seen twice, while another job on the site is shown as it was'
      : `so for ${Math.round(changedMs / MINUTE)} min`;
    return removal('GONE', `${evidence}; ${proof}`);
  }

  /** The check has not shown the job, so it is served only until its deadline. */
  private async judgeUnproven(
    posting: Checkable,
    evidence: string,
    served: Served = { verdict: 'serve' },
  ): Promise<Judgement> {
    const { vouching, store } = this.parts;
    let deadline = vouching.deadlineOf(posting);
    // A job that was shown until now does not end on one refusal.
    if (deadline.inMs <= 0 && posting.proofState !== 'SHOWN') {
      // A feed may have vouched for it during the check.
      deadline = vouching.deadlineOf((await store.checkableById(posting.id)) ?? posting);
      if (deadline.inMs <= 0) return removal('UNPROVEN', `${deadline.evidence}. The last check: ${evidence}`);
    }
    const dueInMs = deadline.inMs > 0 ? deadline.inMs : this.retryMs;
    return { ...served, dueInMs: Math.min(served.dueInMs ?? Infinity, dueInMs) };
  }

  private async judgeSilence(
    posting: Checkable,
    evidence: string,
    { sinceLastCheckMs, isBackground }: Circumstances,
  ): Promise<Judgement> {
    const { knownSites, outageMs } = this.parts;
    const isKnown = posting.sourceClearedAt !== null || (await knownSites.has(posting.sourceSite ?? ''));
    if (!isKnown && !isBackground) return removal('UNREACHABLE', `${evidence}; the site has never answered`, false);
    const silentMs = posting.sourceSilentMs === null ? 0 : posting.sourceSilentMs + sinceLastCheckMs;
    const isFirstInBackground = !isKnown && posting.sourceSilentMs === null;
    if (silentMs < outageMs || isFirstInBackground) return { verdict: 'none', silentMs };
    return removal('UNREACHABLE', `${evidence}; silent for ${Math.round(silentMs / MINUTE)} min`);
  }
}
