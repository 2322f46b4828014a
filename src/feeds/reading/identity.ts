import { hash } from 'node:crypto';
import type { PostingContent } from '../../postings/content.ts';
import { spellingKeyOf } from '../../postings/job-urls.ts';
import { fold } from '../../text.ts';
import { badValue, type Draft } from './draft.ts';
import { isFiller } from './values/words.ts';

/** This much of a digest tells a million rows apart, in less than half of the memory. */
const KEPT_LENGTH = 12;

export function digest(...parts: readonly unknown[]): string {
  return hash('sha256', parts.join('\0'), 'base64url').slice(0, 22);
}

export function fingerprintOf({ description, ...fields }: PostingContent): string {
  return digest(JSON.stringify(fields), description);
}

export function readId({ id }: Draft): string | undefined {
  if (!id || isFiller(id)) return undefined;
  if (/^\d[.,]\d+E\+\d+$/i.test(id)) {
    throw badValue('id', id, 'was rounded by a spreadsheet. Format the column as text and export it again');
  }
  return id.replace(/^(\d+)\.0$/, '$1');
}

export function idKey(scope: string, id: string): string {
  return digest('id', scope, id);
}

export function nameKey(title: string, company: string | null, location: string | null): string {
  return digest('name', fold([title, company, location].join('\0')));
}

/** Gives each row of one file the key under which the next import finds it again. */
export class RowIdentities {
  /** Each key given out, with what set its first row apart. */
  private readonly seen = new Map<string, string>();

  /** Undefined for a row that repeats an earlier one. */
  keyOf(draft: Draft, content: PostingContent): string | undefined {
    const { title, company, location, sourceUrl } = content;
    const id = readId(draft);
    if (id) {
      // Two publishers can both have a job 1, and neither may overwrite the other's.
      const scope = draft.idScope ?? (sourceUrl ? new URL(sourceUrl).host : fold(company ?? ''));
      return this.claim(idKey(scope, id), '');
    }
    const name = fold([title, company, location].join('\0'));
    if (sourceUrl) return this.claim(digest('url', spellingKeyOf(new URL(sourceUrl))), digest(name));
    return this.claim(nameKey(title, company, location), fingerprintOf(content));
  }

  /** Without an id, rows that share a key but differ are separate jobs, such as two on one careers page. */
  private claim(key: string, mark: string): string | undefined {
    const [shortKey, shortMark] = [key.slice(0, KEPT_LENGTH), mark.slice(0, KEPT_LENGTH)];
    const firstMark = this.seen.get(shortKey);
    if (firstMark === undefined) {
      this.seen.set(shortKey, shortMark);
      return key;
    }
    return firstMark === shortMark ? undefined : this.claim(digest(key, mark), mark);
  }
}
