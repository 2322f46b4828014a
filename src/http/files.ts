import type { IncomingMessage } from 'node:http';
import { pipeline } from 'node:stream/promises';
import contentDisposition from 'content-disposition';
import { lookup } from 'mime-types';
import { needs } from '../access/rules.ts';
import { bodyOf } from '../request-body.ts';
import { type Route, sendJson } from './route.ts';

const FILE_PATH = /^\/repositories\/([^/]+)\/files\/(.*)$/s;
const BINARY = 'application/octet-stream';
/** What HTTP clients send when they were told nothing. */
const UNINFORMATIVE_TYPES = [BINARY, 'application/x-www-form-urlencoded'];
/** Any other type is sent as plain bytes, so that no page on this origin can load a download as a script or style. */
const HARMLESS_TYPE =
  /^(image\/[\w.+-]+|(audio|video)\/[\w.-]+|text\/(plain|csv|markdown)|application\/(pdf|json|zip|rtf|msword|vnd\.[\w.-]+))$/;

function contentTypeOf(request: IncomingMessage, path: string): string {
  const declared = /^[\w.+-]{1,100}\/[\w.+-]{1,100}(?=\s*(;|$))/
    .exec(request.headers['content-type'] ?? '')?.[0]
    .toLowerCase();
  return declared && !UNINFORMATIVE_TYPES.includes(declared) ? declared : lookup(path) || BINARY;
}

export const fileRoutes: Route[] = [
  {
    method: 'PUT',
    path: FILE_PATH,
    access: needs('FILES'),
    async handle({ request, response, params: [id = '', path = ''], actor, services }) {
      const body = {
        bytes: bodyOf(request),
        declaredSize: Number(request.headers['content-length'] ?? 0),
        contentType: contentTypeOf(request, path),
      };
      const { file, isNew } = await services.files.put(actor, id, path, body);
      sendJson(response, isNew ? 201 : 200, {
        path: file.path,
        size: Number(file.size),
        sha256: file.sha256,
        contentType: file.contentType,
      });
    },
  },
  {
    method: 'GET',
    path: FILE_PATH,
    async handle({ request, response, params: [id = '', path = ''], actor, services }) {
      const { file, isPublic, bytes } = await services.files.open(actor, id, path);
      try {
        const etag = `"${file.sha256}"`;
        const isCached = request.headers['if-none-match'] === etag;
        response.writeHead(isCached ? 304 : 200, {
          etag,
          'content-type': HARMLESS_TYPE.test(file.contentType) ? file.contentType : BINARY,
          'content-length': String(file.size),
          // An <img> still shows it, but opened on its own it is saved, and could run nothing if it were not.
          'content-disposition': contentDisposition(file.path),
          'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'; sandbox",
          // A cache must ask each time, or an erased file would live on in it.
          'cache-control': isPublic ? 'public, no-cache' : 'private, no-store',
        });
        if (isCached || request.method === 'HEAD') response.end();
        else await pipeline(bytes, response);
      } finally {
        bytes.destroy();
      }
    },
  },
  {
    method: 'DELETE',
    path: FILE_PATH,
    access: needs('FILES'),
    async handle({ response, params: [id = '', path = ''], actor, services }) {
      await services.files.delete(actor, id, path);
      response.writeHead(204).end();
    },
  },
];
