import type { Config } from '../config.ts';
import type { Row } from '../db/columns.ts';
import { withConnection } from '../db/postgres/connection.ts';
import { findInstall, inSchema } from '../db/postgres/install.ts';
import { SQLITE_COPY_STANDS } from '../db/postgres/scrubber.ts';
import { SetupError } from '../errors.ts';
import { groupBy } from '../group-by.ts';
import { isId } from '../ids.ts';
import { type ListedErasure, listedErasure } from '../repositories/erasing/listed-erasure.ts';
import { readingSqlite } from './stored-install.ts';

/** The purge of an account, or its deletion. */
export interface AccountErasure {
  kind: 'PURGE' | 'DELETION';
  id: string;
  accountId: string;
}

/** One erasure, by ids and keyed hashes alone, so that the list can be kept anywhere and for ever. */
export type Erasure = AccountErasure | ListedErasure;

type Select = (query: string) => Promise<Row[]>;

const EVERY_ACCOUNT = 'all';

export function isOfAccount(erasure: Erasure): erasure is AccountErasure {
  return erasure.kind === 'PURGE' || erasure.kind === 'DELETION';
}

/** A purge that failed or was cancelled is no erasure, unless all that it missed was a copy. A live one is. */
export function countsAsErasure({ state, error }: { state?: unknown; error?: unknown }): boolean {
  return state !== 'FAILED' || error === SQLITE_COPY_STANDS;
}

/** Reads the database itself, so it works beside a running server and after one has stopped for good. */
export async function readErasures({ DATA_DIR, DATABASE_URL }: Config): Promise<Erasure[]> {
  if (!DATABASE_URL) {
    const tables = `SELECT 1 FROM sqlite_schema WHERE name = 'FileErasure'`;
    return readingSqlite(DATA_DIR, (source) =>
      readWith(async (query) => source.prepare<[], Row>(query).all(), tables, '"upTo"'),
    );
  }
  const { schema } = await findInstall(DATABASE_URL);
  const tables = `SELECT 1 WHERE to_regclass('"FileErasure"') IS NOT NULL`;
  return withConnection(DATABASE_URL, inSchema(schema), (client) =>
    readWith(async (query) => (await client.query<Row>(query)).rows, tables, 'extract(epoch FROM "upTo") * 1000'),
  );
}

/** The database is not migrated first, so `hasRecords` asks whether it has the tables of file erasures at all. */
async function readWith(select: Select, hasRecords: string, upToInMs: string): Promise<Erasure[]> {
  const purges = await select(`SELECT 'PURGE' AS "kind", "id", "accountId", "state", "error" FROM "PurgeRecord"`);
  const deletions = await select(
    `SELECT 'DELETION' AS "kind", "id", "accountId" FROM "AuditEntry" WHERE "action" = 'account.deleted'`,
  );
  const ofAccounts = [...purges.filter(countsAsErasure), ...deletions] as unknown as AccountErasure[];
  const ofFiles = (await select(hasRecords)).length > 0 ? await readFileErasures(select, upToInMs) : [];
  return [...ofAccounts, ...ofFiles].sort((a, b) => (a.id < b.id ? -1 : 1));
}

async function readFileErasures(select: Select, upToInMs: string): Promise<ListedErasure[]> {
  const records = await select(`SELECT *, ${upToInMs} AS "upToMs" FROM "FileErasure" ORDER BY "upTo"`);
  const marks = groupBy(await select('SELECT * FROM "ErasureMark" ORDER BY 1, 2, 3'), ({ erasureId }) => erasureId);
  // A repository's latest erasure by age covers those before it.
  const kept = new Map(
    records.map((record) => [record.kind === 'RETENTION' ? record.repositoryId : record.id, record]),
  );
  return [...kept.values()].map((record) =>
    listedErasure.parse({
      ...record,
      upTo: new Date(Number(record.upToMs)).toISOString(),
      marks: marks.get(record.id) ?? [],
    }),
  );
}

function wordsOf(erasure: Erasure): string[] {
  const { kind, id, accountId } = erasure;
  const start = [...(kind === 'PURGE' ? [] : [kind.toLowerCase()]), id, accountId ?? EVERY_ACCOUNT];
  if (isOfAccount(erasure)) return start;
  const target = erasure.kind === 'SUBJECT' ? erasure.subjectHash : erasure.repositoryId;
  const marks = erasure.marks.map(({ repositoryId, mark }) => `${repositoryId}/${mark}`);
  return [...start, target, erasure.upTo.toISOString(), ...marks];
}

export function formatErasures(erasures: readonly Erasure[]): string {
  return erasures.map((erasure) => `${wordsOf(erasure).join(' ')}\n`).join('');
}

function erasureOf(words: string[]): Erasure | undefined {
  const [name = '', id = '', accountId = '', target, upTo, ...marks] = isId(words[0] ?? '')
    ? ['purge', ...words]
    : words;
  const kind = name.toUpperCase();
  if (kind === 'PURGE' || kind === 'DELETION')
    return isId(id) && isId(accountId) && !target ? { kind, id, accountId } : undefined;
  return listedErasure.safeParse({
    kind,
    id,
    accountId: accountId === EVERY_ACCOUNT ? null : accountId,
    repositoryId: target,
    subjectHash: target,
    upTo: upTo?.toUpperCase(),
    marks: marks.map((word) => word.split('/')).map(([repositoryId, mark]) => ({ repositoryId, mark })),
  }).data;
}

/** The whole list is checked before any of it is applied. */
export function parseErasures(text: string): Erasure[] {
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    const words = line
      .toLowerCase()
      .split(/[\s,;"]+/)
      .filter(Boolean);
    if (words.length === 0) return [];
    const erasure = erasureOf(words);
    if (erasure) return [erasure];
    throw new SetupError(`Line ${index + 1} is not an erasure as "purges export" writes it. Nothing was erased.`);
  });
}
