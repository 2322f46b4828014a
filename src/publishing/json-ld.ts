import type { Config } from '../config.ts';
import type { EmploymentType } from '../db/enums.ts';
import type { JobPosting } from '../db/models.ts';
import { jobPageUrl } from '../page-url.ts';
import type { Place } from '../places/place.ts';
import { hasOwnDescription } from '../postings/google-gaps.ts';
import { placesOf } from '../postings/whereabouts.ts';
import { boardTime, closingDate } from './dates.ts';

const EMPLOYMENT_TYPES: Record<EmploymentType, string> = {
  FULL_TIME: 'FULL_TIME',
  PART_TIME: 'PART_TIME',
  CONTRACT: 'CONTRACTOR',
  TEMPORARY: 'TEMPORARY',
  INTERNSHIP: 'INTERN',
  VOLUNTEER: 'VOLUNTEER',
  OTHER: 'OTHER',
};

/** schema.org `JobPosting` markup, as text that cannot end or change the `<script>` element that it is put in. */
export function jsonLd(
  posting: JobPosting,
  config: Pick<Config, 'JOB_PAGE_URL' | 'TIME_ZONE' | 'DEFAULT_COUNTRY'>,
  now: Date,
): string {
  const { JOB_PAGE_URL: pageUrlTemplate, TIME_ZONE: zone } = config;
  const { id, title, company, description, employmentType } = posting;
  const markup = {
    '@context': 'https://schema.org',
    '@type': 'JobPosting',
    title,
    description: hasOwnDescription(posting) ? description : undefined,
    identifier: { '@type': 'PropertyValue', name: company ?? undefined, value: id },
    url: pageUrlTemplate && jobPageUrl(pageUrlTemplate, id),
    datePosted: boardTime(posting.postedAt, zone),
    validThrough: closingDate(posting, now, zone),
    employmentType: employmentType ? EMPLOYMENT_TYPES[employmentType as EmploymentType] : undefined,
    // The property is required, and the account's name is private.
    hiringOrganization: {
      '@type': 'Organization',
      name: company ?? 'confidential',
      sameAs: posting.companyUrl ?? undefined,
      logo: posting.companyLogoUrl ?? undefined,
    },
    ...whereabouts(posting, placesOf(posting, config.DEFAULT_COUNTRY)),
    baseSalary: baseSalary(posting),
  };
  return JSON.stringify(markup).replace(
    /[<>&\u2028\u2029]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Google takes a place only with its country, and a remote job only with somewhere to apply from. */
function whereabouts({ workplaceType }: JobPosting, places: readonly Place[]): object {
  const countries = new Set(places.flatMap(({ country }) => country ?? []));
  const addresses = places.filter(({ country, area }) => !area && (country || countries.size === 0));
  if (workplaceType !== 'REMOTE' || countries.size === 0)
    return { jobLocation: unlessEmpty(addresses.map(jobLocation)) };
  return {
    jobLocationType: 'TELECOMMUTE',
    jobLocation: unlessEmpty(addresses.filter(({ city, region }) => city ?? region).map(jobLocation)),
    applicantLocationRequirements: [...countries].map((name) => ({ '@type': 'Country', name })),
  };
}

function jobLocation({ city, region, country }: Place): object {
  return {
    '@type': 'Place',
    address: { '@type': 'PostalAddress', addressLocality: city, addressRegion: region, addressCountry: country },
  };
}

/** An amount without its currency would be read in the visitor's own. */
function baseSalary({ salaryMin, salaryMax, salaryCurrency, salaryPeriod }: JobPosting): object | undefined {
  if (!salaryCurrency || (salaryMin === null && salaryMax === null)) return undefined;
  const amount =
    salaryMin === salaryMax
      ? { value: salaryMin }
      : { minValue: salaryMin ?? undefined, maxValue: salaryMax ?? undefined };
  return {
    '@type': 'MonetaryAmount',
    currency: salaryCurrency,
    value: { '@type': 'QuantitativeValue', ...amount, unitText: salaryPeriod ?? undefined },
  };
}

function unlessEmpty<T>(list: T[]): T[] | undefined {
  return list.length > 0 ? list : undefined;
}
