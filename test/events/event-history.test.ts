import { expect, it } from 'vitest';
import { DAY } from '../../src/clock.ts';
import { startApp } from '../support/app.ts';
import type { Client } from '../support/client.ts';
import * as ops from '../support/generated/graphql.ts';
import { seedPostings, tick } from '../webhooks/harness.ts';

const page = async (client: Client, variables: ops.EventsAfterQueryVariables = {}) =>
  (await client.run(ops.EventsAfterDocument, variables)).events;
const latest = async (client: Client) => (await client.run(ops.LatestEventCursorDocument)).latestEventCursor;

it('gives a consumer every event once while others write', async () => {
  const { admin } = await startApp();
  const accountId = await admin.createAccount();
  await admin.createJob(accountId);
  let after: string | null = await latest(admin);
  const created = Promise.all(Array.from({ length: 60 }, () => admin.createJob(accountId)));
  const seen: string[] = [];
  await expect
    .poll(async () => {
      const { nodes, pageInfo } = await page(admin, { after, first: 7 });
      after = pageInfo.endCursor;
      return seen.push(...nodes.map(({ subjectId }) => subjectId));
    })
    .toBe(60);
  expect(seen.sort()).toEqual((await created).map(({ id }) => id).sort());
  expect(await page(admin, { after })).toEqual({ nodes: [], pageInfo: { endCursor: after, hasNextPage: false } });
});

it("shows an account's token its own events only, and a visitor none", async () => {
  const { admin, visitor } = await startApp();
  const [mine, theirs] = [await admin.createAccount('Mine'), await admin.createAccount('Theirs')];
  const { id } = await admin.createJob(mine);
  await admin.createJob(theirs);
  const owner = await admin.asAccount(mine);
  expect((await page(owner)).nodes).toMatchObject([{ type: 'job.created', data: { id } }]);
  expect((await owner.send(ops.EventsAfterDocument, { accountId: theirs })).code).toBe('FORBIDDEN');
  expect((await visitor.send(ops.EventsAfterDocument, {})).code).toBe('UNAUTHENTICATED');
});

it('tells a consumer of a gap exactly when events after its cursor were cleared', async () => {
  const { admin, clock, services } = await startApp();
  const accountId = await admin.createAccount();
  const atStart = await latest(admin);
  await seedPostings(services, accountId, 600);
  const caughtUp = (await page(admin, { after: atStart, types: ['job.deleted'] })).pageInfo.endCursor;
  clock.advance(31 * DAY);
  await tick(services, 'clear-old-events');

  const { errors } = await admin.send(ops.EventsAfterDocument, { after: atStart });
  expect(errors?.[0]?.extensions).toMatchObject({ code: 'CONFLICT', reason: 'CURSOR_TOO_OLD' });
  expect(await latest(admin)).toBe(caughtUp);
  const { id } = await admin.createJob(accountId);
  expect((await page(admin, { after: caughtUp })).nodes).toMatchObject([{ subjectId: id }]);
  expect((await page(admin)).nodes).toMatchObject([{ subjectId: id }]);
});

it('refuses a cursor from a database that had got further, and one that is no cursor', async () => {
  const [old, restored] = [await startApp(), await startApp()];
  await old.admin.createJob(await old.admin.createAccount());
  const { errors } = await restored.admin.send(ops.EventsAfterDocument, { after: await latest(old.admin) });
  expect(errors?.[0]?.extensions).toMatchObject({ code: 'CONFLICT', reason: 'CURSOR_AHEAD' });
  expect((await restored.admin.send(ops.EventsAfterDocument, { after: '12' })).code).toBe('BAD_USER_INPUT');
});
