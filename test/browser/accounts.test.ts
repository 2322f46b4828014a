import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { startApp } from '../support/app.ts';
import { answer, barriers, follow, openConsole, press, rows, sees } from './browser.ts';

async function startWithFiles(name = 'Fernhill') {
  const server = await startApp();
  const accountId = await server.admin.createAccount(name);
  const repositoryId = await server.admin.createRepository(accountId);
  await server.admin.put(repositoryId, 'cv.txt', 'A life');
  await server.admin.createJob(accountId);
  return { ...server, accountId, repositoryId };
}

test('an operator makes a token, suspends and lifts, and finds it all in the audit log', async () => {
  const { url, admin, accountId } = await startWithFiles();
  const page = await openConsole(url, `/accounts/${accountId}/tokens`);
  await answer(page, 'New token', { 'Who or what it is for': 'Careers site' });
  await sees(page, 'Choose at least one thing that it may do.');
  await page.getByRole('checkbox', { name: 'Postings' }).check();
  await press(page, 'Create token');
  const secret = await page.getByRole('textbox', { name: 'Token' }).inputValue();
  const viewer = () => admin.as(secret).send('{ viewer { scopes account { id } } }');
  expect((await viewer()).data.viewer).toEqual({ scopes: ['SUBMIT', 'POSTINGS'], account: { id: accountId } });
  await press(page, 'Done');
  await answer(page, 'Revoke');
  await sees(page, 'Revoked');
  expect((await viewer()).code).toBe('UNAUTHENTICATED');

  await answer(page, 'Suspend', { Reason: 'Unpaid' });
  await sees(page, 'Locked by a suspension');
  await answer(page, 'Lift suspension');
  await expect.poll(() => admin.gates(accountId)).toEqual([]);

  await follow(page, 'Audit log');
  const actions = [
    'Suspension lifted',
    'Account suspended',
    'Token revoked',
    'Token created',
    'Posting created',
    'Repository created',
    'Account created',
  ];
  await expect.poll(() => rows(page)).toEqual(actions.map((action) => expect.stringMatching(`${action} .*Fernhill`)));
});

test('files are uploaded, downloaded and restored, and a gc reports what it reclaimed', async () => {
  const { url, admin } = await startApp({ GC_GRACE_MINUTES: '0' });
  const page = await openConsole(url, `/accounts/${await admin.createAccount('Fernhill')}`);
  await press(page, 'New repository');
  await page.getByLabel('Namespace').fill('hiring');
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill('cvs');
  await press(page, 'Create repository');
  await sees(page, 'No files yet');
  for (const content of ['First', 'Second']) {
    const file = { name: 'Zoë #1 100%.txt', mimeType: 'text/plain', buffer: Buffer.from(content) };
    await page.locator('[type=file]').setInputFiles(file);
    if (content === 'Second') await press(page, 'Replace');
    await expect.poll(() => rows(page)).toEqual([expect.stringContaining(`${file.name} ${content.length} B`)]);
  }

  await answer(page, 'Delete');
  await press(page, 'Restore');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
  expect(readFileSync(await download.path(), 'utf8')).toBe('Second');

  await follow(page, 'Fernhill');
  await press(page, 'Run gc');
  await expect.poll(() => page.getByRole('region', { name: 'Report' }).innerText()).toMatch(/Space reclaimed\s+5 B/);
});

test('a purge shows its preview, wants the name, and ends in a proof that can be downloaded', async () => {
  const { url, admin, accountId } = await startWithFiles();
  const page = await openConsole(url, `/accounts/${accountId}`);
  await answer(page, 'Purge', { 'to confirm': 'Quillon' });
  await sees(page, 'That is not the account’s name.');
  await expect.poll(() => page.getByRole('dialog').locator('dl').innerText()).toMatch(/Postings\s+1\s.*Files\s+1\s/s);
  expect(await barriers(page)).toEqual([]);
  expect((await admin.jobs()).nodes).toHaveLength(1);

  await page.getByLabel('to confirm').fill('Fernhill');
  await press(page, 'Erase everything');
  await sees(page, 'Everything is erased');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download proof')]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toMatchObject({
    accountId,
    state: 'DONE',
    report: { reclaimed: { postings: 1, files: 1, bytes: 6 }, gateReleased: true, storesStillOnDisk: [] },
  });
});

test('a lane shows progress, rate and place in line as they change, and a waiting job can be cancelled', async () => {
  const { url, admin, services, accountId, storePath } = await startWithFiles();
  mkdirSync(storePath(accountId, 'archive'));
  for (let file = 1; file < 1000; file++) writeFileSync(storePath(accountId, 'archive', `${file}`), '');
  // A disk that takes its time over the archive, and finishes when it is told to.
  const { files } = services.disk;
  const removeStore = files.removeStore.bind(files);
  let finish = () => {};
  let onUnlinked = () => {};
  vi.spyOn(files, 'removeStore').mockImplementation(async (account, name, onFile, signal) => {
    if (name === 'archive') {
      onUnlinked = onFile;
      await new Promise<void>((resolve) => {
        finish = resolve;
      });
    }
    await removeStore(account, name, onFile, signal);
  });
  const page = await openConsole(url, '/queues');
  await admin.startPurge(accountId);
  const second = await admin.startPurge(await admin.createAccount('Quillon'));
  await admin.startPurge(await admin.createAccount('Tidewrack'));
  await sees(page, 'No. 2 in line');
  const lane = page.getByRole('region', { name: 'Purges' });
  await expect
    .poll(() => {
      onUnlinked();
      return lane.innerText();
    })
    .toMatch(/Erasing files\s+\d+ of 1,000\s+[\d.]+ a second · .+ left/);
  expect(await barriers(page)).toEqual([]);

  await lane.getByRole('button', { name: 'Cancel' }).nth(1).click();
  await press(page, 'Cancel purge');
  expect((await admin.finished(second)).state).toBe('FAILED');
  await expect.poll(() => lane.innerText()).toMatch(/Tidewrack.*No\. 1 in line/s);
  finish();
  await sees(page, 'Erased 1 posting and 1,000 files');
});

test('a failed purge needs attention, names the stores still on disk and offers another run', async () => {
  const { url, admin, services, accountId, repositoryId } = await startWithFiles();
  vi.spyOn(services.disk.files, 'removeStore').mockRejectedValueOnce(Object.assign(new Error('EIO'), { code: 'EIO' }));
  await admin.purge(accountId);
  const page = await openConsole(url);
  await follow(page, 'The purge of Fernhill did not finish');
  await expect
    .poll(() => page.getByRole('region', { name: 'Stores still on disk' }).innerText())
    .toContain(repositoryId);
  await answer(page, 'Purge again', { 'to confirm': 'Fernhill' });
  await sees(page, 'Everything is erased');
  await follow(page, 'Overview');
  await sees(page, 'All is well');
});

test("a scheduled job's error is shown, and it can be run at once", async () => {
  const run = vi.fn().mockRejectedValueOnce(new Error('The index is down'));
  const { url } = await startApp(
    {},
    { prepare: (app) => app.registerScheduledJob({ name: 'reindex', run }, 3_600_000) },
  );
  const page = await openConsole(url);
  await follow(page, 'reindex failed');
  const row = page.getByRole('row', { name: 'reindex' });
  await expect.poll(() => row.innerText()).toContain('The index is down');
  await row.getByRole('button', { name: 'Run now' }).click();
  await expect.poll(() => row.innerText()).toContain('Succeeded');
  expect(run).toHaveBeenCalledTimes(2);
});
