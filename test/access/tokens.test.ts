import { describe, expect, test, vi } from 'vitest';
import { ACCOUNT_SCOPES } from '../../src/access/scopes.ts';
import { at, DAY, HOUR } from '../../src/clock.ts';
import { startApp } from '../support/app.ts';
import type { Client } from '../support/client.ts';
import { VirtualClock } from '../support/clocks.ts';
import * as ops from '../support/generated/graphql.ts';

const VIEWER = '{ viewer { isAdmin isStaff tokenId name scopes expiresAt account { id } } }';
const viewerOf = async (caller: Client) => (await caller.run(VIEWER)).viewer;
const revoke = async (by: Client, target: Client) =>
  by.send('mutation ($id: ID!) { revokeToken(id: $id) { id } }', { id: (await viewerOf(target)).tokenId });

async function startWithAccount(settings = {}) {
  const server = await startApp(settings);
  const accountId = await server.admin.createAccount();
  const make = (by: Client, rights: Partial<ops.CreateTokenMutationVariables> = {}) =>
    by.send(ops.CreateTokenDocument, { accountId, ...rights });
  const signIn = async (...args: Parameters<typeof make>) =>
    server.admin.as((await make(...args)).data.createToken.secret);
  return { ...server, accountId, make, signIn };
}

describe('a token’s rights', () => {
  test('are all of an account’s without scopes, and for a token that is older than scopes', async () => {
    const { admin, signIn, db } = await startWithAccount();
    const owner = await signIn(admin);
    expect(await viewerOf(owner)).toMatchObject({ scopes: ACCOUNT_SCOPES, expiresAt: null, isStaff: false });
    await db.write((tx) => tx.accountToken.updateMany({ data: { scopes: null } }));
    expect((await viewerOf(owner)).scopes).toEqual(ACCOUNT_SCOPES);
  });

  test('never exceed its maker’s, in scope or in time', async () => {
    const { admin, make, signIn } = await startWithAccount({ TIME_ZONE: 'Asia/Tokyo' });
    const maker = await signIn(admin, { scopes: ['TOKENS', 'POSTINGS'], expiresAt: '2099-03-01' });
    expect(await viewerOf(await signIn(maker))).toMatchObject({
      scopes: ['SUBMIT', 'POSTINGS', 'TOKENS'],
      expiresAt: '2099-03-01T14:59:59.999Z',
    });
    expect((await viewerOf(await signIn(maker, { scopes: ['SUBMIT', 'SUBMIT'] }))).scopes).toEqual(['SUBMIT']);
    expect(await make(maker, { scopes: ['POSTINGS', 'ERASE'] })).toMatchObject({
      code: 'FORBIDDEN',
      message: expect.stringContaining('it does not have ERASE'),
    });
    expect(await make(maker, { expiresAt: '2099-03-02' })).toMatchObject({
      code: 'FORBIDDEN',
      message: expect.stringContaining('it expires sooner'),
    });
    const staff = await admin.asStaff(['TOKENS', 'MODERATE']);
    expect((await make(staff, { scopes: ['FILES'] })).code).toBe('FORBIDDEN');
    expect((await viewerOf(await signIn(staff))).scopes).toEqual(['TOKENS']);
    expect((await staff.send(ops.CreateStaffTokenDocument, { name: 'A', scopes: ['READ'] })).code).toBe('FORBIDDEN');
    expect(await viewerOf(await staff.asStaff(['MODERATE'], 'Noor'))).toMatchObject({
      name: 'Noor',
      isStaff: true,
      isAdmin: false,
      account: null,
    });
  });

  test('let it revoke only a token that has no more', async () => {
    const { admin, signIn } = await startWithAccount();
    const owner = await signIn(admin);
    const [narrower, shorter] = [
      await signIn(owner, { scopes: ['TOKENS'] }),
      await signIn(owner, { expiresAt: '2099-01-01' }),
    ];
    for (const child of [narrower, shorter]) expect((await revoke(child, owner)).code).toBe('FORBIDDEN');
    expect((await revoke(owner, await admin.asStaff(['TOKENS']))).code).toBe('FORBIDDEN');
    expect((await revoke(owner, narrower)).errors).toBeUndefined();
    expect((await narrower.send(VIEWER)).code).toBe('UNAUTHENTICATED');
  });

  test.each<[Partial<ops.CreateTokenMutationVariables>, string]>([
    [{ scopes: [] }, 'scopes: must name at least one scope'],
    [{ scopes: ['READ', 'MODERATE'] }, 'scopes: MODERATE is for staff tokens only'],
    [{ expiresAt: '2001-01-01' }, 'expiresAt: must be in the future'],
    [{ expiresAt: 'soon' }, 'expiresAt: "soon" is not a date'],
    [{ name: ' ' }, 'name: '],
  ])('cannot be %j', async (rights, message) => {
    const { admin, make } = await startWithAccount();
    expect(await make(admin, rights)).toMatchObject({
      code: 'BAD_USER_INPUT',
      message: expect.stringContaining(message),
    });
  });

  test('to cancel a job are those to start it', async () => {
    const { admin, accountId } = await startWithAccount();
    const { id } = await admin.purge(accountId);
    const cancel = async (scope: ops.Scope) =>
      (await (await admin.asAccount(accountId, [scope])).send(`mutation { cancelQueueJob(id: "${id}") { id } }`)).code;
    expect([await cancel('FILES'), await cancel('ERASE')]).toEqual(['FORBIDDEN', undefined]);
  });

  test('aim the server’s requests only with SOURCES', async () => {
    const { admin, accountId } = await startWithAccount();
    const input = { accountId, title: 'A', originType: 'aggregated' };
    const create = async (scopes: ops.Scope[]) =>
      (await (await admin.asStaff(scopes)).send(ops.CreateJobDocument, { input })).code;
    expect([await create(['POSTINGS']), await create(['POSTINGS', 'SOURCES'])]).toEqual(['FORBIDDEN', undefined]);
  });
});

test('a front end signs an employer up, hands them their token, and can then reach nothing of theirs', async () => {
  const { admin } = await startApp();
  const frontEnd = await admin.asStaff(['SIGN_UP'], 'Website');
  const signUp = (scopes: string) =>
    frontEnd.send(`mutation { signUp(input: { name: "Fernhill" }, scopes: [${scopes}]) { secret account { id } } }`);
  const { secret, account } = (await signUp('POSTINGS')).data.signUp;
  await admin.as(secret).createJob(account.id);
  expect((await frontEnd.send(ops.CreateTokenDocument, { accountId: account.id })).code).toBe('FORBIDDEN');
  expect((await frontEnd.send(ops.AccountGatesDocument, { id: account.id })).code).toBe('FORBIDDEN');

  expect((await signUp('ACCOUNTS')).code).toBe('BAD_USER_INPUT');
  expect((await admin.run('{ accounts { nodes { id } } }')).accounts.nodes).toEqual([account]);
});

describe('a token that ends', () => {
  async function subscribeOverBoth(caller: Client) {
    const query = 'subscription { activity }';
    const { ended } = await caller.subscribeAndWait(query);
    const headers = { accept: 'text/event-stream', 'content-type': 'application/json' };
    const stream = await caller.fetch('/graphql', { method: 'POST', headers, body: JSON.stringify({ query }) });
    return async () => [JSON.stringify(await ended), await stream.text()];
  }

  test('by expiring is refused, and loses its subscriptions over WebSocket and SSE', async () => {
    const clock = new VirtualClock();
    const { admin } = await startApp({}, { clock });
    const rights = { accountId: await admin.createAccount(), expiresAt: '2027-03-01T00:00:05Z' };
    const intern = admin.as((await admin.run(ops.CreateTokenDocument, rights)).createToken.secret);
    const endings = await subscribeOverBoth(intern);
    await clock.advance(4999);
    expect((await intern.send(VIEWER)).errors).toBeUndefined();
    await clock.advance(1);
    const message = expect.stringContaining('The token expired at 2027-03-01T00:00:05.000Z.');
    expect(await endings()).toEqual([message, message]);
    expect(await intern.send(VIEWER)).toMatchObject({ code: 'UNAUTHENTICATED', message });
    expect((await intern.fetch('/metrics')).status).toBe(401);
  });

  test('by being revoked loses them too, if it is a staff token', async () => {
    const { admin } = await startApp();
    const moderator = await admin.asStaff(['MODERATE']);
    const endings = await subscribeOverBoth(moderator);
    await revoke(admin, moderator);
    expect(await endings()).toEqual([expect.stringContaining('revoked'), expect.stringContaining('revoked')]);
  });

  test('is waited for in steps that a timer can take', async () => {
    const clock = new VirtualClock();
    const [after, callback] = [vi.spyOn(clock, 'after'), vi.fn()];
    const cancel = at(clock, new Date(clock.now().getTime() + 90 * DAY), callback);
    await clock.advance(HOUR);
    expect(Math.max(...after.mock.calls.map(([ms]) => ms))).toBeLessThan(2 ** 31);
    cancel();
    await clock.advance(91 * DAY);
    expect(callback).not.toHaveBeenCalled();
  });
});

test('a use shows at once, costs its request no write, and outlives a restart', async () => {
  const { app, env, admin, accountId, db, services } = await startWithAccount();
  const lastUses = async (caller: Client) =>
    (await caller.run(`{ account(id: "${accountId}") { tokens { nodes { lastUsedAt } } } }`)).account.tokens.nodes;
  const [used] = [await admin.asAccount(accountId), await admin.asAccount(accountId)];
  await services.scheduler.stop();
  const write = vi.spyOn(db, 'write');
  for (let request = 0; request < 20; request++) await used.run(VIEWER);
  expect(write).not.toHaveBeenCalled();
  const shown = await lastUses(admin);
  expect(shown).toEqual([{ lastUsedAt: null }, { lastUsedAt: expect.any(String) }]);
  await app.stop();
  expect(await lastUses((await startApp(env)).admin)).toEqual(shown);
});
