import type Sqlite from 'better-sqlite3';
import type pg from 'pg';
import { BATCH_SIZE } from '../db/batches.ts';
import type { Row } from '../db/columns.ts';
import { knownMigrations, READ_LEDGER } from '../db/migrations.ts';
import { SetupError } from '../errors.ts';

export interface CopiedTable {
  table: string;
  rows: number;
}

/** Each provider has its own ledger. */
const NOT_COPIED = ['_Migration'];

const CONVERTERS: Record<string, (value: unknown) => unknown> = {
  'timestamp without time zone': (value) => new Date(value as number).toISOString(),
  boolean: Boolean,
  jsonb: (value) => (typeof value === 'string' ? JSON.parse(value) : value),
};

/** Copies every row into an empty, migrated PostgreSQL and checks the counts. Call it inside a transaction. */
export async function copyRows(source: Sqlite.Database, target: pg.Client): Promise<CopiedTable[]> {
  const applied = new Set(source.prepare<[], string>(READ_LEDGER).pluck().all());
  const expected = knownMigrations('sqlite');
  if (applied.size !== expected.length || expected.some((name) => !applied.has(name))) {
    throw new SetupError(
      'The SQLite install is of another version. Start it once with this one, stop it, and try again.',
    );
  }
  const tables = await tablesParentsFirst(source, target);
  for (const table of tables) {
    if (await countIn(target, table)) throw new SetupError(`The PostgreSQL database is not empty: ${table} has rows.`);
  }
  const copied: CopiedTable[] = [];
  for (const table of tables) {
    await copyTable(source, target, table);
    const rows = await countIn(target, table);
    const original = source.prepare(`SELECT count(*) FROM "${table}"`).pluck().get();
    if (rows !== original)
      throw new SetupError(`${table} has ${original} rows, but ${rows} arrived. Nothing was moved.`);
    copied.push({ table, rows });
  }
  // From the counters and not the rows, or the numbers of deleted events would be used again.
  for (const { name, seq } of source
    .prepare<[], { name: string; seq: number }>(`SELECT name, seq FROM sqlite_sequence AS counter
       WHERE seq > 0 AND EXISTS (SELECT 1 FROM pragma_table_info(counter.name) AS field WHERE field.name = 'seq')`)
    .all()) {
    await target.query("SELECT setval(pg_get_serial_sequence($1, 'seq'), $2)", [`"${name}"`, seq]);
  }
  return copied;
}

async function tablesParentsFirst(source: Sqlite.Database, target: pg.Client): Promise<string[]> {
  const { rows } = await target.query<{ name: string }>(
    'SELECT tablename AS name FROM pg_tables WHERE schemaname = current_schema() ORDER BY 1',
  );
  const ours = new Set(source.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all());
  const parentsOf = source.prepare<[string], string>('SELECT "table" FROM pragma_foreign_key_list(?)').pluck();
  const withParents = (table: string): string[] => [...parentsOf.all(table).flatMap(withParents), table];
  return [
    ...new Set(
      rows
        .map(({ name }) => name)
        .filter((name) => ours.has(name) && !NOT_COPIED.includes(name))
        .flatMap(withParents),
    ),
  ];
}

async function copyTable(source: Sqlite.Database, target: pg.Client, table: string): Promise<void> {
  const { rows: columns } = await target.query<{ name: string; type: string }>(
    'SELECT column_name AS name, data_type AS type FROM information_schema.columns WHERE table_schema = current_schema() AND table_name = $1',
    [table],
  );
  const batch: Row[] = [];
  const flush = (): Promise<unknown> =>
    target.query(`INSERT INTO "${table}" SELECT * FROM jsonb_populate_recordset(NULL::"${table}", $1)`, [
      JSON.stringify(batch.splice(0)),
    ]);
  for (const row of source.prepare<[], Row>(`SELECT * FROM "${table}"`).iterate()) {
    for (const { name, type } of columns) {
      const convert = CONVERTERS[type];
      if (convert && row[name] !== null) row[name] = convert(row[name]);
    }
    if (batch.push(row) === BATCH_SIZE) await flush();
  }
  await flush();
}

async function countIn(target: pg.Client, table: string): Promise<number> {
  return Number((await target.query(`SELECT count(*) FROM "${table}"`)).rows[0].count);
}
