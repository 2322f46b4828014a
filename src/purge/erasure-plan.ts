import { raw, type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import type { ErasureStep } from '../accounts/erasure-step.ts';
import { BATCH_SIZE } from '../db/batches.ts';
import { type Database, quote, type Transaction } from '../db/database.ts';
import type { Prisma } from '../db/models.ts';
import type { PostingRemover } from '../postings/remover.ts';
import type { PostingStore } from '../postings/store/posting-store.ts';
import { pausedSiteNames } from './paused-site-names.ts';

async function countRows(reader: Transaction, model: string, where: Sql): Promise<number> {
  const [row] = await reader.$queryRaw<
    { count: number | bigint }[]
  >`SELECT count(*) AS count FROM ${quote(model)} WHERE ${where}`;
  return Number(row?.count);
}

function hasAccountId(accountId: string): Sql {
  return sql`"accountId" = ${accountId}`;
}

function isOfAccountsImport(accountId: string): Sql {
  return sql`"importId" IN (SELECT "id" FROM "ImportRecord" WHERE "accountId" = ${accountId})`;
}

/** Deletes every row of `model` that is the account's. */
function deleteRows(
  db: Database,
  name: string,
  model: Prisma.ModelName,
  { blocksDeletion = false, isOwned = hasAccountId } = {},
): ErasureStep {
  return {
    name,
    model,
    blocksDeletion,
    count: (reader, accountId) => countRows(reader, model, isOwned(accountId)),
    eraser: (accountId, write) => () => write((tx) => db.deleteSome(tx, model, isOwned(accountId))),
  };
}

/** Keeps the rows of a log, which `key` orders, and empties the `columns` that hold the account's text. */
function clearColumns(
  name: string,
  model: Prisma.ModelName,
  columns: readonly string[],
  key: 'seq' | 'id' = 'seq',
): ErasureStep {
  const order = quote(key);
  const hasText = raw(`(${columns.map((column) => `"${column}" IS NOT NULL`).join(' OR ')})`);
  const clear = raw(columns.map((column) => `"${column}" = NULL`).join(', '));
  return {
    name,
    model,
    blocksDeletion: false,
    count: (reader, accountId) => countRows(reader, model, sql`"accountId" = ${accountId} AND ${hasText}`),
    eraser(accountId, write) {
      let after: number | bigint | string = key === 'seq' ? 0 : '';
      return async () => {
        const cleared = await write(
          (tx) => tx.$queryRaw<{ key: typeof after }[]>`
            UPDATE ${quote(model)} SET ${clear} WHERE ${order} IN (
              SELECT ${order} FROM ${quote(model)} WHERE "accountId" = ${accountId} AND ${order} > ${after} AND ${hasText}
              ORDER BY ${order} LIMIT ${BATCH_SIZE})
            RETURNING ${order} AS "key"`,
        );
        for (const row of cleared) if (row.key > after) after = row.key;
        return cleared.length;
      };
    },
  };
}

/**
 * What emptying an account means for its rows, once its stores are gone. The order matters: postings go before the
 * logs, so that a removal by a validator in between is cleared too.
 */
export function erasurePlan(db: Database, store: PostingStore, remover: PostingRemover): ErasureStep[] {
  const postings: ErasureStep = {
    name: 'postings',
    model: 'JobPosting',
    blocksDeletion: true,
    count: (reader, accountId) => store.count(sql`"accountId" = ${accountId}`, reader),
    eraser: (accountId, write) => () => write((tx) => remover.removeSome(tx, { accountId }, { reason: 'PURGED' })),
  };
  return [
    // First, since it is by the account's other rows that they are known.
    pausedSiteNames(store),
    deleteRows(db, 'unpublished ads', 'Submission', { blocksDeletion: true }),
    postings,
    deleteRows(db, 'feeds', 'Feed', { blocksDeletion: true }),
    deleteRows(db, 'job details kept by feeds', 'FeedDetail'),
    deleteRows(db, 'departures', 'Departure'),
    deleteRows(db, 'import changes', 'ImportChange', { isOwned: isOfAccountsImport }),
    deleteRows(db, 'imports', 'ImportRecord'),
    deleteRows(db, 'unfinished changes', 'BulkChange'),
    deleteRows(db, 'reports', 'JobReport'),
    deleteRows(db, 'apply counts', 'ApplyCount'),
    deleteRows(db, 'idempotency keys', 'CreationKey'),
    deleteRows(db, 'links', 'FileLink'),
    deleteRows(db, 'traces of deleted files', 'FormerFile'),
    deleteRows(db, 'namespaces', 'Namespace'),
    clearColumns('removal log entries', 'JobRemoval', [
      'evidence',
      'title',
      'company',
      'searchKey',
      'sourceUrl',
      'sourceSite',
      'copy',
    ]),
    clearColumns('events', 'Event', ['content']),
    clearColumns('audit entries', 'AuditEntry', ['tokenName', 'subjectName', 'detail'], 'id'),
  ];
}
