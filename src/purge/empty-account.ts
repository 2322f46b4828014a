import { untilDone } from '../db/batches.ts';
import type { GuardedWrite } from '../db/database.ts';
import type { PostingCopies } from '../postings/store/posting-copies.ts';
import type { Progress } from '../queue/job.ts';
import type { DoomedStores, StoreNotRemoved } from '../repositories/doomed-stores.ts';
import { type Inventory, type InventoryParts, isEmpty, rowTotal, takeInventory } from './inventory.ts';

export interface ErasureParts extends InventoryParts {
  doomed: DoomedStores;
  copies: PostingCopies;
}

export interface Erasure {
  accountId: string;
  /** Opens a transaction that checks the purge's lease. Every row is deleted, and every store doomed, in one. */
  write: GuardedWrite;
  progress: Progress;
  signal: AbortSignal;
}

const MAX_PASSES = 3;

/** Empties an account of its stores and rows, and returns only when another look has found nothing. */
export async function emptyAccount(parts: ErasureParts, erasure: Erasure, inventory: Inventory): Promise<void> {
  const { accountId, progress, signal } = erasure;
  let left = inventory;
  let failures: StoreNotRemoved[] = [];
  for (let pass = 1; pass === 1 || (pass <= MAX_PASSES && !isEmpty(left) && failures.length === 0); pass++) {
    // Stores go first because they free the most space, which the rest may need on a full disk.
    failures = await removeStores(parts, erasure, left.files);
    await eraseRows(parts, erasure, rowTotal(left));
    left = await takeInventory(parts, accountId, () => progress.report('verifying', 0, 1));
  }

  const onScrubbing = (): void => progress.report('scrubbing', 0, 1);
  onScrubbing();
  await parts.copies.erase(accountId, erasure.write, onScrubbing);
  await erasure.write((tx) => parts.db.scrubber.owe(tx));
  await parts.db.scrubber.finish(signal, onScrubbing);
  if (failures.length > 0)
    throw new Error(`${failures.length} of the account's stores could not be removed. ${failures[0]?.message}`);
  if (!isEmpty(left)) throw new Error(`The account was still not empty after ${MAX_PASSES} passes.`);
  const erased = inventory.files + rowTotal(inventory);
  progress.report('erased', erased, erased);
}

async function removeStores(
  { db, files, mount, doomed }: ErasureParts,
  erasure: Erasure,
  total: number,
): Promise<StoreNotRemoved[]> {
  const { accountId, write, progress, signal } = erasure;
  await mount.require();
  const repositories = await db.read.repository.findMany({ where: { accountId }, select: { id: true } });
  const names = new Set([
    ...repositories.map(({ id }) => id),
    ...(await doomed.list(accountId)),
    ...(await files.listStores(accountId)),
  ]);
  let done = 0;
  const onProgress = (unlinked: number): void => {
    done += unlinked;
    progress.report('stores', done, total);
  };
  onProgress(0);

  return doomed.remove(accountId, [...names], { write, signal, onProgress });
}

async function eraseRows(
  { erasurePlan }: ErasureParts,
  { accountId, write, progress, signal }: Erasure,
  total: number,
): Promise<void> {
  let done = 0;
  for (const step of erasurePlan) {
    const eraseBatch = step.eraser(accountId, write);
    await untilDone(async () => {
      const count = await eraseBatch();
      done += count;
      progress.report('rows', done, total);
      return count;
    }, signal);
  }
}
