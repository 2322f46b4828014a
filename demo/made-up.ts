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
const PLACES = ['Leeds', 'Lisbon', 'Berlin', 'Remote', 'Rotterdam', 'Dublin', 'Tallinn'];

export interface Vacancy {
  title: string;
  company: string;
  location: string;
  description: string;
}

let serial = 0;

/** The lists' lengths share no factor, so it is long before a vacancy repeats. */
export function inventVacancy(company: string): Vacancy {
  serial++;
  const next = (list: string[]): string => list[serial % list.length] ?? '';
  const [level, role] = [next(LEVELS), next(TITLES)];
  return {
    title: level ? `${level}${role.toLowerCase()}` : role,
    company,
    location: next(PLACES),
    description: `<p>${company} is a made-up company, and this is a made-up job in a team of six.</p>
      <h3>What you will do</h3>
      <ul><li>Take work from a first sketch to daily use</li><li>Write down what you learn</li></ul>
      <h3>What we offer</h3>
      <ul><li>Thirty days of holiday</li><li>A budget for books and courses</li></ul>`,
  };
}
