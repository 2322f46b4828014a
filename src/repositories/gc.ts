import type { AccountGates } from '../access/gates.ts';
import { addMs, type Clock } from '../clock.ts';
import type { Database, GuardedWrite } from '../db/database.ts';
import type { Repository } from '../db/models.ts';
import type { Progress } from '../queue/job.ts';
import type { DoomedStores } from './doomed-stores.ts';
import type { FileStore } from './file-store.ts';
import type { GcWindows } from './gc-schedule.ts';
import type { Mount } from './mount.ts';
import { lockRepository } from './repository-lock.ts';
import type { StoreCollector } from './store-collector.ts';
import { SymlinkRefused } from './tree.ts';
import { type WaitingGarbage, waitingGarbage } from './waiting-garbage.ts';

export interface GcReport {
  repositoriesScanned: number;
  contentsRemoved: number;
  uploadsRemoved: number;
  tombstonesRemoved: number;
  bytesReclaimed: number;
  /** Left alone: after a database restore they may be the only copy. */
  orphanStores: string[];
  /** Absent from a report of an earlier version. */
  waiting?: WaitingGarbage[];
}

export interface GcParts {
  db: Database;
  gates: AccountGates;
  files: FileStore;
  mount: Mount;
  doomed: DoomedStores;
  collector: StoreCollector;
  clock: Clock;
  windows: GcWindows;
}

/** Reclaims an account's garbage. It takes no gate, and carries on past a store that it cannot clean. */
export async function collectGarbage(
  parts: GcParts,
  accountId: string,
  progress: Progress,
  signal: AbortSignal,
): Promise<GcReport> {
  const { db, gates, files, doomed, collector, windows } = parts;
  const write: GuardedWrite = (work) => gates.writeLocked(accountId, 'shared', work, 'erase');
  await parts.mount.require();
  // Listed before the rows are read, so that a repository made in between is not taken for an orphan.
  const onDisk = await files.listStores(accountId);
  const repositories = await db.read.repository.findMany({ where: { accountId } });
  const report: GcReport = {
    repositoriesScanned: 0,
    contentsRemoved: 0,
    uploadsRemoved: 0,
    tombstonesRemoved: 0,
    bytesReclaimed: 0,
    orphanStores: [],
  };
  const onProgress = (): void => progress.report('collecting', report.repositoriesScanned, repositories.length);
  const failures: Error[] = [];
  const carryOn = (error: unknown): undefined => {
    if (!(error instanceof SymlinkRefused)) throw error;
    failures.push(error);
  };

  for (const repository of repositories) {
    signal.throwIfAborted();
    onProgress();
    if (await doomIfPastRestoring(parts, write, repository)) {
      report.tombstonesRemoved++;
      report.bytesReclaimed += Number(repository.storedBytes);
    } else {
      const collected = await collector
        .collect(repository, { graceMs: windows.graceMs, signal, onProgress })
        .catch(carryOn);
      report.contentsRemoved += collected?.contents ?? 0;
      report.uploadsRemoved += collected?.uploads ?? 0;
      report.bytesReclaimed += collected?.bytes ?? 0;
    }
    report.repositoriesScanned++;
  }
  const doomedNames = await doomed.list(accountId);
  failures.push(...(await doomed.remove(accountId, doomedNames, { write, signal, onProgress })));
  onProgress();
  if (failures.length > 0)
    throw new Error(`${failures.length} of the account's stores could not be cleaned. ${failures[0]?.message}`);

  const accountedFor = new Set([...repositories.map(({ id }) => id), ...doomedNames]);
  const orphanStores = onDisk.filter((name) => !accountedFor.has(name));
  return { ...report, orphanStores, waiting: await waitingGarbage(db.read, accountId, windows) };
}

async function doomIfPastRestoring(
  { db, doomed, clock, windows }: GcParts,
  write: GuardedWrite,
  repository: Repository,
): Promise<boolean> {
  const isPast = (candidate: Repository | null): boolean =>
    !!candidate?.deletedAt && addMs(candidate.deletedAt, windows.restoreMs) <= clock.now();
  if (!isPast(repository)) return false;
  return write(async (tx) => {
    if (!isPast(await lockRepository(db, tx, repository.id))) return false;
    await doomed.doom(tx, repository.accountId, repository.id);
    return true;
  });
}
