import { expect, it } from 'vitest';
import { SECOND } from '../../src/clock.ts';
import { BulkWrites } from '../../src/webhooks/bulk-writes.ts';
import { startApp } from '../support/app.ts';
import { VirtualClock } from '../support/clocks.ts';
import { addReceiver, seedPostings } from './harness.ts';

it('holds new events back while an import writes, and sends them all once it is quiet', async () => {
  const { admin, services, clock, db } = await startApp({}, { clock: new VirtualClock() });
  const { received, health } = await addReceiver(admin);
  await seedPostings(services, await admin.createAccount(), 501);
  await clock.advance(SECOND - 1);
  expect(await health()).toMatchObject({ pendingCount: 501 });
  expect(await db.read.webhookDelivery.count()).toBe(0);
  await expect.poll(() => clock.advance(100).then(() => received.length)).toBe(501);
});

it('does not wait for a small feed, or for any number of single writes', () => {
  const writes = new BulkWrites(new VirtualClock());
  writes.noteCommit(500);
  for (let count = 0; count < 5000; count++) writes.noteCommit(1);
  expect(writes.waitUntil()).toBeUndefined();
});

it('waits a minute at most for a writer that goes on', async () => {
  const clock = new VirtualClock();
  const writes = new BulkWrites(clock);
  let waitedMs = 0;
  for (let step = 0; step < 200; step++) {
    writes.noteCommit(1000);
    if (writes.waitUntil()) waitedMs += 500;
    await clock.advance(500);
  }
  expect(waitedMs).toBe(60 * SECOND);
});
