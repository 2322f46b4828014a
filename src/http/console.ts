import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { contentType } from 'mime-types';
import { ClientError } from '../errors.ts';
import { unlessMissing } from '../repositories/tree.ts';
import type { Route } from './route.ts';

/** The same place, whether this file runs from src or from dist. */
const BUILT = new URL('../../dist/console/', import.meta.url);
const compress = promisify(gzip);
/** A file's name holds a hash of its content, so an entry is never stale. */
const compressed = new Map<string, Buffer>();

/** The nonce is for the style elements that the component library makes. No inline script can run. */
function contentSecurityPolicy(nonce: string): string {
  return [
    "default-src 'none'",
    "script-src 'self'",
    `style-src 'self' 'nonce-${nonce}'`,
    "img-src 'self'",
    "font-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}

async function readBuilt(name: string, whenMissing: string): Promise<Buffer> {
  const bytes = await unlessMissing(readFile(new URL(name, BUILT)));
  if (!bytes) throw new ClientError('NOT_FOUND', whenMissing);
  return bytes;
}

export const consoleRoutes: Route[] = [
  {
    method: 'GET',
    path: /^\/console\/assets\/(\w[\w.-]{0,200})$/,
    async handle({ request, response, params: [name = ''] }) {
      let body = await readBuilt(`assets/${name}`, 'The console has no such file. Reload the page.');
      if (/\bgzip\b/.test(request.headers['accept-encoding'] ?? '')) {
        body = compressed.get(name) ?? (await compress(body));
        compressed.set(name, body);
        response.setHeader('content-encoding', 'gzip');
      }
      response.writeHead(200, {
        'content-type': contentType(name) || 'application/octet-stream',
        'cache-control': 'public, max-age=31536000, immutable',
        vary: 'accept-encoding',
      });
      response.end(body);
    },
  },
  {
    method: 'GET',
    // Every view has a URL, and the one page finds its view from that.
    path: /^\/console(?:\/(?!assets\/).*)?$/,
    async handle({ response }) {
      const page = await readBuilt('index.html', 'The console has not been built. Run "npm run build".');
      const nonce = randomBytes(16).toString('base64');
      response.writeHead(200, {
        'content-type': 'text/html; charset=utf-8',
        'content-security-policy': contentSecurityPolicy(nonce),
        'referrer-policy': 'no-referrer',
        'cache-control': 'no-store',
      });
      response.end(page.toString().replace('STYLE_NONCE', nonce));
    },
  },
];
