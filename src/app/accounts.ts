import { AccountService } from '../accounts/account-service.ts';
import type { ErasureStep } from '../accounts/erasure-step.ts';
import { type LaneName, Lanes } from '../accounts/lanes.ts';
import { MINUTE, SECOND } from '../clock.ts';
import { erasurePlan } from '../purge/erasure-plan.ts';
import { PurgeRecords } from '../purge/purge-records.ts';
import { PurgeService } from '../purge/purge-service.ts';
import type { QueueDriver } from '../queue/driver.ts';
import type { QueueParts } from '../queue/job-queue.ts';
import { MemoryDriver } from '../queue/memory-driver.ts';
import { GcService } from '../repositories/gc-service.ts';
import type { Core } from './core.ts';
import type { PostingServices } from './postings.ts';
import type { StoreServices } from './stores.ts';

export interface AccountServices {
  accounts: AccountService;
  erasurePlan: readonly ErasureStep[];
  purges: PurgeService;
  gc: GcService;
  lanes: Lanes;
}

/** Accounts and the two lanes that work on them. They come last, because a purge reaches into every subject. */
export async function buildAccounts(parts: Core & PostingServices & StoreServices): Promise<AccountServices> {
  const { config, db, disk, remover, lifecycle } = parts;
  const { files, mount, doomed } = disk;
  const plan = erasurePlan(db, parts.store, remover);
  const leaseMs = config.PURGE_LEASE_SECONDS * SECOND;
  const erasure = { db, files, mount, doomed, erasurePlan: plan, copies: parts.store.copies };
  const purges = new PurgeService(
    new PurgeRecords({ ...parts, leaseMs }),
    erasure,
    await laneParts(parts, 'purge'),
    leaseMs,
  );
  const gc = new GcService(disk, parts.events, await laneParts(parts, 'gc'));

  parts.scheduler.register(gc, 10 * MINUTE);
  lifecycle.onStart(() => purges.releaseStalePurgeLeases());
  lifecycle.onStart(() => Promise.all([purges.queue.start(), gc.queue.start()]));
  lifecycle.onStopping(() => purges.stop());
  lifecycle.onStopping(() => gc.queue.stop());

  return {
    accounts: new AccountService({ ...parts, files, mount, erasurePlan: plan }),
    erasurePlan: plan,
    purges,
    gc,
    lanes: new Lanes({ purge: purges.queue, gc: gc.queue }, db, parts.audit),
  };
}

async function laneParts(core: Core, name: LaneName): Promise<QueueParts> {
  const { bus, clock, logger } = core;
  return { driver: await openDriver(core, name), channel: bus.topic(`lane:${name}`), clock, logger };
}

async function openDriver({ config, logger }: Core, name: LaneName): Promise<QueueDriver> {
  if (config.QUEUE_DRIVER === 'memory' || !config.DATABASE_URL) return new MemoryDriver();
  const { BullMqDriver } = await import('../queue/bullmq-driver.ts');
  return BullMqDriver.open(name, config.DATABASE_URL, logger);
}
