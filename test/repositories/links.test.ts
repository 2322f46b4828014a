import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { HOUR } from '../../src/clock.ts';
import { filesHolding, startApp } from '../support/app.ts';
import * as ops from '../support/generated/graphql.ts';
import { entriesOf, slowBody } from '../support/stores.ts';
import { downloadLink, eraseSubject, formWith, pathsIn, serverWithRepository, uploadLink } from './people.ts';

const send = (url: string, body: RequestInit['body'], init: RequestInit = {}) =>
  fetch(url, { method: 'PUT', body, duplex: 'half', redirect: 'manual', ...init } as RequestInit);
const post = (url: string, body: RequestInit['body'], headers = {}) => send(url, body, { method: 'POST', headers });
const statusOf = async (reply: Promise<Response>) => (await reply).status;

test('an upload link stores one file at its path, once, however many race for it', async () => {
  const { admin, id, url } = await serverWithRepository();
  const link = await uploadLink(admin, { repositoryId: id, path: 'jane/cv.pdf' });
  expect(link).toMatch(new RegExp(`^${url}/links/[\\w-]{43}$`));
  expect([await statusOf(fetch(link)), await statusOf(send(`${link}x`, 'forged'))]).toEqual([405, 403]);
  const statuses = await Promise.all([0, 1, 2, 3].map((index) => statusOf(send(link, `cv ${index}`))));
  expect(statuses.toSorted()).toEqual([201, 403, 403, 403]);
  expect(await (await admin.download(id, 'jane/cv.pdf')).text()).toBe(`cv ${statuses.indexOf(201)}`);
});

test('a form gives its one file, without the envelope, to a link and to a token’s PUT', async () => {
  const { admin, id } = await serverWithRepository();
  const bytes = randomBytes(3_000_000);
  const link = await uploadLink(admin, { repositoryId: id, path: 'a' });
  const form = formWith([bytes, 'Lebenslauf Müller.pdf']);
  // As a browser sends a second file field that was left empty.
  form.append('letter', new Blob([]), '');
  expect(await (await post(link, form)).json()).toMatchObject({ path: 'a', contentType: 'application/pdf' });
  expect((await admin.put(id, 'b', formWith([bytes, 'b', 'image/png']))).status).toBe(201);
  for (const path of ['a', 'b'])
    expect(bytes.equals(Buffer.from(await (await admin.download(id, path)).arrayBuffer()))).toBe(true);
});

test('what a link refuses is not stored, and does not use it up', async () => {
  const { admin, id, account, storePath, logs } = await serverWithRepository();
  const link = await uploadLink(admin, {
    repositoryId: id,
    path: 'cv.pdf',
    maxBytes: 10,
    contentTypes: ['application/pdf', 'IMAGE/*'],
  });
  const multipart = { 'content-type': 'multipart/form-data; boundary=b' };
  const part =
    '--b\r\nContent-Disposition: form-data; name="cv"; filename="cv.pdf"\r\nContent-Type: application/pdf\r\n\r\nhalf';
  const hugeField = new FormData();
  hugeField.append('note', 'x'.repeat(2_000_000));
  const refusals: [() => Promise<Response>, number, string][] = [
    [() => send(link, Buffer.alloc(11)), 413, 'at most 10 bytes'],
    [() => send(link, new Blob([Buffer.alloc(3_000_000)]).stream()), 413, 'at most 10 bytes'],
    [() => post(link, formWith([Buffer.alloc(11), 'cv.pdf'])), 413, 'at most 10 bytes'],
    [() => post(link, formWith([Buffer.alloc(5_000_000), 'cv.pdf'])), 413, 'at most 10 bytes'],
    [() => post(link, hugeField), 413, 'other fields'],
    [() => send(link, 'x', { headers: { 'content-type': 'text/html' } }), 415, 'text/html'],
    [() => post(link, formWith(['x', 'cv.unheardof'])), 415, 'application/octet-stream'],
    [() => post(link, formWith(['x', 'a.pdf'], ['y', 'b.pdf'])), 400, 'several files'],
    [() => post(link, formWith()), 400, 'no file'],
    [() => post(link, new URLSearchParams({ cv: 'cv.pdf' })), 400, 'enctype'],
    [() => post(link, part, multipart), 400, 'cut off'],
    [
      () => post(link, `${part}\r\n--b\r\nContent-Disposition: form-data; name="a"\r\n\r\nha`, multipart),
      400,
      'cut off',
    ],
    [() => post(link, '', multipart), 400, 'form'],
    [() => post(link, 'no form at all', multipart), 400, 'form'],
    [() => post(link, part, { 'content-type': 'multipart/form-data' }), 400, 'boundary'],
  ];
  for (const [attempt, status, cause] of refusals) {
    const response = await attempt();
    expect([response.status, await response.text()]).toEqual([status, expect.stringContaining(cause)]);
  }
  expect(entriesOf(storePath(account, id))).toEqual([]);
  expect(await statusOf(post(link, formWith([Buffer.alloc(10), 'scan.png'])))).toBe(201);
  expect(logs.filter(({ level }) => level === 'error')).toEqual([]);
});

test('a form is sent back to the board with its outcome', async () => {
  const { admin, id } = await serverWithRepository({ PUBLIC_URL: 'https://files.board.example/api/' });
  const issued = await uploadLink(admin, {
    repositoryId: id,
    path: 'cv',
    maxBytes: 3,
    redirectUrl: 'https://board.example/done?job=7',
  });
  const link = issued.replace('https://files.board.example/api', admin.url);
  const after = async (content: string) => (await post(link, formWith([content, 'cv.txt']))).headers.get('location');
  expect([await after('too long'), await after('cv')]).toEqual([
    'https://board.example/done?job=7&upload=PAYLOAD_TOO_LARGE',
    'https://board.example/done?job=7&upload=OK',
  ]);
});

test.each([
  { maxBytes: 0 },
  { contentTypes: ['pdf'] },
  { contentTypes: [] },
  { expiresInSeconds: 700_000 },
  { redirectUrl: 'javascript:1' },
  { subject: ' ' },
  { path: '../a' },
])('no link is made with %o', async (terms) => {
  const { admin, id } = await serverWithRepository();
  await expect(uploadLink(admin, { repositoryId: id, path: 'cv', ...terms })).rejects.toThrow('BAD_USER_INPUT');
});

test('links pause at a suspension, and end at their expiry, a revocation, an erasure and a purge', async () => {
  const { admin, account, id, clock, services, db } = await serverWithRepository();
  const linksOf = async (client = admin, subject?: string) => {
    await admin.put(id, `jane/cv${subject ? `?subject=${subject}` : ''}`, 'cv');
    const up = await uploadLink(client, { repositoryId: id, path: 'jane/letter', subject });
    const down = await downloadLink(client, { repositoryId: id, path: 'jane/cv' });
    return async () => [await statusOf(send(up, 'letter')), await statusOf(fetch(down))];
  };

  let use = await linksOf();
  await admin.run(ops.SuspendDocument, { accountId: account });
  expect(await use()).toEqual([423, 423]);
  await admin.run(ops.LiftSuspensionDocument, { accountId: account });
  expect(await use()).toEqual([201, 200]);

  use = await linksOf();
  clock.advance(HOUR);
  expect(await use()).toEqual([403, 403]);
  clock.advance(HOUR + 1);
  await admin.run('mutation { runScheduledJob(name: "erase-old-files") { name } }');
  await expect.poll(() => db.read.fileLink.count()).toBe(0);

  const { secret, token } = (await admin.run(ops.CreateTokenDocument, { accountId: account })).createToken;
  use = await linksOf(admin.as(secret));
  await services.tokens.revoke({ kind: 'admin' }, token.id);
  expect(await use()).toEqual([403, 403]);

  for (const erase of [
    () => admin.run(ops.EraseFilesDocument, { repositoryId: id, folder: 'jane' }),
    () => eraseSubject(admin, 'jane'),
    () => admin.purge(account),
  ]) {
    use = await linksOf(admin, 'jane');
    await erase();
    expect(await use()).toEqual([403, 403]);
  }
});

test.each(['erasure', 'revocation'])(
  'an upload that is under way when its link ends by %s stores nothing',
  async (end) => {
    const { admin, account, id, storePath, env } = await serverWithRepository();
    const { secret, token } = (await admin.run(ops.CreateTokenDocument, { accountId: account })).createToken;
    const { body, finish } = slowBody();
    const upload = send(await uploadLink(admin.as(secret), { repositoryId: id, path: 'cv', subject: 'jane' }), body);
    await expect.poll(() => entriesOf(storePath(account, id))).toHaveLength(1);
    if (end === 'erasure') await eraseSubject(admin, 'jane');
    else await admin.run('mutation ($id: ID!) { revokeToken(id: $id) { id } }', token);
    finish();
    expect([(await upload).status, await pathsIn(admin, id), filesHolding(env.DATA_DIR, 'begun early')]).toEqual([
      403,
      [],
      [],
    ]);
  },
);

test('a link outlives a restart, but not a change of the admin token that made it', async () => {
  const { admin, id, app, env } = await serverWithRepository();
  await admin.put(id, 'cv', 'cv');
  const { pathname } = new URL(await downloadLink(admin, { repositoryId: id, path: 'cv' }));
  await app.stop();
  const again = await startApp(env);
  expect(await (await again.visitor.fetch(pathname, { headers: { range: 'bytes=1-' } })).text()).toBe('v');
  await again.app.stop();
  expect((await (await startApp({ ...env, ADMIN_TOKEN: 'another' })).visitor.fetch(pathname)).status).toBe(403);
});

test('a link does not tell its holder why the account is suspended', async () => {
  const { admin, account, id } = await serverWithRepository();
  const link = await uploadLink(admin, { repositoryId: id, path: 'cv' });
  await admin.run(`mutation { suspendAccount(accountId: "${account}", reason: "Fraud") { id } }`);
  const response = await send(link, 'cv');
  expect([response.status, await response.text()]).toEqual([423, expect.not.stringContaining('Fraud')]);
});

test('a download link never gives a later file at its path', async () => {
  const { admin, id } = await serverWithRepository();
  await expect(downloadLink(admin, { repositoryId: id, path: 'cv' })).rejects.toThrow('NOT_FOUND');
  await admin.put(id, 'cv', 'Jane');
  const link = await downloadLink(admin, { repositoryId: id, path: 'cv' });
  expect(await statusOf(send(link, 'defaced'))).toBe(405);
  await admin.put(id, 'cv', 'Bob');
  expect(await statusOf(fetch(link))).toBe(403);
});

test('a token that may only make upload links can neither read nor replace a file', async () => {
  const { admin, account, id } = await serverWithRepository();
  const query =
    'mutation ($account: ID!) { createToken(accountId: $account, name: "form", scopes: [UPLOAD]) { secret } }';
  const form = admin.as((await admin.run(query, { account })).createToken.secret);
  const upload = async (client = form) =>
    statusOf(send(await uploadLink(client, { repositoryId: id, path: 'cv' }), 'cv'));
  expect([await upload(), await upload(), await upload(admin)]).toEqual([201, 409, 200]);
  await expect(downloadLink(form, { repositoryId: id, path: 'cv' })).rejects.toThrow('FORBIDDEN');
});
