import { POSTING_COLUMNS, type PostingColumn, VALIDITY_COLUMNS } from '../row.ts';

/** A row with these can be very large. */
const LONG_COLUMNS: readonly PostingColumn[] = ['description', 'metadata'];
const NAMED_GROUPS: readonly (readonly PostingColumn[])[] = [
  ['title', 'company', 'location'],
  ['workplaceType', 'employmentType', 'salaryMin', 'salaryMax', 'salaryCurrency', 'salaryPeriod', 'applyUrl', 'tags'],
  ['companyUrl', 'companyLogoUrl', 'featuredUntil'],
  ['places'],
  ...LONG_COLUMNS.map((column) => [column]),
];
const OTHER_COLUMNS = (Object.keys(POSTING_COLUMNS) as PostingColumn[]).filter(
  (column) => ![...VALIDITY_COLUMNS, ...NAMED_GROUPS.flat()].includes(column),
);
const GROUPS = [...NAMED_GROUPS, OTHER_COLUMNS];

/**
 * The validity fields and some more columns. Those come in whole groups, so that however clients choose and order
 * their fields, there are few sets and few statements to prepare.
 */
export class ColumnSet {
  private static readonly known = new Map<number, ColumnSet>();
  static readonly WHOLE = ColumnSet.covering(GROUPS.flat());
  readonly names: readonly PostingColumn[];
  readonly isLong: boolean;

  /** `groups` has a bit for each. */
  private constructor(private readonly groups: number) {
    this.names = [...VALIDITY_COLUMNS, ...GROUPS.filter((_group, index) => groups & (1 << index)).flat()];
    this.isLong = LONG_COLUMNS.some((column) => this.names.includes(column));
  }

  static covering(asked: readonly PostingColumn[]): ColumnSet {
    const groups = GROUPS.reduce(
      (bits, group, index) => bits | (Number(group.some((column) => asked.includes(column))) << index),
      0,
    );
    const set = ColumnSet.known.get(groups) ?? new ColumnSet(groups);
    ColumnSet.known.set(groups, set);
    return set;
  }

  covers(other: ColumnSet): boolean {
    return (other.groups & ~this.groups) === 0;
  }
}
