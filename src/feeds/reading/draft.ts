import { quoted } from '../../text.ts';

/** A row as its file spells it. A format only finds the values; `toContent` decides what they mean. */
export interface Draft {
  id?: string;
  /** Within what the id is unique, where the format knows. */
  idScope?: string;
  title?: string;
  company?: string;
  location?: string;
  city?: string;
  state?: string;
  country?: string;
  workplaceType?: string;
  /** A yes or no, read only when `workplaceType` says nothing. */
  remote?: string;
  employmentType?: string;
  /** Free text, read only when there are no amounts. */
  salary?: string;
  salaryMin?: string | number;
  salaryMax?: string | number;
  salaryCurrency?: string;
  salaryPeriod?: string;
  /** HTML, escaped HTML or plain text. */
  description?: string;
  applyUrl?: string;
  sourceUrl?: string;
  postedAt?: string;
  expiresAt?: string;
  tags?: readonly (string | undefined)[];
  /** The publisher asks for it not to be shown. */
  unlisted?: boolean;
}

/** Rejects one row. The rest of the file is still read. */
export class RowError extends Error {}

export function badValue(field: string, value: string, problem: string): RowError {
  return new RowError(`${field}: ${quoted(value)} ${problem}`);
}
