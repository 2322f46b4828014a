import type { PostingRow } from '../../../db/models.ts';
import type { Place } from '../../../places/place.ts';
import { contentFields } from '../../../postings/content.ts';
import { makeStorable } from '../../../text.ts';
import { type Draft, NAMING_FIELDS, RowError } from '../draft.ts';
import type { Format } from '../format.ts';
import type { ReadContext } from '../options.ts';
import { type Json, jsonPieces, parseJson } from '../syntax/json.ts';

// The postings of an account's export, as they are written and as they are read again.

export const POSTINGS_ENTRY = 'postings.json';
/** The name of the list, by which the file is recognised. */
export const EXPORT_MARK = 'stillopenPostings';

const CONTENT_FIELDS = Object.keys(contentFields) as (keyof typeof contentFields)[];

export function exportedPosting(posting: PostingRow): object {
  const { id, externalId, originType, createdAt, updatedAt } = posting;
  const content = Object.fromEntries(CONTENT_FIELDS.map((field) => [field, posting[field]]));
  // The others are read from the location again.
  const places = (posting.places as Place[] | null)?.filter(({ isGiven, country }) => isGiven && country);
  return { id, externalId, originType, ...content, places, createdAt, updatedAt };
}

function draftOf(job: Json, { url }: ReadContext): Draft {
  if (!job.isObject) throw new RowError('is not a JSON object');
  const textOf = (field: string): string | undefined => job.get(field).strictText;
  const dateOf = (field: string): Date | undefined => (textOf(field) ? new Date(String(textOf(field))) : undefined);
  return {
    ...Object.fromEntries(NAMING_FIELDS.map((field) => [field, textOf(field)])),
    idScope: 'stillopen',
    exact: { ...(job.asNode('', false).json as object), postedAt: dateOf('postedAt'), expiresAt: dateOf('expiresAt') },
    // A feed's publisher has no say in how its rows are checked.
    originType: url
      ? undefined
      : makeStorable(textOf('originType') ?? '')
          .toLowerCase()
          .slice(0, 100) || undefined,
  };
}

export const stillopen: Format = {
  syntax: 'json',
  recognises: (head) => new RegExp(`^\\s*{\\s*"${EXPORT_MARK}"`).test(head),
  async *entries({ text, context }) {
    let row = 0;
    for await (const piece of jsonPieces(text, (keys) => keys.join() === EXPORT_MARK)) {
      if (piece.kind === 'item') yield { row: ++row, draft: () => draftOf(parseJson(piece.text), context) };
    }
  },
};
