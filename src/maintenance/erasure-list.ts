import type { Config } from '../config.ts';
import { withConnection } from '../db/postgres/connection.ts';
import { findInstall, inSchema } from '../db/postgres/install.ts';
import { SetupError } from '../errors.ts';
import { isId } from '../ids.ts';
import { readingSqlite } from './stored-install.ts';

/** One erasure, by ids alone, so that the list can be kept anywhere and for ever. */
export interface Erasure {
  purgeId: string;
  accountId: string;
}

// A purge that failed or was cancelled is no erasure to repeat. One that is still live is.
const ERASURES = `SELECT "id" AS "purgeId", "accountId" FROM "PurgeRecord" WHERE "state" <> 'FAILED' ORDER BY "id"`;

/** Reads the database itself, so it works beside a running server and after one has stopped for good. */
export async function readErasures({ DATA_DIR, DATABASE_URL }: Config): Promise<Erasure[]> {
  if (!DATABASE_URL) return readingSqlite(DATA_DIR, (source) => source.prepare<[], Erasure>(ERASURES).all());
  const { schema } = await findInstall(DATABASE_URL);
  return withConnection(DATABASE_URL, inSchema(schema), async (client) => (await client.query<Erasure>(ERASURES)).rows);
}

export function formatErasures(erasures: readonly Erasure[]): string {
  return erasures.map(({ purgeId, accountId }) => `${purgeId} ${accountId}\n`).join('');
}

/** The whole list is checked before any of it is applied. */
export function parseErasures(text: string): Erasure[] {
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    const ids = line
      .toLowerCase()
      .split(/[\s,;"]+/)
      .filter(Boolean);
    const [purgeId = '', accountId = ''] = ids;
    if (ids.length === 0) return [];
    if (ids.length === 2 && ids.every(isId)) return [{ purgeId, accountId }];
    throw new SetupError(`Line ${index + 1} is not a purge id followed by an account id. Nothing was purged.`);
  });
}
