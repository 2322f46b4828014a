import { spawn } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { SETTING_NAMES } from '../src/config.ts';
import { newInstall } from './support/app.ts';
import { runCommand, spawnServer } from './support/process.ts';
import { entriesOf, slowBody } from './support/stores.ts';

test('the first start makes a private admin token, says where it is without showing it, and later starts keep it', async () => {
  const env = await newInstall({ ADMIN_TOKEN: undefined });
  const path = `${env.DATA_DIR}/admin-token`;
  const first = await spawnServer(env);
  const token = readFileSync(path, 'utf8').trim();
  expect(statSync(path).mode & 0o777).toBe(0o600);
  expect(first.logs).toContainEqual(expect.objectContaining({ url: first.url, adminToken: path }));
  expect(JSON.stringify(first.logs)).not.toContain(token);
  for (const probe of ['/healthz', '/readyz']) expect((await first.visitor.fetch(probe)).status).toBe(200);
  await first.kill('SIGKILL');
  expect(await (await spawnServer(env)).visitor.as(token).run('{ viewer { isAdmin } }')).toEqual({
    viewer: { isAdmin: true },
  });
});

test('a second server on the same DATA_DIR, or the same port, is refused clearly', async () => {
  const env = await newInstall();
  const { url, admin } = await spawnServer(env);
  expect(await runCommand(['serve'], env)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`already using DATA_DIR ${env.DATA_DIR}`),
  });
  expect(await runCommand(['serve'], await newInstall({ PORT: new URL(url).port }))).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^stillopen: Cannot listen.*EADDRINUSE/),
  });
  expect(await admin.createAccount()).toBeTruthy();
});

test('wrong settings are all named at once, and nothing is created', async () => {
  const wrong = {
    PORT: 'eighty',
    TIME_ZONE: 'Mars/Olympus',
    SOURCE_POLICY: 'lax',
    PURGE_LEASE_SECONDS: '0',
    SOURCE_RECHECK_MINUTES: '-1',
    OUTBOUND_ALLOW: '10.0.0.0/99',
    DATABASE_URL: 'mysql://db',
  };
  const env = await newInstall(wrong);
  const { code, stderr } = await runCommand(['serve'], env);
  expect(code).toBe(1);
  for (const name of Object.keys(wrong)) expect(stderr).toContain(name);
  expect(entriesOf(env.DATA_DIR)).toEqual([]);
});

test('a misspelt setting gets a hint', async () => {
  const { logs } = await spawnServer(await newInstall({ SOURCE_POLCY: 'strict' }));
  expect(logs).toContainEqual(
    expect.objectContaining({ level: 'warn', msg: 'SOURCE_POLCY is not a setting. Did you mean SOURCE_POLICY?' }),
  );
});

test('every setting is documented', () => {
  const manual = readFileSync('docs/settings.md', 'utf8');
  expect(SETTING_NAMES.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});

test('SIGTERM stops intake, lets an upload finish, cuts off one that stalls, and exits cleanly', async () => {
  const env = await newInstall();
  const { admin, kill, logs } = await spawnServer(env);
  const account = await admin.createAccount();
  const repository = await admin.createRepository(account);
  const [finishing, stalling] = [slowBody(), slowBody()];
  const uploads = [finishing, stalling].map(({ body }, index) =>
    admin.put(repository, `${index}`, body).then(
      ({ status }) => status,
      () => 'cut off',
    ),
  );
  const { ended } = await admin.subscribeToDeletions();
  await expect.poll(() => entriesOf(`${env.DATA_DIR}/accounts/${account}/${repository}`)).toHaveLength(2);

  const exited = kill('SIGTERM');
  expect(await ended).toMatchObject({ code: 1001 });
  await expect(admin.createAccount()).rejects.toThrow();
  finishing.finish();
  expect([await exited, ...(await Promise.all(uploads))]).toEqual([{ code: 0, signal: null }, 201, 'cut off']);
  expect(logs.filter(({ level }) => level !== 'info')).toEqual([]);
});

test('SIGTERM to `npm start` reaches the server', async () => {
  const npm = spawn('npm', ['--silent', 'start'], { env: { ...process.env, ...(await newInstall()) } });
  const logs: { pid: number; msg: string; url?: string }[] = [];
  createInterface(npm.stdout).on('line', (line) => logs.push(JSON.parse(line)));
  const hasStopped = () => logs.at(-1)?.msg === 'Stopped';
  onTestFinished(() => void (hasStopped() || process.kill(logs[0].pid, 'SIGKILL')));
  await expect.poll(() => logs.some(({ url }) => url)).toBe(true);
  npm.kill('SIGTERM');
  await expect.poll(hasStopped).toBe(true);
});
