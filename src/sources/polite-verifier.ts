import PQueue from 'p-queue';
import { messageOf } from '../errors.ts';
import type { Logger } from '../logger.ts';
import { type SourceCheck, type SourceVerificationService, sourceCheck, type VerifyOptions } from './verification.ts';

export const CHECKS_PER_SITE = 4;
export const MAX_WAITING_PER_SITE = 500;
const MAX_PENDING = 10_000;

const READER = 1;
const BACKGROUND = 0;

interface PendingCheck {
  result: Promise<SourceCheck>;
  /** Moves the check ahead of background ones, if it is still waiting. */
  hurry(): void;
}

/** Lets concurrent callers share a check, and runs a few checks per site at a time, readers' first. */
export class PoliteVerifier implements SourceVerificationService {
  private readonly pending = new Map<string, PendingCheck>();
  private readonly lines = new Map<string, PQueue>();

  constructor(
    private readonly policy: SourceVerificationService,
    private readonly logger: Logger,
  ) {}

  async verify(url: string, options: VerifyOptions = {}): Promise<SourceCheck> {
    try {
      // A check that reads the page also answers a caller who did not ask for that.
      const key = keyOf(url, options);
      const shared = this.pending.get(keyOf(url, { ...options, readPage: true })) ?? this.pending.get(key);
      if (shared && !options.background) shared.hurry();
      return await (shared?.result ?? this.enqueue(key, url, options));
    } catch (error) {
      this.logger.error({ err: error }, 'A source check failed unexpectedly');
      return sourceCheck('ourFault', `the check failed: ${messageOf(error)}`);
    }
  }

  private enqueue(key: string, url: string, options: VerifyOptions): Promise<SourceCheck> | SourceCheck {
    const site = new URL(url).origin;
    if (this.pending.size >= MAX_PENDING || (this.lines.get(site)?.size ?? 0) >= MAX_WAITING_PER_SITE) {
      return sourceCheck('ourFault', 'not asked: too many checks are waiting');
    }
    const line = this.lineOf(site);
    let waitsInBackground = options.background === true;
    const run = (): Promise<SourceCheck> => {
      waitsInBackground = false;
      return this.policy.verify(url, options);
    };
    const hurry = (): void => {
      if (waitsInBackground) line.setPriority(key, READER);
      waitsInBackground = false;
    };
    const priority = options.background ? BACKGROUND : READER;
    const result = line.add(run, { id: key, priority }).finally(() => this.pending.delete(key));
    this.pending.set(key, { result, hurry });
    return result;
  }

  private lineOf(site: string): PQueue {
    let line = this.lines.get(site);
    if (!line) {
      line = new PQueue({ concurrency: CHECKS_PER_SITE });
      line.on('idle', () => this.lines.delete(site));
      this.lines.set(site, line);
    }
    return line;
  }
}

function keyOf(url: string, { readPage = false, fresh = false, storedAt }: VerifyOptions): string {
  return `${readPage} ${fresh} ${storedAt?.getTime()} ${url}`;
}
