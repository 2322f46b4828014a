import { LRUCache } from 'lru-cache';
import { addMs, type Clock, MINUTE } from '../../clock.ts';
import type { SourceAnswer, SourceCheck } from '../../sources/verification.ts';

/** How long the sweep stays away after a 429 that names no time. */
const DEFAULT_REST_MS = MINUTE;

export interface SiteActivity {
  answers: Record<SourceAnswer, number>;
  lastAnswer: SourceAnswer;
  /** How many of the latest answers, without a break, were the same as the last. */
  lastAnswerRun: number;
  lastStatus: number | null;
  lastCheckedAt: Date;
  restsUntil: Date | null;
}

/** How sites have been answering this server since it started. */
export class SiteHealth {
  private readonly activities = new LRUCache<string, SiteActivity>({ max: 50_000 });

  constructor(private readonly clock: Clock) {}

  record({ answer, statusCode, retryAt }: SourceCheck, site: string): void {
    const now = this.clock.now();
    const before = this.activityOf(site);
    const answers = before?.answers ?? {
      open: 0,
      inconclusive: 0,
      gone: 0,
      turnedAway: 0,
      silent: 0,
      ourFault: 0,
    };
    answers[answer]++;
    const restsUntil = retryAt ?? (statusCode === 429 ? addMs(now, DEFAULT_REST_MS) : this.restsUntil(site));
    this.activities.set(site, {
      answers,
      lastAnswer: answer,
      lastAnswerRun: before?.lastAnswer === answer ? before.lastAnswerRun + 1 : 1,
      lastStatus: statusCode ?? null,
      lastCheckedAt: now,
      restsUntil,
    });
  }

  activityOf(site: string): SiteActivity | undefined {
    return this.activities.get(site);
  }

  /** Until when the site has asked to be left alone, if it has. */
  restsUntil(site: string): Date | null {
    const until = this.activityOf(site)?.restsUntil;
    return until && until > this.clock.now() ? until : null;
  }
}
