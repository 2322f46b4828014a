import { hash } from 'node:crypto';
import pg from 'pg';
import { hasErrorCode, SetupError } from '../../errors.ts';
import { CREATE_LEDGER, pendingMigrationSql, READ_LEDGER } from '../migrations.ts';
import { END_WHEN_SILENT, type Settings, withConnection } from './connection.ts';

/** Where one install's tables are. A database can hold several installs, each in a schema of its own. */
export interface PostgresInstall {
  url: string;
  schema: string;
  /** The URL names another schema, but the tables were made in `public` by a version that did not read `?schema=`. */
  ignoresNamedSchema: boolean;
}

export const NO_PRIVILEGE = '42501';
/** SQL_ASCII stores whatever bytes it is given, so it loses nothing either. */
const WHOLE_ENCODINGS = ['UTF8', 'SQL_ASCII'];
/** The comment on a ledger that is known to be in the schema that its URL asks for. */
const SCHEMA_CONFIRMED = 'StillOpen is installed in this schema';

interface Ledger {
  comment: string | null;
  isOwn: boolean;
}

/** Finds the schema by `?schema=`, or else by the role's search path. It changes nothing. */
export function findInstall(url: string): Promise<PostgresInstall> {
  return withConnection(url, {}, async (client) => {
    const { rows } = await client.query<{ encoding: string; current: string | null }>(
      `SELECT current_setting('server_encoding') AS encoding, current_schema() AS current`,
    );
    const { encoding = '', current } = rows[0] ?? {};
    if (!WHOLE_ENCODINGS.includes(encoding)) {
      throw new SetupError(
        `The database in DATABASE_URL is encoded in ${encoding}, which cannot hold every job's text. Use one that was made with ENCODING 'UTF8'.`,
      );
    }
    const named = new URL(url).searchParams.get('schema');
    const schema = named || current;
    if (!schema) {
      throw new SetupError(
        'The user in DATABASE_URL has no schema on its search_path that it may use. Grant it one, or name one with ?schema=.',
      );
    }
    const ignoresNamedSchema =
      !!named && !(await ledgerIn(client, named)) && (await ledgerIn(client, 'public'))?.comment === null;
    return { url, schema: ignoresNamedSchema ? 'public' : schema, ignoresNamedSchema };
  });
}

export function inSchema(schema: string): Settings {
  return { search_path: pg.escapeIdentifier(schema) };
}

/** Locks, channels and schemas belong to the whole database, so each install has names of its own for them. */
export function nameWithin({ schema }: PostgresInstall, name: string): string {
  return schema === 'public' ? name : `${name}_${hash('sha256', schema).slice(0, 12)}`;
}

/** It makes only what is missing, so a user who may not create anything can run on a database that is up to date. */
export function migrate(install: PostgresInstall): Promise<void> {
  const { url, schema } = install;
  return withConnection(url, { ...END_WHEN_SILENT, ...inSchema(schema) }, async (client) => {
    // Servers that start together take turns, and all but the first find nothing to do.
    await client.query("BEGIN; SELECT pg_advisory_xact_lock(hashtextextended('migrations', 0))");
    try {
      await prepareLedger(client, install);
      const applied = (await client.query<{ name: string }>(READ_LEDGER)).rows.map(({ name }) => name);
      await client.query(`${pendingMigrationSql('postgresql', applied)}; COMMIT`);
    } catch (error) {
      if (!hasErrorCode(error, NO_PRIVILEGE)) throw error;
      throw new SetupError(
        `The user in DATABASE_URL may not create or change the tables in the schema "${schema}" (${(error as Error).message}). Grant it USAGE and CREATE on that schema, or name one of its own with ?schema=.`,
      );
    }
  });
}

async function prepareLedger(client: pg.Client, { schema, ignoresNamedSchema }: PostgresInstall): Promise<void> {
  const { rowCount } = await client.query('SELECT 1 FROM pg_namespace WHERE nspname = $1', [schema]);
  if (!rowCount) await client.query(`CREATE SCHEMA ${pg.escapeIdentifier(schema)}`);
  // Without the right to use the schema, an unqualified name would be reported as missing and not as forbidden.
  await client.query('SELECT to_regclass($1)', [`${pg.escapeIdentifier(schema)}."_Migration"`]);
  const ledger = await ledgerIn(client, schema);
  if (!ledger) await client.query(CREATE_LEDGER);
  if (!ledger || (ledger.isOwn && ledger.comment === null && !ignoresNamedSchema))
    await client.query(`COMMENT ON TABLE "_Migration" IS '${SCHEMA_CONFIRMED}'`);
}

async function ledgerIn(client: pg.Client, schema: string): Promise<Ledger | undefined> {
  const { rows } = await client.query<Ledger>(
    `SELECT obj_description(pg_class.oid, 'pg_class') AS comment, pg_has_role(relowner, 'USAGE') AS "isOwn"
     FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace WHERE relname = '_Migration' AND nspname = $1`,
    [schema],
  );
  return rows[0];
}
