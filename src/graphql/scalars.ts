import { GraphQLError } from 'graphql';
import { badField } from '../errors.ts';
import { parseIsoDate } from '../postings/content.ts';
import { builder } from './builder.ts';
import type { Context } from './context.ts';

builder.scalarType('DateTime', {
  description: 'A moment, as ISO 8601 in UTC: `2027-03-01T09:30:00.000Z`.',
  serialize: (value) => (typeof value === 'number' ? new Date(value) : value).toISOString(),
});

builder.scalarType('DateInput', {
  description: "An ISO 8601 date (`2027-03-01`) or date and time. Without an offset it is in the server's `TIME_ZONE`.",
  serialize: (value) => value,
  parseValue: (value) => {
    if (typeof value !== 'string') throw new GraphQLError('A date must be a string such as "2027-03-01".');
    return value;
  },
});

builder.scalarType('ByteCount', {
  description: 'A number of bytes, which can be too large for `Int`.',
  serialize: Number,
});

builder.scalarType('JSON', {
  description: 'Any JSON value.',
  serialize: (value) => value,
  parseValue: (value) => value,
});

/** Reads a `DateInput`, which a scalar cannot do because it does not know the time zone. Null and undefined pass. */
export function readDate(
  context: Context,
  name: string,
  text: string | null | undefined,
  dayEdge: 'start' | 'end',
): Date | null | undefined {
  if (text == null) return text;
  const date = parseIsoDate(text, context.services.config.TIME_ZONE, dayEdge);
  if (!date)
    throw badField(
      name,
      `${JSON.stringify(text.slice(0, 100))} is not a date such as 2027-03-01 or 2027-03-01T09:30:00Z`,
    );
  return date;
}
