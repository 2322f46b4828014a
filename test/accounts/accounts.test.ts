import { expect, test } from 'vitest';
import { filesHolding, startApp } from '../support/app.ts';
import * as ops from '../support/generated/graphql.ts';
import { entriesOf } from '../support/stores.ts';

test('accounts are listed newest first, in pages, by name or by lock', async () => {
  const { admin } = await startApp();
  const ids = [];
  for (const name of ['Café Müller', '100% Remote', 'Oakmere']) ids.push(await admin.createAccount(name));
  await admin.run(ops.SuspendDocument, { accountId: ids[2] });
  const list = async (variables: object) => {
    const query =
      'query($filter: AccountFilter, $after: String) { accounts(filter: $filter, first: 2, after: $after) { nodes { name } pageInfo { endCursor hasNextPage } } }';
    const { nodes, pageInfo } = (await admin.run(query, variables)).accounts;
    return { names: nodes.map(({ name }: { name: string }) => name), ...pageInfo };
  };
  const first = await list({});
  expect(first).toMatchObject({ names: ['Oakmere', '100% Remote'], hasNextPage: true });
  expect(await list({ after: first.endCursor })).toMatchObject({ names: ['Café Müller'], hasNextPage: false });
  expect((await list({ filter: { name: 'CAFE mul' } })).names).toEqual(['Café Müller']);
  expect((await list({ filter: { name: 'o%e' } })).names).toEqual([]);
  expect((await list({ filter: { isLocked: true } })).names).toEqual(['Oakmere']);
});

test('a token is stored only as a hash, and stops working and subscribing when it is revoked', async () => {
  const { admin, db, env } = await startApp();
  const account = await admin.createAccount();
  const { secret, token } = (await admin.run(ops.CreateTokenDocument, { accountId: account })).createToken;
  expect(JSON.stringify(await db.read.accountToken.findMany())).not.toContain(secret);
  expect(filesHolding(env.DATA_DIR, secret)).toEqual([]);
  const owner = admin.as(secret);
  const { ended } = await owner.subscribeToDeletions();

  await admin.run(ops.RevokeTokenDocument, { id: token.id });
  expect(await ended).toMatchObject([{ extensions: { code: 'UNAUTHENTICATED' } }]);
  expect(await owner.send(ops.AccountGatesDocument, { id: account })).toMatchObject({
    code: 'UNAUTHENTICATED',
    status: 401,
  });
  expect(await owner.subscribe(ops.JobDeletedDocument).ended).toMatchObject({ code: 4403 });
});

test('a suspension stops writes by everyone, ends the owner’s subscriptions, keeps postings served, and can be lifted', async () => {
  const { admin, visitor } = await startApp();
  const accountId = await admin.createAccount();
  const owner = await admin.asAccount(accountId);
  const [{ id }, repository] = [await owner.createJob(accountId), await owner.createRepository(accountId)];
  const { ended } = await owner.subscribeToDeletions();
  await admin.run(ops.SuspendDocument, { accountId });

  expect(await ended).toMatchObject([{ extensions: { code: 'ACCOUNT_LOCKED' } }]);
  for (const caller of [owner, admin]) {
    expect((await caller.send(ops.CreateJobDocument, { input: { accountId, title: 'New' } })).code).toBe(
      'ACCOUNT_LOCKED',
    );
    expect((await caller.send(ops.UpdateJobDocument, { id, input: { title: 'New' } })).code).toBe('ACCOUNT_LOCKED');
    expect(
      (await caller.send(ops.CreateRepositoryDocument, { input: { accountId, namespace: 'a', name: 'b' } })).code,
    ).toBe('ACCOUNT_LOCKED');
    expect((await caller.put(repository, 'a.txt', 'a')).status).toBe(423);
  }
  expect(await owner.gates(accountId)).toEqual([{ heldBy: 'suspension', reason: 'Spam', deadline: null }]);
  expect((await visitor.job(id)).data.job?.id).toBe(id);
  expect(await admin.gc(accountId)).toMatchObject({ state: 'DONE' });
  expect((await admin.send(ops.DeleteJobDocument, { id })).errors).toBeUndefined();

  await admin.run(ops.LiftSuspensionDocument, { accountId });
  expect((await owner.put(repository, 'a.txt', 'a')).status).toBe(201);
});

test('a spammer’s postings can be taken down, and relisted only once the suspension is lifted', async () => {
  const { admin, visitor } = await startApp();
  const [accountId, other] = [await admin.createAccount(), await admin.createAccount('Oakmere')];
  const [spam, innocent] = [await admin.createJob(accountId), await admin.createJob(other)];
  await admin.run(ops.SuspendDocument, { accountId, takeDownPostings: true });
  expect((await visitor.jobs()).nodes).toMatchObject([{ id: innocent.id }]);
  expect((await admin.send(ops.RelistJobDocument, { id: spam.id })).code).toBe('ACCOUNT_LOCKED');
  await admin.run(ops.LiftSuspensionDocument, { accountId });
  expect((await admin.run(ops.RelistJobDocument, { id: spam.id })).relistJob).toEqual(spam);
});

test('an account can be deleted only once it is empty, and its tokens go with it', async () => {
  const { admin, storePath } = await startApp();
  const accountId = await admin.createAccount();
  const owner = await admin.asAccount(accountId);
  await admin.createJob(accountId);
  await admin.run(ops.DeleteRepositoryDocument, { id: await admin.createRepository(accountId) });
  expect(await admin.send(ops.DeleteAccountDocument, { accountId })).toMatchObject({
    code: 'CONFLICT',
    message: expect.stringContaining('postings, repositories'),
  });
  await admin.purge(accountId);
  await admin.run(ops.DeleteAccountDocument, { accountId });
  expect((await admin.run(ops.AccountGatesDocument, { id: accountId })).account).toBeNull();
  expect((await owner.send('{ viewer { isAdmin } }')).code).toBe('UNAUTHENTICATED');
  expect(entriesOf(storePath())).toEqual([]);
});

test('the audit log says who did what', async () => {
  const { admin } = await startApp();
  const accountId = await admin.createAccount();
  const { secret, token } = (await admin.run(ops.CreateTokenDocument, { accountId })).createToken;
  await admin.as(secret).purge(accountId);
  await admin.run(ops.SuspendDocument, { accountId });
  await admin.run(ops.RevokeTokenDocument, { id: token.id });
  const { nodes } = (await admin.run('{ auditLog { nodes { actor action } } }')).auditLog;
  expect(nodes.map(({ actor, action }: Record<string, string>) => `${actor} ${action}`)).toEqual([
    'admin token.revoked',
    'admin account.suspended',
    `token:${token.id} account.purged`,
    'admin token.created',
    'admin account.created',
  ]);
});

test('of writes that race a purge, none that began before it commits after it', async () => {
  const { admin, services, db } = await startApp();
  for (let round = 0; round < 5; round++) {
    const accountId = await admin.createAccount();
    const ticket = await services.gates.admit(accountId);
    let isAccepted = false;
    const writeUntilRefused = async (writer: number) => {
      for (let count = 0; ; count++) {
        const beganAfterAcceptance = isAccepted;
        const data = { id: crypto.randomUUID(), accountId, name: `${writer}-${count}`, createdAt: new Date() };
        const error = await services.gates
          .write(ticket, (tx) => tx.namespace.create({ data }))
          .then(
            () => undefined,
            (error) => error,
          );
        if (error || beganAfterAcceptance) return error?.code;
      }
    };
    const writers = Promise.all(Array.from({ length: 8 }, (_, writer) => writeUntilRefused(writer)));
    const id = await admin.startPurge(accountId);
    isAccepted = true;
    expect(await writers).toEqual(Array(8).fill('ACCOUNT_LOCKED'));
    expect(await admin.finished(id)).toMatchObject({ state: 'DONE' });
    await expect(services.gates.write(ticket, async () => {})).rejects.toThrow('purged after this write began');
    expect(await db.read.namespace.count({ where: { accountId } })).toBe(0);
  }
});

test('an account is not empty while a crash has left the rows of a store that is gone from the disk', async () => {
  const { admin, db } = await startApp();
  const accountId = await admin.createAccount();
  await db.write((tx) => tx.doomedStore.create({ data: { accountId, name: crypto.randomUUID() } }));
  expect((await admin.send(ops.DeleteAccountDocument, { accountId })).code).toBe('CONFLICT');
  await admin.purge(accountId);
  expect((await admin.send(ops.DeleteAccountDocument, { accountId })).errors).toBeUndefined();
});
