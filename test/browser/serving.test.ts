import { get } from 'node:http';
import { expect, test } from 'vitest';
import { startApp } from '../support/app.ts';

test('every console URL gets the page, under a policy with a fresh nonce', async () => {
  const { visitor } = await startApp();
  const nonces = new Set();
  for (const path of ['/console', '/console/', '/console/accounts/1/tokens?after=x']) {
    const response = await visitor.fetch(path);
    const policy = response.headers.get('content-security-policy') ?? '';
    const nonce = /'nonce-(.+?)'/.exec(policy)?.[1];
    expect(policy).toMatch(/^default-src 'none'; script-src 'self';/);
    expect(await response.text()).toContain(`nonce="${nonce}"`);
    nonces.add(nonce);
  }
  expect(nonces.size).toBe(3);
});

test('its files are compressed and cached, and no other file is served', async () => {
  const { visitor, url } = await startApp();
  const [script = ''] = /\/console\/assets\/[^"]+\.js/.exec(await (await visitor.fetch('/console')).text()) ?? [];
  const [packed, plain] = [
    await visitor.fetch(script),
    await visitor.fetch(script, { headers: { 'accept-encoding': 'identity' } }),
  ];
  expect(Object.fromEntries(packed.headers)).toMatchObject({
    'content-encoding': 'gzip',
    'content-type': 'text/javascript; charset=utf-8',
    'cache-control': expect.stringContaining('immutable'),
  });
  expect(plain.headers.get('content-encoding')).toBeNull();
  expect(await packed.text()).toBe(await plain.text());

  for (const name of ['missing.js', '..', '../../cli.js', '..%2F..%2Fcli.js']) {
    // Unlike fetch, this sends the path as it is.
    const status = await new Promise((resolve) =>
      get(url, { path: `/console/assets/${name}` }, (response) => resolve(response.resume().statusCode)),
    );
    expect(status, name).toBe(404);
  }
});
