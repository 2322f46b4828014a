import { type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import { addMs, type Clock, DAY, HOUR } from '../../clock.ts';
import { untilDone } from '../../db/batches.ts';
import type { Database } from '../../db/database.ts';
import { messageOf } from '../../errors.ts';
import type { ScheduledJob } from '../../scheduler/scheduler.ts';
import { LEADS_NOWHERE } from './erasure-run.ts';
import type { FileErasures } from './file-erasures.ts';

/** An upload that began before its link expired has this long to finish. */
const EXPIRED_LINK_KEPT_MS = HOUR;

/** Erases the files that are older than their repository keeps them, and clears the rows that have outlived their use. */
export class FileRetention implements ScheduledJob {
  readonly name = 'erase-old-files';

  constructor(
    private readonly db: Database,
    private readonly erasures: FileErasures,
    private readonly clock: Clock,
  ) {}

  async run(signal: AbortSignal): Promise<void> {
    const { db, clock } = this;
    const failures: unknown[] = [];
    const keeping = { retentionDays: { not: null } };
    for (const { id } of await db.read.repository.findMany({ where: keeping, select: { id: true } })) {
      signal.throwIfAborted();
      await this.eraseIn(id).catch((error: unknown) => failures.push(error));
    }
    await this.clear('FileLink', sql`"expiresAt" < ${addMs(clock.now(), -EXPIRED_LINK_KEPT_MS)}`, signal);
    await this.clear('FormerFile', LEADS_NOWHERE, signal);
    if (failures.length > 0)
      throw new Error(`Old files of ${failures.length} repositories could not be erased. ${messageOf(failures[0])}`);
  }

  /** The setting is read afresh, since it may have been lengthened while other repositories had their turn. */
  private async eraseIn(id: string): Promise<void> {
    const { read } = this.db;
    const repository = await read.repository.findUnique({ where: { id } });
    if (!repository?.retentionDays) return;
    const upTo = addMs(this.clock.now(), -repository.retentionDays * DAY);
    if (
      await read.file.findFirst({
        where: { repositoryId: id, updatedAt: { lte: upTo } },
        orderBy: { updatedAt: 'asc' },
      })
    )
      await this.erasures.eraseOlder(repository, upTo);
  }

  private async clear(table: string, where: Sql, signal: AbortSignal): Promise<void> {
    const { db } = this;
    const batch = (): Promise<number> =>
      db.write(async (tx) => {
        const count = await db.deleteSome(tx, table, where);
        // Whoever erases that path or person later must find a pass owed.
        if (count > 0) await db.scrubber.owe(tx);
        return count;
      }, 'erase');
    await untilDone(batch, signal);
  }
}
