import { expect, test } from 'vitest';
import { startApp } from '../support/app.ts';
import * as ops from '../support/generated/graphql.ts';
import { addReceiver } from '../webhooks/harness.ts';
import { barriers, openConsole, press, rows, sees } from './browser.ts';

test('a mended receiver is tested and sent what is pending, and the heading keeps step with the table', async () => {
  const { url, admin } = await startApp();
  let status = 500;
  const { id } = await addReceiver(admin, () => status);
  const page = await openConsole(url, `/webhooks/${id}`);
  await admin.createJob(await admin.createAccount());
  await sees(page, /^answered 500/);
  await sees(page, 'Failing');
  await press(page, 'Send a test event');
  await sees(page, 'The test event was not delivered: answered 500');

  status = 204;
  await press(page, 'Send a test event');
  await sees(page, /^The test event was delivered: HTTP 204/);
  expect(await barriers(page)).toEqual([]);
  await press(page, 'Retry all pending now');
  await sees(page, 'Trying 1 pending event now.');
  await expect.poll(() => rows(page)).toEqual([expect.stringContaining('Delivered')]);
  // Sooner than the page's own refresh every ten seconds, which is all that the heading would otherwise have.
  await expect.poll(() => page.getByRole('main').innerText(), { timeout: 5000 }).toMatch(/Enabled.*0 pending/s);
});

test('a replay on a disabled endpoint says that it waits, and is sent once that is enabled', async () => {
  const { url, admin } = await startApp();
  const { id, received, drained } = await addReceiver(admin);
  await admin.createJob(await admin.createAccount());
  await drained();
  await admin.run(ops.ChangeEndpointDocument, { id, input: { enabled: false } });
  const page = await openConsole(url, `/webhooks/${id}`);
  await press(page, 'Replay');
  await sees(page, 'Queued 1 event again. Nothing is sent until the endpoint is enabled.');
  await press(page, 'Enable');
  await expect.poll(() => received).toHaveLength(2);
});

test('a delivery names its posting after that is removed, but not after a purge', async () => {
  const { url, admin } = await startApp();
  const { id } = await addReceiver(admin, () => 204, { eventTypes: ['job.deleted'] });
  const accountId = await admin.createAccount();
  const job = await admin.createJob(accountId, { title: 'Night baker' });
  await admin.run(ops.DeleteJobDocument, { id: job.id });
  const page = await openConsole(url, `/webhooks/${id}`);
  expect(await page.getByRole('link', { name: 'Night baker' }).getAttribute('href')).toBe(
    `/console/postings/${job.id}`,
  );
  await admin.purge(accountId);
  await sees(page, `Posting ${job.id.slice(-8)}`);
  expect(await page.content()).not.toContain('Night baker');
});
