export const FORMATS: Record<string, string> = {
  csv: 'CSV',
  xlsx: 'Excel',
  stillopen: 'StillOpen export',
  json: 'JSON',
  xml: 'XML',
  rss: 'RSS',
  atom: 'Atom',
  jsonld: 'JSON-LD',
  greenhouse: 'Greenhouse',
  lever: 'Lever',
  ashby: 'Ashby',
};

/** The labels of the options of an import or a feed. */
export const OPTIONS = {
  company: 'Default company',
  defaultCountry: 'Default country',
  origin: 'Origin',
  format: 'Format',
  encoding: 'Encoding',
  dateOrder: 'Dates',
  decimalMark: 'Decimal mark',
  records: 'Where the jobs are',
  columns: 'Fields',
  trustIds: 'Trust its ids',
};

export const DATE_ORDERS: Record<string, string> = { DMY: 'Day first', MDY: 'Month first' };

/** What a file's field can be read as. */
export const FIELDS: Record<string, string> = {
  title: 'Title',
  id: 'Id',
  company: 'Company',
  description: 'Description',
  descriptionPart: 'More description',
  sourceUrl: 'Job page',
  applyUrl: 'Apply link',
  postedAt: 'Posting date',
  expiresAt: 'Closing date',
  location: 'Location',
  city: 'City',
  state: 'Region',
  country: 'Country',
  workplaceType: 'Workplace',
  remote: 'Is remote',
  hybrid: 'Is hybrid',
  employmentType: 'Employment type',
  salary: 'Pay',
  salaryMin: 'Lowest pay',
  salaryMax: 'Highest pay',
  salaryCurrency: 'Currency',
  salaryPeriod: 'Pay period',
  tags: 'Tags',
  isOpen: 'Is open',
  isClosed: 'Is closed',
};
