import type { CardFragment } from './generated/graphql.ts';

export const NAME = 'Open Roles';
const LOCALE = 'en-GB';

export const WORKPLACES = { ON_SITE: 'On site', HYBRID: 'Hybrid', REMOTE: 'Remote' };
export const TYPES = {
  FULL_TIME: 'Full time',
  PART_TIME: 'Part time',
  CONTRACT: 'Contract',
  TEMPORARY: 'Temporary',
  INTERNSHIP: 'Internship',
  VOLUNTEER: 'Volunteer',
  OTHER: 'Other',
};
export const SORTS = { RELEVANCE: 'Best match', NEWEST: 'Newest', SALARY: 'Highest pay' };
export const REASONS = {
  NO_LONGER_OPEN: 'It is no longer open',
  INCORRECT: 'Something in it is wrong',
  SCAM: 'It is a scam',
  SPAM: 'It is spam',
  OTHER: 'Something else',
};

/** `value`, if it is a key of `choices`. */
export function oneOf<Key extends string>(choices: Record<Key, string>, value: string | null): Key | undefined {
  return value && Object.hasOwn(choices, value) ? (value as Key) : undefined;
}

const regions = new Intl.DisplayNames(LOCALE, { type: 'region' });
const relative = new Intl.RelativeTimeFormat(LOCALE, { numeric: 'auto' });

export function countryName(code: string): string {
  return (/^[A-Z]{2}$/.test(code) && regions.of(code)) || code;
}

export function openJobs(count: number): string {
  return `${count.toLocaleString(LOCALE)} open ${count === 1 ? 'job' : 'jobs'}`;
}

/** Such as "3 hours ago" or "in 12 days". */
export function when(time: string): string {
  const minutes = Math.trunc((Date.parse(time) - Date.now()) / 60_000);
  if (minutes === 0) return 'just now';
  if (Math.abs(minutes) < 60) return relative.format(minutes, 'minute');
  if (Math.abs(minutes) < 1440) return relative.format(Math.trunc(minutes / 60), 'hour');
  return relative.format(Math.trunc(minutes / 1440), 'day');
}

export function pay({ salaryMin, salaryMax, salaryCurrency, salaryPeriod }: CardFragment): string | undefined {
  const amounts = [...new Set([salaryMin, salaryMax])].filter((amount) => amount !== null);
  if (amounts.length === 0) return undefined;
  const money = new Intl.NumberFormat(LOCALE, {
    ...(salaryCurrency && { style: 'currency', currency: salaryCurrency }),
    trailingZeroDisplay: 'stripIfInteger',
  });
  const bound = salaryMin === null ? 'Up to ' : salaryMax === null ? 'From ' : '';
  return `${bound}${amounts.map(money.format).join(' – ')}${salaryPeriod ? ` / ${salaryPeriod.toLowerCase()}` : ''}`;
}
