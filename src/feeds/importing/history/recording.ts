import type { Actor } from '../../../access/actor.ts';
import { columnsUsedBy } from '../../../db/columns.ts';
import type { Transaction } from '../../../db/database.ts';
import { explainFailure } from '../../../db/failures.ts';
import { ClientError } from '../../../errors.ts';
import { newId } from '../../../ids.ts';
import { makeStorable } from '../../../text.ts';
import type { FeedFile } from '../../reading/read.ts';
import { ImportRun } from '../import-run.ts';
import type { BatchWrites, ImportOrder, ImportParts } from '../order.ts';
import type { ImportReport } from '../report.ts';
import { beforeOf, CHANGE_COLUMNS, type ImportState, type NewChange } from './changes.ts';

const UNFINISHED: ImportState = 'UNFINISHED';

/** A file that is not empty and gives no posting must not look like a success. */
function unlessFruitless(report: ImportReport, { fields, doubts }: FeedFile): ImportReport {
  const { preview, skipped, rejected, rejectedCount } = report;
  const [first] = rejected;
  if (preview.length > 0 || rejectedCount + skipped === 0) return report;
  const count =
    skipped > 0
      ? `The file gave no posting: ${skipped} rows were skipped as not open or without the keywords, and ${rejectedCount}`
      : `All ${rejectedCount} rows`;
  const message = `${count} were rejected.${first ? ` Row ${first.row}: ${first.reason}` : ''}`;
  throw new ClientError('BAD_USER_INPUT', message, { rejected, rejectedCount, fields, doubts });
}

/** Imports an upload with an entry in the history. Each batch adds to that as it commits, so a crash loses none of it. */
export async function runRecorded(
  parts: ImportParts,
  actor: Actor,
  order: ImportOrder & { fileName?: string },
  file: FeedFile,
): Promise<ImportReport> {
  if (order.dryRun) return new ImportRun(parts, order, file).run();
  const { db, gates, audit, clock } = parts;
  const { ticket, fileName } = order;
  const id = newId();
  const where = { id, state: UNFINISHED };

  const onWritten = async (tx: Transaction, { created, changed }: BatchWrites): Promise<void> => {
    const counted = await tx.$executeRaw`
      UPDATE "ImportRecord" SET "created" = "created" + ${created.length}, "updated" = "updated" + ${changed.length}
      WHERE "id" = ${id} AND "state" = ${UNFINISHED}`;
    if (counted === 0) throw new ClientError('CONFLICT', 'The import was undone while it ran.');
    const changes: NewChange[] = [
      ...created.map(({ id: postingId, departure }) => ({
        importId: id,
        postingId,
        departedAs: departure?.reason,
        revision: departure?.revision,
      })),
      ...changed.map((posting) => ({
        importId: id,
        postingId: posting.id,
        revision: posting.revision,
        before: beforeOf(posting),
      })),
    ];
    if (changes.length === 0) return;
    const insertion = db.insertion('ImportChange', columnsUsedBy(changes, CHANGE_COLUMNS), changes);
    // An original can take the place of a copy that an earlier row of the same file created.
    await tx.$executeRaw`${insertion} ON CONFLICT DO NOTHING`;
  };
  const run = new ImportRun(parts, { ...order, onWritten }, file);
  const close = (state: ImportState, error?: string): Promise<void> =>
    db.write(async (tx) => {
      const { unchanged, rejectedCount: rejected } = run.report;
      // A file that was refused before it changed anything has left nothing to look back on.
      if (error) await tx.importRecord.deleteMany({ where: { ...where, created: 0, updated: 0 } });
      await tx.importRecord.updateMany({ where, data: { state, error, unchanged, rejected, finishedAt: clock.now() } });
    });

  const data = { ...where, accountId: ticket.accountId, fileName, format: file.format, startedAt: clock.now() };
  await gates.write(ticket, async (tx) => {
    await tx.importRecord.createMany({ data });
    const entry = { action: 'import.started', accountId: ticket.accountId, subjectId: id, subjectName: fileName };
    await audit.record(tx, actor, entry);
  });
  const report = await run
    .run()
    .then((whole) => unlessFruitless(whole, file))
    .catch(async (error: unknown) => {
      const message = makeStorable(explainFailure(error)?.message ?? 'The upload broke off.');
      // The caller must hear the first failure. If this one fails too, the entry stays unfinished and can be undone.
      await close('FAILED', message).catch(() => {});
      throw error;
    });
  await close('DONE');
  return { importId: id, ...report };
}
