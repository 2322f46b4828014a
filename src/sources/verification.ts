/** What a check says about a posting. docs/validity.md gives the outcome of each. */
export type SourceAnswer = 'open' | 'gone' | 'turnedAway' | 'silent' | 'ourFault';

export interface SourceCheck {
  /** True only when the answer is `open`. */
  ok: boolean;
  /** The source URL's own status, before any redirect. */
  statusCode?: number;
  answer: SourceAnswer;
  /** One line for the operator, such as "HEAD 404, confirmed by GET 404". */
  evidence: string;
  /** Whether the page's text was read for a closed notice. */
  pageRead?: boolean;
  /** Whether any request of the check got a status below 500 from the site, which makes the site known. */
  siteAnswered?: boolean;
  /** Until when the site has asked, with `Retry-After`, to be left alone. */
  retryAt?: Date;
}

export interface VerifyOptions {
  /** Read the page for a closed notice instead of trusting HEAD. */
  readPage?: boolean;
  /** When the posting got this URL. A board's list fetched earlier cannot condemn it. */
  storedAt?: Date;
  /** No reader is waiting, so readers' checks go first. */
  background?: boolean;
  /** Somebody doubts the last verdict, so a board's list is fetched anew. */
  fresh?: boolean;
}

export interface SourceVerificationService {
  /** Never rejects: a failure is an answer. */
  verify(url: string, options?: VerifyOptions): Promise<SourceCheck>;
}

export function sourceCheck(answer: SourceAnswer, evidence: string, statusCode?: number): SourceCheck {
  return { ok: answer === 'open', answer, evidence, ...(statusCode !== undefined && { statusCode }) };
}
