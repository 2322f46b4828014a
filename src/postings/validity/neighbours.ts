import { type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import { LRUCache } from 'lru-cache';
import { addMs, type Clock, DAY, SECOND } from '../../clock.ts';
import type { Loss, PageFingerprint } from '../../sources/pages/finding.ts';
import type { SourceCheck, SourceVerificationService, VerifyOptions } from '../../sources/verification.ts';
import { CHECKABLE_COLUMNS, type Checkable } from '../row.ts';
import type { PostingStore } from '../store/posting-store.ts';
import { jobTextOf, memoryOf } from './page-memory.ts';

const NEIGHBOURS = 3;
const LATELY_MS = 7 * DAY;
/** A site can break at any moment, and an older answer would then pass for proof that it has not. */
const LONGEST_REUSE_MS = 10 * SECOND;

type OnSite = Pick<Checkable, 'sourceSite' | 'sourceUrl'>;

/** `unchanged`: another job's page is as it was. `changed`: none is. `absent`: there is no other job to ask. */
export type ControlResult = 'unchanged' | 'changed' | 'absent';

/**
 * The other jobs that a posting's site has lately shown. Their pages tell which lines are the site's template. Asked
 * again, each is a control: it tells a change to one job from a change to the whole site.
 */
export class Neighbours {
  private readonly answers = new LRUCache<string, { check: Promise<SourceCheck>; staleAtMs: number }>({ max: 5000 });
  private readonly reuseMs: number;

  constructor(
    private readonly store: PostingStore,
    private readonly verifier: SourceVerificationService,
    private readonly clock: Clock,
    retryMs: number,
  ) {
    // Two checks of one posting must not rest on the same answer.
    this.reuseMs = Math.min(retryMs / 2, LONGEST_REUSE_MS);
  }

  async fingerprints(posting: OnSite): Promise<PageFingerprint[]> {
    const rows = await this.store.selectColumns(['sourcePage'], this.shownBeside(posting));
    return rows.flatMap((row) => memoryOf(row).before ?? []);
  }

  /** Whether a page that has lost something is alone in that. */
  async control(posting: OnSite, lost: Loss, background: boolean): Promise<ControlResult> {
    let result: ControlResult = 'absent';
    for (const neighbour of await this.store.selectColumns(CHECKABLE_COLUMNS, this.shownBeside(posting))) {
      const { answer, fingerprint } = await this.askAbout(neighbour, background);
      // A page that never had the markup or the button cannot show that the site's template still has it.
      const hasIt = { job: true, markup: fingerprint?.hasMarkup, apply: fingerprint?.hasApply }[lost];
      if (answer === 'open' && hasIt) return 'unchanged';
      if (answer !== 'gone') result = 'changed';
    }
    return result;
  }

  /** Whether the site's other jobs and its front page are missing too, as after a broken deploy. */
  async isSiteMissing(posting: OnSite, background: boolean): Promise<boolean> {
    const isMissing = ({ answer, isNotFound }: SourceCheck): boolean =>
      isNotFound === true || answer === 'silent' || answer === 'ourFault';
    const neighbours = await this.store.selectColumns(CHECKABLE_COLUMNS, this.shownBeside(posting));
    for (const neighbour of neighbours) if (!isMissing(await this.askAbout(neighbour, background))) return false;
    return neighbours.length > 0 && isMissing(await this.ask(`${posting.sourceSite}/`, { background }));
  }

  private shownBeside({ sourceSite, sourceUrl }: OnSite): Sql {
    return sql`WHERE "sourceSite" = ${sourceSite} AND "lastProvenOpenAt" > ${addMs(this.clock.now(), -LATELY_MS)}
      AND "sourceUrl" <> ${sourceUrl} ORDER BY "lastProvenOpenAt" DESC LIMIT ${NEIGHBOURS}`;
  }

  private askAbout(neighbour: Checkable, background: boolean): Promise<SourceCheck> {
    const options = { job: jobTextOf(neighbour), ...memoryOf(neighbour), readPage: true, background };
    return this.ask(neighbour.sourceUrl as string, options);
  }

  /** One answer serves all of a site's checks for a short while. */
  private ask(url: string, options: VerifyOptions): Promise<SourceCheck> {
    const known = this.answers.get(url);
    if (known && this.clock.elapsedMs() < known.staleAtMs) return known.check;
    const answer = { check: this.verifier.verify(url, options), staleAtMs: Infinity };
    this.answers.set(url, answer);
    return answer.check.finally(() => {
      answer.staleAtMs = this.clock.elapsedMs() + this.reuseMs;
    });
  }
}
