import { expect, it } from 'vitest';
import { DAY, HOUR } from '../../src/clock.ts';
import { startApp } from '../support/app.ts';
import * as ops from '../support/generated/graphql.ts';
import { stoppedSite } from '../support/sites.ts';
import { seedPostings, tick } from '../webhooks/harness.ts';

type Server = Pick<Awaited<ReturnType<typeof startApp>>, 'services' | 'db'>;

async function notices({ services, db }: Server) {
  await tick(services, 'announce-expiring-postings');
  const events = await db.read.event.findMany({ where: { type: 'job.expiring' }, orderBy: { seq: 'asc' } });
  return events.map(({ data }) => data);
}

it('announces a closing date once, three days ahead, across edits and restarts, and again after a renewal', async () => {
  const first = await startApp();
  const { clock } = first;
  const inDays = (days: number) => new Date(clock.now().getTime() + days * DAY).toISOString();
  const [expiresAt, renewed] = [inDays(4), inDays(10)];
  const { id } = await first.admin.createJob(await first.admin.createAccount(), { expiresAt });
  clock.advance(DAY - HOUR);
  expect(await notices(first)).toEqual([]);
  clock.advance(2 * HOUR);
  expect(await notices(first)).toMatchObject([{ id, expiresAt }]);

  await first.admin.run(ops.UpdateJobDocument, { id, input: { title: 'Baker' } });
  await first.app.stop();
  const second = await startApp(first.env, { clock });
  expect(await notices(second)).toHaveLength(1);
  await second.admin.run(ops.UpdateJobDocument, { id, input: { expiresAt: renewed } });
  expect(await notices(second)).toHaveLength(1);
  clock.advance(7 * DAY);
  expect(await notices(second)).toMatchObject([{ expiresAt }, { id, expiresAt: renewed }]);
  expect(await second.db.read.expiryNotice.count()).toBe(1);
});

it('announces postings that are added within the three days, but not those that their date does not end', async () => {
  const server = await startApp();
  const { admin, services } = server;
  const accountId = await admin.createAccount();
  const expiresAt = new Date(Date.now() + DAY);
  expect(await notices(server)).toEqual([]);
  await admin.createAggregated(accountId, await stoppedSite(), { expiresAt: expiresAt.toISOString() });
  await seedPostings(services, accountId, 1, { expiresAt: new Date(Date.now() - 1000) });
  const ids = await seedPostings(services, accountId, 1100, { expiresAt });
  expect((await notices(server)).map((data) => (data as { id: string }).id).sort()).toEqual(ids.sort());
});
