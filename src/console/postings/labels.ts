import type { EmploymentType, PostingDetailFragment, SalaryPeriod, WorkplaceType } from '../generated/graphql.ts';

export const ORIGINS = { direct: 'Direct', aggregated: 'Aggregated' };

export const TAGS_HINT = 'Separated by commas, and saved in lower case.';

export const WORKPLACES: Record<WorkplaceType, string> = { ON_SITE: 'On site', HYBRID: 'Hybrid', REMOTE: 'Remote' };

export const EMPLOYMENTS: Record<EmploymentType, string> = {
  FULL_TIME: 'Full-time',
  PART_TIME: 'Part-time',
  CONTRACT: 'Contract',
  TEMPORARY: 'Temporary',
  INTERNSHIP: 'Internship',
  VOLUNTEER: 'Volunteer',
  OTHER: 'Other',
};

export const SALARY_PERIODS: Record<SalaryPeriod, string> = {
  YEAR: 'a year',
  MONTH: 'a month',
  WEEK: 'a week',
  DAY: 'a day',
  HOUR: 'an hour',
};

export type Pay = Pick<PostingDetailFragment, 'salaryMin' | 'salaryMax' | 'salaryCurrency' | 'salaryPeriod'>;

export function salaryOf({ salaryMin, salaryMax, salaryCurrency, salaryPeriod }: Pay): string | undefined {
  const [min, max] = [salaryMin, salaryMax].map((amount) =>
    amount?.toLocaleString('en', { minimumFractionDigits: Number.isInteger(amount) ? 0 : 2 }),
  );
  const range = min && max ? [...new Set([min, max])].join(' to ') : min ? `From ${min}` : max && `Up to ${max}`;
  return range && [range, salaryCurrency, salaryPeriod && SALARY_PERIODS[salaryPeriod]].filter(Boolean).join(' ');
}
