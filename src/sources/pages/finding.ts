/** What the board knows of a job, and looks for on its page. */
export interface JobText {
  title: string;
  /** Sanitised HTML. */
  description?: string | null;
}

/** What is remembered of a page that showed its job. It holds no text, and is stored as JSON. */
export interface PageFingerprint {
  hasMarkup: boolean;
  hasApply: boolean;
  /** Hashes of the page's short standalone lines, packed into one string. */
  lines: string;
  /** The length of the page's inline scripts, if only they had the job. */
  dataLength?: number;
}

export interface PageQuestion {
  /** Absent when an operator tries a bare URL. Then any page that plainly holds one open job is shown. */
  job?: JobText;
  /** This page when it last showed the job. */
  before?: PageFingerprint;
  /** Pages of other jobs on the site, when they were shown. Their lines are template, and never a notice. */
  neighbours?: readonly PageFingerprint[];
  /** No reader is waiting. */
  background?: boolean;
}

/** What a page has lost since it was shown: the job itself, its `JobPosting` markup, or its way to apply. */
export type Loss = 'job' | 'markup' | 'apply';

/** `remark` says why in a few words, for the operator. */
export type PageFinding =
  | { kind: 'shown'; remark: string; fingerprint: PageFingerprint }
  | { kind: 'closed'; remark: string }
  /** The job is gone if other jobs' pages on the site have not changed in the same way. */
  | { kind: 'changed'; remark: string; lost: Loss }
  | { kind: 'inconclusive'; remark: string; isUnfinished?: boolean }
  /** The page only sends its visitor on, with a meta refresh. */
  | { kind: 'refresh'; target: URL };
