import type { JobText, PageFingerprint } from '../../sources/pages/finding.ts';
import type { PageVersion, SourceCheck } from '../../sources/verification.ts';

/** What a posting's `sourcePage` column holds. */
export interface PageMemory {
  /** The page as it was last read. */
  version?: PageVersion;
  /** The page as it was when it last showed the job. */
  before?: PageFingerprint;
}

export function memoryOf({ sourcePage }: { sourcePage?: string | null }): PageMemory {
  return sourcePage ? JSON.parse(sourcePage) : {};
}

/** The column's value after a check that read the page. */
export function remember(posting: { sourcePage?: string | null }, check: SourceCheck): string | null {
  const memory = memoryOf(posting);
  const next = { version: check.version ?? memory.version, before: check.fingerprint ?? memory.before };
  return next.version || next.before ? JSON.stringify(next) : null;
}

export function jobTextOf({ title, description }: JobText): JobText {
  return { title, description };
}
