import { expect, test } from 'vitest';
import { serverWithRepository } from './people.ts';

test('downloads honour Range, If-Range, If-Match and If-None-Match', async () => {
  const { admin, id } = await serverWithRepository();
  const etag = (await admin.put(id, 'cv', '0123456789')).headers.get('etag') ?? '';
  const whole = [200, null, '0123456789'];
  const cases: [Record<string, string>, unknown[]][] = [
    [{ range: 'bytes=2-4' }, [206, 'bytes 2-4/10', '234']],
    [{ range: 'bytes=7-' }, [206, 'bytes 7-9/10', '789']],
    [{ range: 'bytes=-2' }, [206, 'bytes 8-9/10', '89']],
    [{ range: 'bytes=-200' }, [206, 'bytes 0-9/10', '0123456789']],
    [{ range: 'bytes=8-200' }, [206, 'bytes 8-9/10', '89']],
    [{ range: 'bytes=0-1,2-3' }, [206, 'bytes 0-3/10', '0123']],
    [{ range: 'bytes=0-1,5-6' }, whole],
    [{ range: 'pages=1-2' }, whole],
    [{ range: 'bytes=a-b' }, whole],
    [{ range: 'bytes=10-' }, [416, 'bytes */10', expect.stringContaining('10 bytes')]],
    [{ range: 'bytes=0-0', 'if-range': etag }, [206, 'bytes 0-0/10', '0']],
    [{ range: 'bytes=0-0', 'if-range': `W/${etag}` }, whole],
    [{ 'if-none-match': `W/"other", W/${etag}` }, [304, null, '']],
    [{ 'if-none-match': '*', range: 'bytes=99-' }, [304, null, '']],
    [{ 'if-none-match': '"other"' }, whole],
    [{ 'if-match': `"other", ${etag}` }, whole],
    [{ 'if-match': `W/${etag}` }, [412, null, expect.stringContaining('If-Match')]],
  ];
  for (const [headers, expected] of cases) {
    const response = await admin.fetch(`/repositories/${id}/files/cv`, { headers });
    expect([headers, response.status, response.headers.get('content-range'), await response.text()]).toEqual([
      headers,
      ...expected,
    ]);
  }
});

test('a write whose condition fails, or that sends a part, changes nothing', async () => {
  const { admin, id } = await serverWithRepository();
  const put = async (headers: object, body = 'other') => (await admin.put(id, 'cv', body, headers)).status;
  const remove = async (headers: Record<string, string>) =>
    (await admin.fetch(`/repositories/${id}/files/cv`, { method: 'DELETE', headers })).status;
  expect(await put({ 'if-match': '*' })).toBe(412);
  const racing = await Promise.all([1, 2, 3].map(() => put({ 'if-none-match': '*' }, 'first')));
  expect(racing.sort()).toEqual([201, 412, 412]);
  expect([
    await put({ 'content-range': 'bytes 0-4/5' }),
    await put({ 'if-match': '"stale"' }),
    await remove({ 'if-match': '"stale"' }),
  ]).toEqual([400, 412, 412]);
  const kept = await admin.download(id, 'cv');
  expect(await kept.text()).toBe('first');
  expect(await put({ 'if-match': kept.headers.get('etag') })).toBe(200);
});

test('pages on other origins can call the file, link, import and export routes, and read their errors', async () => {
  const { visitor, id, account } = await serverWithRepository();
  const headers = { origin: 'https://board.example', 'access-control-request-headers': 'authorization' };
  const routes = {
    [`/repositories/${id}/files/cv`]: 'PUT, GET, DELETE',
    '/links/secret': 'PUT, POST, GET',
    [`/accounts/${account}/imports`]: 'POST',
    [`/accounts/${account}/export`]: 'GET',
  };
  for (const [path, methods] of Object.entries(routes)) {
    const preflight = await visitor.fetch(path, { method: 'OPTIONS', headers });
    expect([preflight.status, Object.fromEntries(preflight.headers)]).toMatchObject([
      204,
      {
        'access-control-allow-origin': '*',
        'access-control-allow-methods': methods,
        'access-control-allow-headers': 'authorization',
      },
    ]);
    expect((await visitor.fetch(path, { headers })).headers.get('access-control-allow-origin')).toBe('*');
  }
  expect((await visitor.fetch('/metrics', { headers })).headers.has('access-control-allow-origin')).toBe(false);
});

test('a folder lists what is directly in it, page by page', async () => {
  const { admin, id } = await serverWithRepository();
  for (const path of ['a', 'a.txt', 'a/1', 'a/b/2', 'a/b/3', 'a/c', 'a0', 'a%20/1', 'b/1', 'z'])
    await admin.put(id, path, 'x');
  const list = async (folder?: string, after?: string): Promise<string[]> => {
    const { repository } = await admin.run(
      `query ($id: ID!, $folder: String, $after: String) { repository(id: $id) {
        entries(folder: $folder, first: 2, after: $after) { nodes { path fileCount } pageInfo { hasNextPage endCursor } } } }`,
      { id, folder, after },
    );
    const { nodes, pageInfo } = repository.entries;
    const lines = nodes.map(({ path, fileCount }: { path: string; fileCount: number }) => `${path}:${fileCount}`);
    return pageInfo.hasNextPage ? [...lines, ...(await list(folder, pageInfo.endCursor))] : lines;
  };
  expect(await list()).toEqual(['a:1', 'a /:1', 'a.txt:1', 'a/:4', 'a0:1', 'b/:1', 'z:1']);
  expect(await list('a')).toEqual(['a/1:1', 'a/b/:2', 'a/c:1']);
});
