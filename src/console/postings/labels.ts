import type { EmploymentType, SalaryPeriod, WorkplaceType } from '../generated/graphql.ts';

export const ORIGINS = { direct: 'Direct', aggregated: 'Aggregated' };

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
