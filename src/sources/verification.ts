import type { Loss, PageFingerprint, PageQuestion } from './pages/finding.ts';

/** What a check says about a posting. Only `open` proves it. docs/validity.md gives the outcome of each. */
export type SourceAnswer = 'open' | 'inconclusive' | 'gone' | 'turnedAway' | 'silent' | 'ourFault';

/** What lets the next check of a page be a cheap one. */
export interface PageVersion {
  /** A hash of the URL at which the redirects ended. */
  landing: string;
  /** The page's validators, kept only while it shows the job. */
  etag?: string;
  lastModified?: string;
}

export interface SourceCheck {
  /** The source answered as it would for a job that is there, whether or not that proves it. */
  ok: boolean;
  /** The source URL's own status, before any redirect. */
  statusCode?: number;
  answer: SourceAnswer;
  /** One line for the operator, such as "HEAD 404, confirmed by GET 404". */
  evidence: string;
  /** Whether the page or the host's API was read, as opposed to a HEAD alone. */
  pageRead?: boolean;
  /** Reading the page failed or ran out of time, so it may well show the job. */
  isUnfinished?: boolean;
  version?: PageVersion;
  /** Set when a page was read and showed the job. */
  fingerprint?: PageFingerprint;
  /** Set on an inconclusive page that has changed in a way that may mean "gone". */
  lost?: Loss;
  /** It is gone only by its page's 404, which a broken site would give for every job. */
  isNotFound?: boolean;
  /** The site's line was too long, so nothing was sent. */
  wasNotAsked?: boolean;
  /** Whether any request of the check got a status below 500 from the site, which makes the site known. */
  siteAnswered?: boolean;
  /** Until when the site has asked, with `Retry-After`, to be left alone. */
  retryAt?: Date;
}

export interface VerifyOptions extends PageQuestion {
  /** Read the page instead of trusting HEAD. */
  readPage?: boolean;
  /** The page as it was last read. A HEAD that lands elsewhere has it read again, and a GET is conditional. */
  version?: PageVersion;
  /** When the posting got this URL. A board's list fetched earlier cannot condemn it. */
  storedAt?: Date;
  /** The URL of the feed that brought the posting, as the operator gave it. It can name the job's board. */
  feedUrl?: string;
  /** Somebody doubts the last verdict, so a board's list is fetched anew. */
  fresh?: boolean;
  /** How many other checks its reader has asked for first. Every reader's first check goes ahead of anyone's second. */
  rank?: number;
}

export interface SourceVerificationService {
  /** Never rejects: a failure is an answer. */
  verify(url: string, options?: VerifyOptions): Promise<SourceCheck>;
}

export function sourceCheck(answer: SourceAnswer, evidence: string, statusCode?: number): SourceCheck {
  const ok = answer === 'open' || answer === 'inconclusive';
  return { ok, answer, evidence, ...(statusCode !== undefined && { statusCode }) };
}
