// The one module that names what Prisma generates. Both providers' clients come from the same models, so SQLite's
// types serve for both.
import type { JobPosting } from './generated/sqlite/client.ts';

export type { default as PothosTypes } from './generated/pothos.ts';
export { getDatamodel } from './generated/pothos.ts';
export type * from './generated/sqlite/client.ts';

/** A posting before the database has numbered it. */
export type PostingRow = Omit<JobPosting, 'seq'>;
