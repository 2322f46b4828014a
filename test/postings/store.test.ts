import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { startApp } from '../support/app.ts';
import * as ops from '../support/generated/graphql.ts';
import { startSite } from '../support/sites.ts';

test("no SQL outside the store's folder names the postings table", () => {
  const naming = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.ts') && !path.includes('generated'))
    .filter((path) => /(FROM|JOIN|INTO|UPDATE) "JobPosting"/.test(readFileSync(`src/${path}`, 'utf8')));
  expect(naming).toContain('postings/store/posting-store.ts');
  expect(naming.filter((path) => !path.startsWith('postings/store/'))).toEqual([]);
});

async function startWithAggregated() {
  const server = await startApp();
  const accountId = await server.admin.createAccount();
  const site = await startSite();
  const upload = (title: string) =>
    server.admin.fetch(`/accounts/${accountId}/imports`, {
      method: 'POST',
      body: `id,title,url\n1,${title},${site.url}/1`,
    });
  await upload('Baker');
  const [{ id }] = (await server.visitor.jobs()).nodes;
  return { ...server, id, upload, stored: () => server.services.store.byId(id) };
}

test.each(['an import', 'an edit'])('%s never writes old source state over a verdict', async (kind) => {
  const { admin, services, id, upload, stored } = await startWithAggregated();
  for (let round = 1; round <= 15; round++) {
    const { revision } = await stored();
    const title = `Baker ${round}`;
    const editing = kind === 'an import' ? upload(title) : admin.run(ops.UpdateJobDocument, { id, input: { title } });
    let lastStored = (await stored()).sourceLastStatus;
    for (let status = 200; await services.store.updateValidity({ id, revision, sourceLastStatus: status }); status++)
      lastStored = status;
    await editing;
    expect(await stored()).toMatchObject({ title, sourceLastStatus: lastStored });
  }
});

test('a report that only schedules a check leaves a newer verdict as it is', async () => {
  const { services, id, stored } = await startWithAggregated();
  const stale = await stored();
  services.rechecks.afterReport(stale);
  await expect.poll(async () => (await stored()).sourceLastCheckedAt).not.toEqual(stale.sourceLastCheckedAt);
  await services.store.updateValidity({ id, revision: stale.revision, sourceLastStatus: 429 });
  services.rechecks.afterReport(stale);
  await expect.poll(async () => (await stored()).sourcePageReadAt).toBeNull();
  expect((await stored()).sourceLastStatus).toBe(429);
});
