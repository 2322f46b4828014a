import type { ErasureStep } from '../accounts/erasure-step.ts';
import type { Database } from '../db/database.ts';
import type { FileStore } from '../repositories/file-store.ts';
import type { Mount } from '../repositories/mount.ts';

/** What an account holds. Counts only, so that it can be kept as proof once the account is empty. */
export interface Inventory {
  repositories: number;
  tombstones: number;
  /** Entries of the account's directory that no repository owns. */
  orphans: number;
  files: number;
  bytes: number;
  /** By the name of each step of the erasure plan. */
  rows: Record<string, number>;
}

export interface InventoryParts {
  db: Database;
  files: FileStore;
  mount: Mount;
  erasurePlan: readonly ErasureStep[];
}

/** Finds what a failed purge has left. `found` is what it began with, if it got so far. */
export type Survey = (
  parts: InventoryParts,
  accountId: string,
  found: Inventory | undefined,
) => Promise<{ left: Inventory; stores: string[] }>;

export async function takeInventory(
  parts: InventoryParts,
  accountId: string,
  onProgress: () => void = () => {},
): Promise<Inventory> {
  const { files, mount } = parts;
  await mount.require();
  const { inventory, owned } = await countRows(parts, accountId);
  for (const name of (await files.listStores(accountId)).filter((name) => !owned.has(name))) {
    inventory.orphans++;
    await files.measureStore(accountId, name, (size) => {
      inventory.files++;
      inventory.bytes += size;
      onProgress();
    });
  }
  return inventory;
}

export const surveyStores: Survey = async (parts, accountId) => ({
  left: await takeInventory(parts, accountId),
  stores: await parts.files.listStores(accountId),
});

/** For when the store cannot be asked. Whatever is not known to be gone counts as left. */
export const surveyRows: Survey = async (parts, accountId, found) => {
  const { inventory, owned } = await countRows(parts, accountId);
  const doomed = (await parts.db.read.doomedStore.findMany({ where: { accountId } })).map(({ name }) => name);
  const { orphans, files, bytes } = { ...inventory, ...found };
  return { left: { ...inventory, orphans: orphans + doomed.length, files, bytes }, stores: [...owned, ...doomed] };
};

/** All but the orphans, and the ids of the account's repositories. */
async function countRows(
  { db, erasurePlan }: InventoryParts,
  accountId: string,
): Promise<{ inventory: Inventory; owned: Set<string> }> {
  const repositories = await db.read.repository.findMany({ where: { accountId } });
  const tombstones = repositories.filter(({ deletedAt }) => deletedAt).length;
  const inventory: Inventory = {
    repositories: repositories.length - tombstones,
    tombstones,
    orphans: 0,
    files: repositories.reduce((sum, { fileCount }) => sum + fileCount, 0),
    bytes: repositories.reduce((sum, { storedBytes }) => sum + Number(storedBytes), 0),
    rows: {},
  };
  for (const step of erasurePlan) inventory.rows[step.name] = await step.count(db.read, accountId);
  return { inventory, owned: new Set(repositories.map(({ id }) => id)) };
}

/** What was `found` and is no longer `left`. Unlike a running tally, this is right after a crash too. */
export function reclaimedOf(found: Inventory, left: Inventory): Inventory {
  const less = (before: number, after = 0): number => Math.max(0, before - after);
  // A store that could not be removed has lost its row, and so is left as an orphan whatever it was found as.
  const stuckRepositories = less(left.orphans, found.orphans);
  const repositories = less(found.repositories, left.repositories);
  return {
    repositories: less(repositories, stuckRepositories),
    tombstones: less(less(found.tombstones, left.tombstones), less(stuckRepositories, repositories)),
    orphans: less(found.orphans, left.orphans),
    files: less(found.files, left.files),
    bytes: less(found.bytes, left.bytes),
    rows: Object.fromEntries(Object.entries(found.rows).map(([name, count]) => [name, less(count, left.rows[name])])),
  };
}

export function isEmpty({ rows, ...stores }: Inventory): boolean {
  return [...Object.values(stores), ...Object.values(rows)].every((count) => count === 0);
}

export function rowTotal({ rows }: Inventory): number {
  return Object.values(rows).reduce((sum, count) => sum + count, 0);
}
