import { LRUCache } from 'lru-cache';
import PQueue from 'p-queue';
import { type Clock, SECOND } from '../clock.ts';
import { messageOf } from '../errors.ts';
import type { Logger } from '../logger.ts';
import { type SourceCheck, type SourceVerificationService, sourceCheck, type VerifyOptions } from './verification.ts';

export const CHECKS_PER_SITE = 4;
export const MAX_WAITING_PER_SITE = 2000;
const MAX_PENDING = 10_000;
/** By then its reader has been answered without it, and it would only hold up the readers who came later. */
export const LONGEST_READER_WAIT_MS = 5 * SECOND;
const BACKGROUND = Number.MIN_SAFE_INTEGER;

const NOT_ASKED: SourceCheck = {
  ...sourceCheck('ourFault', 'not asked: too many checks are waiting'),
  wasNotAsked: true,
};

interface PendingCheck {
  result: Promise<SourceCheck>;
  /** If the check is still waiting, moves it up to this caller's priority, and lets it wait for as long as they do. */
  join(priority: number): void;
}

/** Lets concurrent callers share a check, and keeps each site's checks to a few at a time and to a pace, readers' first. */
export class PoliteVerifier implements SourceVerificationService {
  private readonly pending = new Map<string, PendingCheck>();
  private readonly lines: LRUCache<string, PQueue>;

  constructor(
    private readonly policy: SourceVerificationService,
    private readonly clock: Clock,
    private readonly logger: Logger,
    checksPerSecond = Infinity,
  ) {
    // An idle line is kept, since it knows how many checks its site has had in this second.
    this.lines = new LRUCache({
      max: MAX_PENDING,
      memoMethod: () => new PQueue({ concurrency: CHECKS_PER_SITE, interval: SECOND, intervalCap: checksPerSecond }),
    });
  }

  async verify(url: string, options: VerifyOptions = {}): Promise<SourceCheck> {
    try {
      // A check that reads the page also answers a caller who did not ask for that.
      const key = keyOf(url, options);
      const shared = this.pending.get(keyOf(url, { ...options, readPage: true })) ?? this.pending.get(key);
      shared?.join(priorityOf(options));
      return await (shared?.result ?? this.enqueue(key, url, options));
    } catch (error) {
      this.logger.error({ err: error }, 'A source check failed unexpectedly');
      return sourceCheck('ourFault', `the check failed: ${messageOf(error)}`);
    }
  }

  private enqueue(key: string, url: string, options: VerifyOptions): Promise<SourceCheck> | SourceCheck {
    const line = this.lines.memo(new URL(url).origin);
    if (this.pending.size >= MAX_PENDING || line.size >= MAX_WAITING_PER_SITE) return NOT_ASKED;

    let priority = priorityOf(options);
    let isWaiting = true;
    // Only a list's later checks give up. A reader's first, and the sweep's, wait however long the line is.
    const giveUp = options.rank && !options.background ? new AbortController() : undefined;
    const startWaiting = (): (() => void) | undefined =>
      giveUp && priority < 0 ? this.clock.after(LONGEST_READER_WAIT_MS, () => giveUp.abort()) : undefined;
    let stopWaiting = startWaiting();
    const run = (): Promise<SourceCheck> => {
      isWaiting = false;
      stopWaiting?.();
      return this.policy.verify(url, options);
    };
    const join = (wanted: number): void => {
      if (!isWaiting || giveUp?.signal.aborted || wanted === BACKGROUND) return;
      if (wanted > priority) line.setPriority(key, wanted);
      priority = Math.max(priority, wanted);
      stopWaiting?.();
      stopWaiting = startWaiting();
    };
    const result = line
      .add(run, { id: key, priority, signal: giveUp?.signal })
      .catch((error: unknown) => (giveUp?.signal.aborted ? NOT_ASKED : Promise.reject(error)))
      .finally(() => this.pending.delete(key));
    this.pending.set(key, { result, join });
    return result;
  }
}

function priorityOf({ background, rank = 0 }: VerifyOptions): number {
  return background ? BACKGROUND : -rank;
}

/** What a page shows depends on the job that is looked for, and on what the page was before. */
function keyOf(url: string, { readPage = false, fresh = false, storedAt, job, before }: VerifyOptions): string {
  return JSON.stringify([readPage, fresh, storedAt?.getTime(), url, job?.title, before?.lines]);
}
