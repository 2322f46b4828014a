import type { Hash } from 'node:crypto';
import fresh from 'fresh';
import { type Clock, SECOND } from '../clock.ts';
import type { ValidityFields } from '../postings/row.ts';
import type { JobValidityService } from '../postings/validity/validity-service.ts';

export const MAX_AGE_SECONDS = 60;

/** How long a cache may keep one public reply: briefly, and no longer than every posting in it is sure to be valid. */
export class Freshness {
  private until: number;

  constructor(private readonly parts: { validity: JobValidityService; clock: Clock }) {
    this.until = parts.clock.now().getTime() + MAX_AGE_SECONDS * SECOND;
  }

  include(posting: ValidityFields): void {
    this.until = Math.min(this.until, this.parts.validity.passesUntil(posting));
  }

  get cacheControl(): string {
    const seconds = Math.max(0, Math.floor((this.until - this.parts.clock.now().getTime()) / SECOND));
    return `public, max-age=${seconds}, must-revalidate`;
  }
}

/** Weak, because it stands for the compressed and the plain form alike. */
export function weakEtag(content: Hash): string {
  return `W/"${content.digest('base64url').slice(0, 27)}"`;
}

export function isUnchanged(ifNoneMatch: string | undefined, etag: string): boolean {
  return fresh({ 'if-none-match': ifNoneMatch }, { etag });
}

export function acceptsGzip(acceptEncoding = ''): boolean {
  return /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/i.test(acceptEncoding);
}
