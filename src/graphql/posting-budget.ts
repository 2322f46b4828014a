import type { GraphQLResolveInfo } from 'graphql';
import type { JobPosting } from '../db/models.ts';
import type { ReadBudget } from '../postings/reader.ts';
import type { ListedPosting } from '../postings/row.ts';
import { jsonLd } from '../publishing/json-ld.ts';
import type { Context } from './context.ts';
import { postingFieldsBelow } from './selected-fields.ts';

/** Up to these sizes an estimate will do, since measuring a reply costs as much as writing it. */
const ESTIMATED_POSTING_BYTES = 32 * 1024;
const ESTIMATED_REPLY_BYTES = 128 * 1024;
const SHORT_VALUE_BYTES = 30;
const MARKUP_OF_A_PLACE_BYTES = 150;

function estimate(value: unknown): number {
  if (typeof value === 'string') return SHORT_VALUE_BYTES + value.length;
  return typeof value === 'object' && value && !(value instanceof Date) ? measure(value) : SHORT_VALUE_BYTES;
}

function measure(value: unknown): number {
  return SHORT_VALUE_BYTES + Buffer.byteLength(JSON.stringify(value ?? null));
}

/**
 * Charges the operation for each posting that the field being resolved gives, by the fields that are asked of it.
 * Every posting of a reply passes here, so this is also where it shortens the reply's life in caches.
 */
export function postingBudget({ budget, freshness, leave, services }: Context, info: GraphQLResolveInfo): ReadBudget {
  const fields = postingFieldsBelow(info);
  const bytesOf = (posting: ListedPosting): number => {
    const values: Record<string, unknown> = posting;
    let bytes = 0;
    for (const [name, copies] of fields)
      bytes +=
        copies *
        (name === 'jsonLd'
          ? estimate(posting.description) +
            MARKUP_OF_A_PLACE_BYTES * ((posting.places as unknown[] | null)?.length ?? 0)
          : estimate(values[name]));
    if (bytes > ESTIMATED_POSTING_BYTES || budget.spentBytes > ESTIMATED_REPLY_BYTES) {
      const markup = (): string => jsonLd(posting as JobPosting, services.config, services.clock.now());
      bytes = 0;
      for (const [name, copies] of fields) bytes += copies * measure(name === 'jsonLd' ? markup() : values[name]);
    }
    // A whole row is held until the reply is written, however little is asked of it.
    return Math.max(bytes, estimate(posting.description) + estimate(posting.metadata));
  };
  return {
    take(posting, isNeeded) {
      freshness?.include(posting);
      if (!isNeeded) return budget.trySpend(bytesOf(posting));
      budget.spend(bytesOf(posting));
      return true;
    },
    onWait: leave,
  };
}
