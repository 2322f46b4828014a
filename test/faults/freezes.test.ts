import { renameSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { newId } from '../../src/ids.ts';
import { startApp } from '../support/app.ts';
import { latch } from '../support/signals.ts';
import { entriesOf } from '../support/stores.ts';

test('a purge asked for again after a write passed its lapsed lease is a new one, which erases that write', async () => {
  const { admin, visitor, db } = await startApp({ PURGE_LEASE_SECONDS: '1.5' });
  const account = await admin.createAccount();
  const [reached, resumed] = [latch(), latch()];
  // The first purge freezes at its last step, when it has already found the account empty.
  vi.spyOn(db.scrubber, 'finish').mockImplementationOnce(() => {
    reached.open();
    return resumed.opened;
  });
  const first = await admin.startPurge(account);
  await reached.opened;
  await expect.poll(() => admin.gates(account)).toEqual([]);
  await admin.createJob(account);

  const second = await admin.startPurge(account);
  resumed.open();
  expect(await admin.finished(second)).toMatchObject({ state: 'DONE' });
  expect((await visitor.jobs()).nodes).toEqual([]);
  expect(await admin.finished(first)).toMatchObject({
    state: 'FAILED',
    error: expect.stringContaining('lost its lease'),
    purgeReport: { gateReleased: true },
  });
});

test('a file whose content a dying gc had set aside is still served', async () => {
  const { admin, storePath } = await startApp();
  const account = await admin.createAccount();
  const repository = await admin.createRepository(account);
  await admin.put(repository, 'cv.txt', 'Uploaded while the gc was frozen');
  const content = storePath(account, repository, ...entriesOf(storePath(account, repository)));
  renameSync(content, `${content}.${newId()}.aside`);
  expect(await (await admin.download(repository, 'cv.txt')).text()).toBe('Uploaded while the gc was frozen');
});
