import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { ADMIN_TOKEN, filesHolding, startApp } from '../support/app.ts';
import * as ops from '../support/generated/graphql.ts';
import { entriesOf } from '../support/stores.ts';

const sha256 = (bytes: string | Buffer) => createHash('sha256').update(bytes).digest('hex');

async function serverWithRepository(settings = {}) {
  const server = await startApp(settings);
  const account = await server.admin.createAccount();
  const id = await server.admin.createRepository(account, { name: 'cvs' });
  const describe = async () => (await server.admin.run(ops.RepositoryDocument, { id })).repository;
  return { ...server, account, id, describe, onDisk: () => entriesOf(server.storePath(account, id)).sort() };
}

test('a file comes back as it went in, and each content is stored once under its hash', async () => {
  const { admin, id, describe, onDisk } = await serverWithRepository();
  const bytes = randomBytes(3_000_000);
  expect(await (await admin.put(id, 'a/Lebenslauf%20M%C3%BCller.pdf', bytes)).json()).toEqual({
    path: 'a/Lebenslauf Müller.pdf',
    size: bytes.length,
    sha256: sha256(bytes),
    contentType: 'application/pdf',
  });
  await Promise.all([admin.put(id, 'copy.pdf', bytes), admin.put(id, 'empty', '')]);
  const repository = await describe();
  expect(repository).toMatchObject({ namespace: { name: 'hiring' }, fileCount: 3, usedBytes: bytes.length });
  expect(onDisk()).toEqual([sha256(bytes), sha256('')].sort());
  const download = await admin.fetch(repository?.files.nodes[0].url ?? '');
  expect(sha256(Buffer.from(await download.arrayBuffer()))).toBe(sha256(bytes));
  expect(await (await admin.download(id, 'empty')).text()).toBe('');
});

test('overwriting and deleting change the path at once and leave the content for gc', async () => {
  const { admin, id, describe, onDisk } = await serverWithRepository();
  expect([(await admin.put(id, 'cv', 'one')).status, (await admin.put(id, 'cv', 'second')).status]).toEqual([201, 200]);
  expect(await (await admin.download(id, 'cv')).text()).toBe('second');
  const remove = async () => (await admin.fetch(`/repositories/${id}/files/cv`, { method: 'DELETE' })).status;
  expect([await remove(), await remove(), (await admin.download(id, 'cv')).status]).toEqual([204, 404, 404]);
  expect(await describe()).toMatchObject({ fileCount: 0, usedBytes: 9 });
  expect(onDisk()).toHaveLength(2);
});

test('concurrent uploads to one path leave one file and exact counts', async () => {
  const { admin, id, describe } = await serverWithRepository();
  const statuses = await Promise.all(
    Array.from({ length: 20 }, async (_, index) => (await admin.put(id, 'cv', `${index % 10}`)).status),
  );
  expect(statuses.sort()).toEqual([...Array(19).fill(200), 201]);
  expect(await describe()).toMatchObject({ fileCount: 1, usedBytes: 10 });
});

test.each([
  '../escape',
  'a/../../b',
  '%2e%2e/b',
  'a%2F..%2Fb',
  '/absolute',
  'a//b',
  'folder/',
  '',
  'a%00b',
  'a%0Ab',
  'a%5Cb',
  '%E0%A4%A',
  'x'.repeat(1025),
])('the path "%s" is refused and nothing is stored', async (path) => {
  const { url, id, onDisk } = await serverWithRepository();
  // fetch would resolve the dots before sending.
  const put = request(url, {
    method: 'PUT',
    path: `/repositories/${id}/files/${path}`,
    headers: { authorization: `Bearer ${ADMIN_TOKEN}` },
  }).end('x');
  const [response] = await once(put, 'response');
  expect([response.statusCode, await json(response)]).toMatchObject([
    400,
    { error: { code: 'BAD_USER_INPUT', message: expect.stringContaining('path') } },
  ]);
  expect(onDisk()).toEqual([]);
});

test('an oversized upload is refused whether or not it declares its size', async () => {
  const { admin, id, onDisk } = await serverWithRepository({ UPLOAD_MAX_MB: '1' });
  const bytes = randomBytes(3_000_000);
  for (const body of [bytes, new Blob([bytes]).stream()]) {
    const response = await admin.put(id, 'big', body);
    expect([response.status, await response.text()]).toEqual([413, expect.stringContaining('at most 1 MB')]);
  }
  expect(onDisk()).toEqual([]);
});

test('uploads are refused below the floor of free space', async () => {
  const { admin, id } = await serverWithRepository({ MIN_FREE_DISK_MB: '1000000000' });
  expect((await admin.put(id, 'cv', 'x')).status).toBe(507);
});

test('a repository is private until it is marked public, and then only for downloads', async () => {
  const { admin, visitor, id } = await serverWithRepository();
  await admin.put(id, 'logo.png', 'png');
  expect((await visitor.download(id, 'logo.png')).status).toBe(401);
  await admin.run('mutation($id: ID!) { setRepositoryPublic(id: $id, isPublic: true) { id } }', { id });
  const etag = (await visitor.download(id, 'logo.png')).headers.get('etag') ?? '';
  expect(etag).toContain(sha256('png'));
  expect(
    (await visitor.fetch(`/repositories/${id}/files/logo.png`, { headers: { 'if-none-match': etag } })).status,
  ).toBe(304);
  expect((await visitor.put(id, 'logo.png', 'defaced')).status).toBe(401);
});

test.each([
  ['page.html', 'text/html', 'application/octet-stream'],
  ['code.js', 'text/javascript', 'application/octet-stream'],
  ['page.xul', 'application/vnd.mozilla.xul+xml', 'application/octet-stream'],
  ['logo.svg', 'image/svg+xml', 'image/svg+xml'],
])('a download of %s cannot run as a page', async (path, uploadedAs, servedAs) => {
  const { admin, id } = await serverWithRepository();
  await admin.put(id, path, '<script>alert(1)</script>', { 'content-type': uploadedAs });
  expect(Object.fromEntries((await admin.download(id, path)).headers)).toMatchObject({
    'content-type': servedAs,
    'content-disposition': expect.stringMatching(/^attachment/),
    'content-security-policy': expect.stringContaining('sandbox'),
    'x-content-type-options': 'nosniff',
  });
});

test('a deleted repository hides its files and frees its name, and can be restored while the name is free', async () => {
  const { admin, account, id } = await serverWithRepository();
  await admin.put(id, 'cv', 'kept');
  await expect(admin.createRepository(account, { name: 'cvs' })).rejects.toThrow('already has a repository named');
  await admin.run(ops.DeleteRepositoryDocument, { id });
  expect([(await admin.download(id, 'cv')).status, (await admin.put(id, 'cv', 'x')).status]).toEqual([404, 404]);
  const successor = await admin.createRepository(account, { name: 'cvs' });
  expect((await admin.send(ops.RestoreRepositoryDocument, { id })).code).toBe('BAD_USER_INPUT');
  await admin.run(ops.DeleteRepositoryDocument, { id: successor });
  await admin.run(ops.RestoreRepositoryDocument, { id });
  expect(await (await admin.download(id, 'cv')).text()).toBe('kept');
});

test('eraseFiles removes one applicant’s files, earlier versions and name at once, and nobody else’s', async () => {
  const { admin, id, describe, env } = await serverWithRepository();
  const others = ['a_QUOKKA/cv', 'a_quokka2/cv', 'axquokka/cv', 'a_quokka.txt'];
  for (const path of others) await admin.put(id, path, 'a blank form');
  await admin.put(id, 'a_quokka/wombat-cv', 'wombat draft');
  await admin.put(id, 'a_quokka/wombat-cv', 'wombat final');
  await admin.put(id, 'a_quokka/deep/form', 'a blank form');

  expect((await admin.run(ops.EraseFilesDocument, { repositoryId: id, folder: 'a_quokka' })).eraseFiles).toEqual({
    files: 2,
    bytes: 24,
    sharedFiles: 1,
  });
  expect(filesHolding(env.DATA_DIR, 'wombat')).toEqual([]);
  expect(await describe()).toMatchObject({ usedBytes: 12, files: { nodes: others.sort().map((path) => ({ path })) } });
  expect((await admin.run(ops.EraseFilesDocument, { repositoryId: id, paths: others })).eraseFiles).toEqual({
    files: 4,
    bytes: 12,
    sharedFiles: 0,
  });
});

test.each([{}, { folder: '' }, { folder: '/' }, { folder: 'a', paths: ['a'] }])(
  'eraseFiles with %o erases nothing',
  async (selection) => {
    const { admin, id, describe } = await serverWithRepository();
    await admin.put(id, 'a/cv', 'kept');
    expect((await admin.send(ops.EraseFilesDocument, { repositoryId: id, ...selection })).code).toBe('BAD_USER_INPUT');
    expect((await describe())?.fileCount).toBe(1);
  },
);
