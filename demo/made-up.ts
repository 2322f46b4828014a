const TITLES = [
  'Data engineer',
  'Product designer',
  'Site reliability engineer',
  'Support agent',
  'Warehouse planner',
  'Backend developer',
  'Payroll specialist',
  'Field technician',
  'Technical writer',
  'Account manager',
  'Quality analyst',
];
const LEVELS = ['', 'Senior ', '', 'Junior ', 'Lead '];
const PAY_BY_LEVEL: Record<string, number> = { 'Junior ': 34, 'Senior ': 64, 'Lead ': 78 };
const PLACES = ['Leeds', 'Lisbon', 'Berlin', 'Amsterdam', 'Rotterdam', 'Dublin', 'Tallinn'];

export interface Vacancy {
  title: string;
  company: string;
  location: string;
  description: string;
  employmentType: 'FULL_TIME' | 'PART_TIME' | 'CONTRACT';
  workplaceType: 'ON_SITE' | 'HYBRID' | 'REMOTE';
  salaryMin: number;
  salaryMax: number;
  salaryCurrency: string;
  salaryPeriod: 'YEAR';
}

let serial = 0;

/** The lists' lengths share no factor, so it is long before a vacancy repeats. */
export function inventVacancy(company: string): Vacancy {
  serial++;
  const next = (list: string[]): string => list[serial % list.length] ?? '';
  const [level, role] = [next(LEVELS), next(TITLES)];
  const location = next(PLACES);
  const salaryMin = 1000 * ((PAY_BY_LEVEL[level] ?? 48) + (serial % 13));
  return {
    title: level ? `${level}${role.toLowerCase()}` : role,
    company,
    location,
    employmentType: serial % 8 === 0 ? 'CONTRACT' : serial % 13 === 0 ? 'PART_TIME' : 'FULL_TIME',
    workplaceType: serial % 5 === 1 ? 'REMOTE' : serial % 3 === 0 ? 'ON_SITE' : 'HYBRID',
    salaryMin,
    salaryMax: salaryMin + 12_000,
    salaryCurrency: location === 'Leeds' ? 'GBP' : 'EUR',
    salaryPeriod: 'YEAR',
    description: `<p>${company} is a made-up company, and this is a made-up job in a team of six.</p>
      <h3>What you will do</h3>
      <ul><li>Take work from a first sketch to daily use</li><li>Write down what you learn</li></ul>
      <h3>What we offer</h3>
      <ul><li>Thirty days of holiday</li><li>A budget for books and courses</li></ul>`,
  };
}
