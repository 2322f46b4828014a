// The values of a posting's enumerated columns, which both databases store as text.

export const WORKPLACE_TYPES = ['ON_SITE', 'HYBRID', 'REMOTE'] as const;
export const EMPLOYMENT_TYPES = [
  'FULL_TIME',
  'PART_TIME',
  'CONTRACT',
  'TEMPORARY',
  'INTERNSHIP',
  'VOLUNTEER',
  'OTHER',
] as const;
export const SALARY_PERIODS = ['HOUR', 'DAY', 'WEEK', 'MONTH', 'YEAR'] as const;

export type WorkplaceType = (typeof WORKPLACE_TYPES)[number];
export type EmploymentType = (typeof EMPLOYMENT_TYPES)[number];
export type SalaryPeriod = (typeof SALARY_PERIODS)[number];

/** What Google requires of a job and a posting can lack. Their order is that of the bits in the `gapBits` column. */
export const GOOGLE_GAPS = ['DESCRIPTION', 'COMPANY', 'COUNTRY'] as const;
export type GoogleGap = (typeof GOOGLE_GAPS)[number];

export function gapBit(gap: GoogleGap): number {
  return 1 << GOOGLE_GAPS.indexOf(gap);
}
