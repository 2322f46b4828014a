import { escapeUTF8 } from 'entities';
import type { EmploymentType } from '../db/enums.ts';
import type { JobPosting } from '../db/models.ts';
import { jobPageUrl } from '../page-url.ts';
import { type Place, placesIn } from '../places/places.ts';
import { closingDate } from './closing-date.ts';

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
export function jsonLd(posting: JobPosting, pageUrlTemplate: string | undefined, now: Date): string {
  const { id, title, company, description, employmentType } = posting;
  const markup = {
    '@context': 'https://schema.org',
    '@type': 'JobPosting',
    title,
    description: description ?? escapeUTF8(title),
    identifier: { '@type': 'PropertyValue', name: company ?? undefined, value: id },
    url: pageUrlTemplate && jobPageUrl(pageUrlTemplate, id),
    datePosted: posting.postedAt,
    validThrough: closingDate(posting, now),
    employmentType: employmentType ? EMPLOYMENT_TYPES[employmentType as EmploymentType] : undefined,
    // The property is required, and the account's name is private.
    hiringOrganization: { '@type': 'Organization', name: company ?? 'confidential' },
    ...whereabouts(posting),
    baseSalary: baseSalary(posting),
  };
  return JSON.stringify(markup).replace(
    /[<>&\u2028\u2029]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function whereabouts({ location, workplaceType }: JobPosting): object {
  const places = placesIn(location);
  if (workplaceType !== 'REMOTE') return { jobLocation: unlessEmpty(places.map(jobLocation)) };
  const countries = new Set(places.flatMap(({ country }) => country ?? []));
  return {
    jobLocationType: 'TELECOMMUTE',
    jobLocation: unlessEmpty(places.filter(({ city }) => city).map(jobLocation)),
    applicantLocationRequirements: unlessEmpty([...countries].map((name) => ({ '@type': 'Country', name }))),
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
