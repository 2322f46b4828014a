import { expect, test } from 'vitest';
import { newInstall, startApp } from '../support/app.ts';
import { runCommand } from '../support/process.ts';

test('a first account and its token are made with no server, and work once one runs', async () => {
  const env = await newInstall();
  const accountId = (await runCommand(['accounts', 'add', 'Fernhill'], env)).stdout.trim();
  const args = ['tokens', 'add', '--account', 'fernhill', '--name', 'Careers site', '--scopes', 'read,postings'];
  const secret = (await runCommand([...args, '--expires', '2099-01-01'], env)).stdout.trim();
  const { admin } = await startApp(env);
  expect((await admin.as(secret).run('{ viewer { name scopes expiresAt account { id } } }')).viewer).toEqual({
    name: 'Careers site',
    scopes: ['READ', 'SUBMIT', 'POSTINGS'],
    expiresAt: '2099-01-01T23:59:59.999Z',
    account: { id: accountId },
  });
});

test('accounts and tokens are listed and revoked through the running server', async () => {
  const { url, env, admin } = await startApp();
  const run = (...args: string[]) => runCommand([...args, '--url', url], env);
  const accountId = await admin.createAccount('Fern\u001b[2Jhill');
  for (let count = 0; count < 101; count++) await admin.asAccount(accountId);
  expect((await run('accounts', 'list')).stdout).toMatch(
    new RegExp(`^ID .*\n${accountId} +active +0 +Fern \\[2Jhill\n$`),
  );
  expect(JSON.parse((await run('tokens', 'list', '--account', accountId, '--json')).stdout)).toHaveLength(101);

  const made = await run('tokens', 'add', '--staff', '--name', 'Website', '--scopes', 'sign-up', '--json');
  const { id, secret } = JSON.parse(made.stdout);
  await admin.as(secret).createAccount();
  expect(await run('tokens', 'revoke', secret)).toMatchObject({ code: 1, stderr: expect.not.stringContaining(secret) });
  await run('tokens', 'revoke', id);
  expect((await run('tokens', 'list', '--staff')).stdout).toMatch(
    new RegExp(`${id} +revoked +\\S+Z +SIGN_UP +Website`),
  );
});

test.each([
  [['--scopes', 'read'], 'Give --account with an id or a name, or --staff.'],
  [['--staff', '--scopes', 'read,write'], 'There is no scope WRITE.'],
  [['--staff'], "required option '--scopes <list>'"],
])('a token is not made with %j', async (args, message) => {
  expect(await runCommand(['tokens', 'add', '--name', 'A', ...args])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(message),
  });
});
