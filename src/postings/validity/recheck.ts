import { LRUCache } from 'lru-cache';
import { addMs, type Clock } from '../../clock.ts';
import type { JobPosting } from '../../db/models.ts';
import { badInput, ClientError, notFound } from '../../errors.ts';
import type { Logger } from '../../logger.ts';
import { AGGREGATED } from '../row.ts';
import type { PostingStore } from '../store/posting-store.ts';
import { PostingChangedError } from './errors.ts';
import type { Examination, SourceExaminer } from './source-examiner.ts';

/** `posting` is as it is stored now. */
export type Recheck = Examination & { posting: JobPosting | null };

interface RecheckParts {
  examiner: SourceExaminer;
  store: PostingStore;
  clock: Clock;
  logger: Logger;
  /** The least time between two checks that reports start for one posting. */
  reportGapMs: number;
  isJudgedBySource(): boolean;
}

/** Checks that somebody asks for: the operator, or a visitor who says that a job has closed. */
export class RecheckService {
  private readonly nextReportCheck = new LRUCache<string, Date>({ max: 20_000 });

  constructor(private readonly parts: RecheckParts) {}

  async recheck(id: string): Promise<Recheck> {
    const posting = await this.parts.store.byId(id);
    if (!posting) throw notFound('job', id);
    if (posting.originType !== AGGREGATED) throw badInput(`Job ${id} is not aggregated, so it has no source to check.`);
    const examination = await this.parts.examiner.examine(posting, { isThorough: true }).catch((error: unknown) => {
      if (!(error instanceof PostingChangedError)) throw error;
      throw new ClientError('CONFLICT', `Job ${id} was edited or deleted during the check. Try again.`);
    });
    return { ...examination, posting: examination.outcome === 'removed' ? null : { ...posting, ...examination.state } };
  }

  /** Starts a check and does not wait for it. Only the source's answer can remove the posting. */
  afterReport(posting: JobPosting): void {
    if (posting.originType !== AGGREGATED || posting.sourceUrl === null || !this.parts.isJudgedBySource()) return;
    this.checkOrSchedule(posting).catch((error: unknown) => {
      if (error instanceof PostingChangedError) return;
      this.parts.logger.warn({ err: error, postingId: posting.id }, 'The check after a report failed');
    });
  }

  private async checkOrSchedule(posting: JobPosting): Promise<void> {
    const { examiner, store, clock, reportGapMs } = this.parts;
    const now = clock.now();
    const next = this.nextReportCheck.get(posting.id);
    if (next && next > now) {
      // Further reports share one later check by the sweep, so that many reports do not mean many requests.
      await store.updateValidity({
        id: posting.id,
        revision: posting.revision,
        sourcePageReadAt: null,
        sourceCheckDueAt: next,
      });
      return;
    }
    this.nextReportCheck.set(posting.id, addMs(now, reportGapMs));
    await examiner.examine(posting, { isThorough: true, isBackground: true });
  }
}
