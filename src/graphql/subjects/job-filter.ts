import { enforce, SEE_SOURCES } from '../../access/rules.ts';
import { DEFAULT_RADIUS_KM } from '../../search/filter.ts';
import { builder } from '../builder.ts';
import type { Context } from '../context.ts';
import { readDate } from '../scalars.ts';
import { ABOUT, EmploymentTypeEnum, GoogleGapEnum, SalaryPeriodEnum, WorkplaceTypeEnum } from './postings.ts';

const NearInput = builder.inputType('NearInput', {
  description: 'A circle around a place, or around a latitude and a longitude.',
  fields: (t) => ({
    place: t.string({ description: 'A town, with its region or country if it has namesakes.' }),
    latitude: t.float({ description: 'Degrees north.' }),
    longitude: t.float({ description: 'Degrees east.' }),
    radiusKm: t.float({
      description: `${DEFAULT_RADIUS_KM} unless given. Sorted by \`DISTANCE\`, there is then no limit.`,
    }),
  }),
});

export const JobFilter = builder.inputType('JobFilter', {
  description: 'Which postings to list. All that are given must hold.',
  fields: (t) => ({
    text: t.string({
      description:
        'What a visitor typed: words, "quoted phrases" and -words to leave out. The best matches then come first.',
    }),
    accountId: t.id({ description: "One account's postings." }),
    ids: t.idList({ description: "Up to 100 ids, for instance to validate another index's hits." }),
    feedId: t.id({ description: 'The postings that this feed brought. For the admin only.' }),
    importId: t.id({ description: 'The postings that this import created or changed. For their owner and the admin.' }),
    includeTwins: t.boolean({
      description: 'Also lists folded twins. True with `ids`, `feedId` or `importId`, unless given.',
    }),
    originType: t.string({ description: 'Postings of this origin.' }),
    location: t.string({ description: 'A city, region or country, or the beginnings of words of the location.' }),
    near: t.field({ type: NearInput, description: 'Postings with a place in this circle.' }),
    country: t.string({
      description: 'Postings with a place in this country: an ISO 3166-1 code such as `DE`, or a name.',
    }),
    countries: t.stringList({ description: 'Any of these countries.' }),
    cities: t.stringList({ description: 'Any of these cities, by the names that the `CITY` facet gives.' }),
    company: t.string({ description: "The employer's whole name, ignoring case and accents." }),
    companies: t.stringList({ description: 'Any of these companies.' }),
    workplaceType: t.field({ type: WorkplaceTypeEnum, description: ABOUT.workplaceType }),
    workplaceTypes: t.field({ type: [WorkplaceTypeEnum], description: 'Any of these.' }),
    employmentType: t.field({ type: EmploymentTypeEnum, description: ABOUT.employmentType }),
    employmentTypes: t.field({ type: [EmploymentTypeEnum], description: 'Any of these.' }),
    anyTags: t.stringList({ description: 'Postings that have one or more of these tags.' }),
    tags: t.stringList({ description: 'Postings that have every one of these tags.' }),
    salaryAtLeast: t.float({
      description:
        'The top of the range reaches this: a year, however the pay is stated, unless `salaryPeriod` is given. Currencies are not converted.',
    }),
    salaryCurrency: t.string({ description: ABOUT.salaryCurrency }),
    salaryPeriod: t.field({ type: SalaryPeriodEnum, description: ABOUT.salaryPeriod }),
    missingForGoogle: t.field({ type: GoogleGapEnum, description: 'Postings that lack this.' }),
    postedSince: t.field({ type: 'DateInput', description: 'Postings advertised at or after this.' }),
    storedSince: t.field({
      type: 'DateInput',
      description: 'Postings that came onto the board at or after this, for alerts.',
    }),
    isFeatured: t.boolean({ description: 'Postings that are featured now, or those that are not.' }),
  }),
});

/** The filter with its dates read, if the caller may use it. */
export async function readFilter(
  context: Context,
  filter: typeof JobFilter.$inferInput | null | undefined,
): Promise<object | null | undefined> {
  if (filter?.feedId != null) enforce(context.actor, SEE_SOURCES);
  if (filter?.importId != null) await context.services.importHistory.stored(context.actor, filter.importId);
  return (
    filter && {
      ...filter,
      postedSince: readDate(context, 'postedSince', filter.postedSince, 'start'),
      storedSince: readDate(context, 'storedSince', filter.storedSince, 'start'),
    }
  );
}
