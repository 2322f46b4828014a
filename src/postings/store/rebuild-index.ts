import { sqltag as sql } from '@prisma/client/runtime/client';
import { BATCH_SIZE } from '../../db/batches.ts';
import type { Database } from '../../db/database.ts';
import { searchDocument } from '../../search/terms.ts';
import { PostingTable } from './posting-table.ts';

/** Indexes every stored posting anew, and returns how many. No server may be using the database meanwhile. */
export async function rebuildSearchIndex(db: Database, onProgress?: (indexed: number) => void): Promise<number> {
  await db.write((tx) => db.terms.clear(tx));
  let indexed = 0;
  for (let after = 0; ; ) {
    const rows = await new PostingTable(db).select(sql`WHERE "seq" > ${after} ORDER BY "seq" LIMIT ${BATCH_SIZE}`);
    const documents = rows.map((posting) => searchDocument(posting.seq, posting));
    const last = documents.at(-1);
    if (!last) return indexed;
    await db.write((tx) => db.terms.add(tx, documents));
    after = last.seq;
    indexed += documents.length;
    onProgress?.(indexed);
  }
}
