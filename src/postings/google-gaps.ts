import { decodeHTML } from 'entities';
import { GOOGLE_GAPS, type GoogleGap, gapBit } from '../db/enums.ts';
import type { PostingRow } from '../db/models.ts';
import type { Place } from '../places/place.ts';

type Judged = Pick<PostingRow, 'title' | 'description' | 'company' | 'workplaceType'>;

/** A description that is longer than its title by this much is not read. */
const MARKUP_ALLOWANCE = 100;

/** Google refuses a description that is empty, or the title again. */
export function hasOwnDescription({ title, description }: Judged): boolean {
  if (!description) return false;
  if (description.length > title.length + MARKUP_ALLOWANCE) return true;
  const text = decodeHTML(description.replace(/<[^<>]*>/g, '')).trim();
  return text !== '' && text.toLowerCase() !== title.toLowerCase();
}

export function googleGapsOf(posting: Judged, places: readonly Place[]): GoogleGap[] {
  // One can apply from anywhere in Europe, but an office is in one country.
  const hasCountry = places.some(({ country, area }) => country && (!area || posting.workplaceType === 'REMOTE'));
  const has = { DESCRIPTION: hasOwnDescription(posting), COMPANY: posting.company !== null, COUNTRY: hasCountry };
  return GOOGLE_GAPS.filter((gap) => !has[gap]);
}

/** Null for no gap, so that the column's index holds only the postings that have one. */
export function gapBitsOf(posting: Judged, places: readonly Place[]): number | null {
  return googleGapsOf(posting, places).reduce((bits, gap) => bits | gapBit(gap), 0) || null;
}
