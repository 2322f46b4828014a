import { quoted } from '../../text.ts';

/** The fields that a row's key is made from. */
export const NAMING_FIELDS = ['id', 'title', 'company', 'location', 'city', 'state', 'country', 'sourceUrl'] as const;

export type DraftPlace = Pick<Draft, 'location' | 'city' | 'state' | 'country'>;

/** A row as its file spells it. A format only finds the values; `toContent` decides what they mean. */
export interface Draft {
  id?: string;
  /** Within what the id is unique, where the format knows. */
  idScope?: string;
  title?: string;
  company?: string;
  companyUrl?: string;
  companyLogoUrl?: string;
  location?: string;
  city?: string;
  state?: string;
  country?: string;
  otherPlaces?: readonly DraftPlace[];
  workplaceType?: string;
  /** A yes or no, like `remote`. */
  hybrid?: string;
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
  /** The content as this program stores it, which is checked and not interpreted. */
  exact?: object;
  originType?: string;
  /** The publisher asks for it not to be shown. */
  unlisted?: boolean;
  /** It opens the list, and has none of a job's fields. */
  isPreface?: boolean;
  /** What its key is made from, where that is not the draft itself. Reading a file better must not change its keys. */
  naming?: Draft;
}

/** Rejects one row. The rest of the file is still read. */
export class RowError extends Error {}

/** Notes that a row is kept without something that it has, for one warning about all such rows. */
export type Lose = (what: string, cause: string) => void;

export function badValue(field: string, value: string, problem: string): RowError {
  return new RowError(`${field}: ${quoted(value)} ${problem}`);
}
