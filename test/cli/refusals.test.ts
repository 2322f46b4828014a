import { expect, test } from 'vitest';
import { newInstall } from '../support/app.ts';
import { runCommand } from '../support/process.ts';
import { startSite } from '../support/sites.ts';

test('an interval that is not a whole number of minutes is refused, not replaced by the default', async () => {
  const site = await startSite(() => 404);
  const args = ['feeds', 'add', `${site.url}/feed`, '--interval-minutes', '6h'];
  expect(await runCommand(args, await newInstall())).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('whole number of minutes'),
  });
});

test('a gateway that answers with JSON of its own is named, with its status', async () => {
  const gateway = await startSite(() => ({ status: 502, body: '{"message":"No upstream"}' }));
  expect(
    await runCommand(['feeds', 'add', `${gateway.url}/feed`, '--url', gateway.url], await newInstall()),
  ).toMatchObject({
    code: 1,
    stderr: `stillopen: No StillOpen server answered at ${gateway.url}: the status was 502\n`,
  });
});
