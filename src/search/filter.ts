import { type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import { z } from 'zod';
import type { Database } from '../db/database.ts';
import { EMPLOYMENT_TYPES, GOOGLE_GAPS, gapBit, SALARY_PERIODS, WORKPLACE_TYPES } from '../db/enums.ts';
import { MAX_PAGE_SIZE } from '../db/paging.ts';
import { storableText } from '../text.ts';
import { placeWords } from './words.ts';

export const jobFilter = z.object({
  accountId: storableText(200).nullish(),
  ids: z.array(storableText(200)).max(MAX_PAGE_SIZE).nullish(),
  feedId: storableText(200).nullish(),
  importId: storableText(200).nullish(),
  includeTwins: z.boolean().nullish(),
  text: storableText(500).nullish(),
  originType: storableText(100).toLowerCase().nullish(),
  location: storableText(200).nullish(),
  workplaceType: z.enum(WORKPLACE_TYPES).nullish(),
  employmentType: z.enum(EMPLOYMENT_TYPES).nullish(),
  tags: z.array(storableText(100).toLowerCase()).max(20).nullish(),
  salaryAtLeast: z.number().nullish(),
  salaryCurrency: storableText(3).toUpperCase().nullish(),
  salaryPeriod: z.enum(SALARY_PERIODS).nullish(),
  missingForGoogle: z.enum(GOOGLE_GAPS).nullish(),
  postedSince: z.date().nullish(),
});

export type JobFilter = z.output<typeof jobFilter>;

/** Whoever asks for postings by their ids, their feed or their import means all of them. */
export function includesTwins({ includeTwins, ids, feedId, importId }: JobFilter): boolean {
  return includeTwins ?? (ids ?? feedId ?? importId) != null;
}

/** Every part of a filter but its text, as conditions on `JobPosting`. */
export function filterConditions(db: Database, filter: JobFilter): Sql[] {
  const { accountId, ids, feedId, importId, originType, location, workplaceType, employmentType, tags } = filter;
  const { salaryAtLeast, salaryCurrency, salaryPeriod, postedSince } = filter;
  const conditions: Sql[] = [];
  if (!includesTwins(filter)) conditions.push(sql`"foldedAt" IS NULL`);
  if (accountId != null) conditions.push(sql`"accountId" = ${accountId}`);
  if (ids) conditions.push(db.isOneOf('id', ids));
  if (feedId != null) conditions.push(sql`"feedId" = ${feedId}`);
  if (importId != null) conditions.push(isWrittenBy(importId));
  if (originType) conditions.push(sql`"originType" = ${originType}`);
  if (location) conditions.push(...locationConditions(location));
  if (workplaceType) conditions.push(sql`"workplaceType" = ${workplaceType}`);
  if (employmentType) conditions.push(sql`"employmentType" = ${employmentType}`);
  if (tags?.length) conditions.push(db.containsAll('tags', tags));
  if (salaryAtLeast != null) conditions.push(sql`coalesce("salaryMax", "salaryMin") >= ${salaryAtLeast}`);
  if (salaryCurrency) conditions.push(sql`"salaryCurrency" = ${salaryCurrency}`);
  if (salaryPeriod) conditions.push(sql`"salaryPeriod" = ${salaryPeriod}`);
  if (postedSince) conditions.push(sql`"postedAt" >= ${postedSince}`);
  if (filter.missingForGoogle)
    conditions.push(sql`("gapBits" & CAST(${gapBit(filter.missingForGoogle)} AS INTEGER)) > 0`);
  return conditions;
}

/** A look-up for each row. As an `EXISTS`, PostgreSQL might read the whole import for each short statement. */
function isWrittenBy(importId: string): Sql {
  return sql`(SELECT 1 FROM "ImportChange" WHERE "importId" = ${importId} AND "postingId" = "id") IS NOT NULL`;
}

/** Each word begins a word of the location, so "US" does not find Austin. */
function locationConditions(location: string): Sql[] {
  const words = [...new Set(placeWords(location))];
  return words.length > 0 ? words.map((word) => sql`"locationKey" LIKE ${`% ${word}%`}`) : [sql`1 = 0`];
}
