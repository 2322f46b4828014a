import { hash } from 'node:crypto';
import { crc32 } from 'node:zlib';
import type { Place } from '../../places/place.ts';
import { placesIn } from '../../places/resolve.ts';
import type { PostingContent } from '../../postings/content.ts';
import { spellingKeyOf } from '../../postings/job-urls.ts';
import { fold, MAX_URL_LENGTH, quoted } from '../../text.ts';
import { badValue, type Draft, type Lose } from './draft.ts';
import { checkFieldLengths } from './limits.ts';
import type { ReadContext } from './options.ts';
import { readUrl } from './values/links.ts';
import { isFiller, joinParts, oneLine } from './values/words.ts';

const TRAIT_SIZE = 2 ** 17;
/** This much of a digest tells a million rows apart, in less than half of the memory. */
const KEPT_LENGTH = 12;

export function digest(...parts: readonly unknown[]): string {
  return hash('sha256', parts.join('\0'), 'base64url').slice(0, 22);
}

/** Places are left out, or a better gazetteer would change every row. So is the brand, since keys are made from this. */
export function fingerprintOf(content: PostingContent): string {
  const leftOut = { description: undefined, places: undefined, companyUrl: undefined, companyLogoUrl: undefined };
  return digest(JSON.stringify({ ...content, ...leftOut }), content.description);
}

/** What to add to a row's fingerprint, so that it changes with its company's site and logo. */
export function brandMark({ companyUrl, companyLogoUrl }: PostingContent): string {
  return companyUrl || companyLogoUrl ? `:${crc32(`${companyUrl} ${companyLogoUrl}`)}` : '';
}

/** What to add to a row's fingerprint, so that it changes with the file's default country where that has a say. */
export function defaultCountryMark({ location, places }: PostingContent, { defaultCountry }: ReadContext): string {
  if (!defaultCountry) return '';
  const countIn = (some: readonly Place[] | null): number =>
    (some ?? []).filter(({ country }) => country === defaultCountry).length;
  return countIn(places) === countIn(placesIn(location)) ? '' : `:${defaultCountry}`;
}

export function readId({ id }: Draft): string | undefined {
  if (!id || isFiller(id)) return undefined;
  if (/^\d[.,]\d+E\+\d+$/i.test(id)) {
    throw badValue('id', id, 'was rounded by a spreadsheet. Format the column as text and export it again');
  }
  return id.replace(/^(\d+)\.0$/, '$1');
}

/** Hashes of what should be the same in rows with one id, in one number, since it is kept for each of a million. */
function traitsOf({ title, sourceUrl, applyUrl, location }: PostingContent): number {
  const texts = [location ?? '', sourceUrl ?? applyUrl ?? '', title];
  return texts.reduce((traits, text) => traits * TRAIT_SIZE + (crc32(text) % TRAIT_SIZE), 0);
}

function differences(a: number, b: number): Record<'title' | 'url' | 'location', boolean> {
  const differAt = (unit: number): boolean => Math.floor(a / unit) % TRAIT_SIZE !== Math.floor(b / unit) % TRAIT_SIZE;
  return { title: differAt(1), url: differAt(TRAIT_SIZE), location: differAt(TRAIT_SIZE ** 2) };
}

type Names = [title: string, company: string | null, location: string | null];

/** A row's place as its key has it, which is as the file spells it. */
export function placeNameOf({ location, city, state, country }: Draft): string | undefined {
  return oneLine(joinParts([location], '') ?? joinParts([city, state, country], ', '));
}

function namesOf(naming: Draft, context: ReadContext): Names {
  return [oneLine(naming.title) ?? '', oneLine(naming.company) ?? context.company ?? null, placeNameOf(naming) ?? null];
}

export function nameKey(...names: Names): string {
  return digest('name', fold(names.join('\0')));
}

function urlOf({ sourceUrl }: Draft): URL | undefined {
  const text = readUrl(sourceUrl);
  return (text && text.length <= MAX_URL_LENGTH && URL.parse(text)) || undefined;
}

export function idKey(scope: string, id: string): string {
  return digest('id', scope, id);
}

function idKeyOf(naming: Draft, context: ReadContext): string | undefined {
  const id = readId(naming);
  if (!id) return undefined;
  // Two publishers can both have a job 1, and neither may overwrite the other's.
  const scope = naming.idScope ?? urlOf(naming)?.host ?? fold(oneLine(naming.company) ?? context.company ?? '');
  return idKey(scope, id);
}

/** Gives each row of one file the key under which the next import finds it again. */
export class RowIdentities {
  /** Each key given out, with what set its first row apart. */
  private readonly seen = new Map<string, string | number>();

  /** Undefined for a row that repeats an earlier one. */
  keyOf(naming: Draft, content: PostingContent, context: ReadContext, lose: Lose): string | undefined {
    const key = idKeyOf(checkFieldLengths(naming), context);
    if (!key) return this.keyWithoutId(naming, content, context);
    const traits = traitsOf(content);
    const first = this.seen.get(key.slice(0, KEPT_LENGTH));
    if (typeof first !== 'number') {
      this.seen.set(key.slice(0, KEPT_LENGTH), traits);
      return key;
    }
    const { title, url, location } = differences(first, traits);
    if (!title && !location) return undefined;
    const cause = `an earlier row with another ${title ? 'title' : 'location'} has the id ${quoted(naming.id ?? '')} too`;
    if (!title || !url) return void lose('A job was left out as repeated', cause);
    lose('The URL was used in place of the id', cause);
    return this.keyWithoutId(
      { ...naming, sourceUrl: content.sourceUrl ?? content.applyUrl ?? undefined },
      content,
      context,
    );
  }

  /** The key of a row that could not be read, where it does not depend on the rest of the row. */
  keyOfRejected(naming: Draft, context: ReadContext): string {
    const { id, idScope, title, company, location, city, state, country, sourceUrl } = naming;
    checkFieldLengths({ id, idScope, title, company, location, city, state, country, sourceUrl });
    const url = urlOf(naming);
    return idKeyOf(naming, context) ?? (url ? digest('url', spellingKeyOf(url)) : nameKey(...namesOf(naming, context)));
  }

  private keyWithoutId(naming: Draft, content: PostingContent, context: ReadContext): string | undefined {
    const [names, url] = [namesOf(naming, context), urlOf(naming)];
    if (url) return this.claim(digest('url', spellingKeyOf(url)), digest(fold(names.join('\0'))));
    return this.claim(nameKey(...names), fingerprintOf(content));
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
