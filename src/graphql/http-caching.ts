import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Plugin } from 'graphql-yoga';
import { acceptsGzip, isUnchanged, weakEtag } from '../publishing/caching.ts';
import type { TransportContext } from './context.ts';

/** A shorter reply fits in one packet as it is. */
const COMPRESSED_FROM_BYTES = 1024;
const compress = promisify(gzip);

/** Lets caches keep the reply to an anonymous GET, if it has no errors. Every other GET stays `no-store`. */
export function useHttpCaching(): Plugin<object, TransportContext> {
  const succeeded = new WeakSet<Request>();
  return {
    onResultProcess({ request, result }) {
      if (request.method === 'GET' && 'data' in result && !result.errors) succeeded.add(request);
    },
    async onResponse({ request, response, setResponse, fetchAPI, serverContext: { req, freshness } }) {
      const type = response.headers.get('content-type');
      if (!freshness || !succeeded.has(request) || !type?.includes('json')) return;
      const json = Buffer.from(await response.arrayBuffer());
      const etag = weakEtag(createHash('sha256').update(json));
      const headers = { etag, 'cache-control': freshness.cacheControl, vary: 'Accept, Accept-Encoding, Authorization' };
      if (isUnchanged(req.headers['if-none-match'], etag))
        return setResponse(new fetchAPI.Response(null, { status: 304, headers }));
      const sendsGzip = json.length >= COMPRESSED_FROM_BYTES && acceptsGzip(req.headers['accept-encoding']);
      const body = sendsGzip ? await compress(json) : json;
      const content = {
        'content-type': type,
        'content-length': String(body.length),
        ...(sendsGzip && { 'content-encoding': 'gzip' }),
      };
      setResponse(new fetchAPI.Response(body, { headers: { ...headers, ...content } }));
    },
  };
}
