import { escapeText } from 'entities';
import { textAt } from './values.ts';

/** A schema.org JobPosting, or some of its properties. */
export type JobPosting = Record<string, unknown>;

export interface Pay {
  min: unknown;
  max: unknown;
  currency: unknown;
  period: unknown;
}

/** Values from a host's reply, of any shape. Those that are not text or a number are left out. */
export interface JobFacts {
  /** Only where the URL changes with the title. An id counts within its company, so the list must give both. */
  id?: unknown;
  url?: unknown;
  title?: unknown;
  company?: unknown;
  /** Each from `place`, or as text. */
  places?: readonly unknown[];
  workplace?: unknown;
  employment?: unknown;
  description?: unknown;
  postedAt?: unknown;
  expiresAt?: unknown;
  department?: unknown;
  pay?: Pay | string;
}

class Address {
  readonly '@type' = 'PostalAddress';

  constructor(
    readonly addressLocality?: string,
    readonly addressRegion?: string,
    readonly addressCountry?: string,
  ) {}
}

/** The address whose parts are the properties with these names. */
export function place(json: unknown, city: string, region: string, country: string): Address | undefined {
  const parts = [city, region, country].map((name) => textAt(json, name));
  // Some hosts write a country's code in lower case.
  const [locality, area, land] = parts;
  return parts.some(Boolean) ? new Address(locality, area, land?.length === 2 ? land.toUpperCase() : land) : undefined;
}

/** One description from parts in HTML, each with its heading if it has one. Empty parts are left out. */
export function sections(...parts: readonly (readonly [html: unknown, heading?: unknown])[]): string {
  return parts
    .map(([html, heading]) => [textAt(html), textAt(heading)])
    .flatMap(([html, heading]) => (html ? `${heading ? `<h3>${escapeText(heading)}</h3>` : ''}${html}` : []))
    .join('\n');
}

function salaryOf(pay: Pay | string | undefined): unknown {
  if (typeof pay !== 'object') return pay;
  const [minValue, maxValue] = [pay.min, pay.max].map((amount) => Number(textAt(amount)) || undefined);
  if (!minValue && !maxValue) return undefined;
  const value = { '@type': 'QuantitativeValue', minValue, maxValue, unitText: textAt(pay.period) };
  return { '@type': 'MonetaryAmount', currency: textAt(pay.currency), value };
}

export function jobPosting(facts: JobFacts): JobPosting {
  const company = textAt(facts.company);
  const addresses = facts.places?.flatMap((one) => (one instanceof Address ? one : (textAt(one) ?? []))) ?? [];
  return {
    '@type': 'JobPosting',
    identifier: textAt(facts.id),
    url: textAt(facts.url),
    title: textAt(facts.title),
    hiringOrganization: company && { '@type': 'Organization', name: company },
    jobLocation: addresses.length > 0 ? addresses.map((address) => ({ '@type': 'Place', address })) : undefined,
    jobLocationType: textAt(facts.workplace),
    employmentType: textAt(facts.employment),
    description: textAt(facts.description),
    datePosted: textAt(facts.postedAt),
    validThrough: textAt(facts.expiresAt),
    occupationalCategory: textAt(facts.department),
    baseSalary: salaryOf(facts.pay),
  };
}
