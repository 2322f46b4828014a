import type { Clock } from '../../clock.ts';
import type { PostingRow } from '../../db/models.ts';
import type { RunningClock } from '../../db/running-clock.ts';
import { badField, ClientError } from '../../errors.ts';
import type { SourceVerificationService } from '../../sources/verification.ts';
import { quoted } from '../../text.ts';
import { AGGREGATED, type SourceState } from '../row.ts';
import type { SourcePolicy } from './policy.ts';
import { stateAfterCheck } from './state-after-check.ts';

interface RelistingCheckParts {
  verifier: SourceVerificationService;
  policy: SourcePolicy;
  clock: Clock;
  running: RunningClock;
  /** False once a program has replaced the validator of aggregated postings. */
  isJudgedBySource(): boolean;
}

/** Makes the check that the first read of a relisted posting would make, while it can still stay off the board. */
export class RelistingCheck {
  constructor(private readonly parts: RelistingCheckParts) {}

  /** What to store with `posting`, which is as it would come back. Throws if its source would have it removed again. */
  async stateOf(posting: PostingRow): Promise<Partial<SourceState>> {
    const { verifier, policy, clock, running, isJudgedBySource } = this.parts;
    const { title, originType, sourceUrl } = posting;
    if (originType !== AGGREGATED || !isJudgedBySource()) return {};
    if (sourceUrl === null)
      throw badField('sourceUrl', `${quoted(title)} is aggregated, and needs a source to come back.`);
    const context = await policy.contextFor(posting, true);
    const check = await verifier.verify(sourceUrl, { ...context, readPage: true, fresh: true, storedAt: clock.now() });
    const judgement = await policy.judge(posting, check, { sinceLastCheckMs: 0, isBackground: false });
    if (judgement.verdict === 'none') return {};
    if (judgement.verdict === 'remove') {
      const { reason, evidence } = judgement.cause;
      const finding = reason === 'GONE' ? 'says that the job is closed' : 'cannot be reached';
      throw new ClientError('CONFLICT', `${quoted(title)} stays off the board: its source ${finding} (${evidence}).`, {
        reason,
      });
    }
    const moment = { now: clock.now(), nowMs: running.nowMs(), sinceLastCheckMs: 0, revisitMs: policy.revisitMs };
    return stateAfterCheck(posting, check, judgement, moment);
  }
}
