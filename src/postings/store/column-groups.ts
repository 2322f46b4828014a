import { POSTING_COLUMNS, type PostingColumn, VALIDITY_COLUMNS } from '../row.ts';

const NAMED_GROUPS: readonly (readonly PostingColumn[])[] = [
  ['title', 'company', 'location'],
  ['workplaceType', 'employmentType', 'salaryMin', 'salaryMax', 'salaryCurrency', 'salaryPeriod', 'applyUrl', 'tags'],
  ['places'],
  ['description'],
  ['metadata'],
];
const OTHER_COLUMNS = (Object.keys(POSTING_COLUMNS) as PostingColumn[]).filter(
  (column) => ![...VALIDITY_COLUMNS, ...NAMED_GROUPS.flat()].includes(column),
);
const GROUPS = [...NAMED_GROUPS, OTHER_COLUMNS];

/**
 * The columns to read to have the validity fields and those asked for. They come in whole groups and in one order, so that however
 * clients choose and order their fields, there are few statements to prepare and few pages to cache.
 */
export function columnsCovering(asked: readonly PostingColumn[]): PostingColumn[] {
  const columns: PostingColumn[] = [...VALIDITY_COLUMNS];
  for (const group of GROUPS) if (group.some((column) => asked.includes(column))) columns.push(...group);
  return columns;
}
