import type { ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import contentDisposition from 'content-disposition';
import { needs } from '../access/rules.ts';
import type { File } from '../db/models.ts';
import { badInput, ClientError } from '../errors.ts';
import type { Stored } from '../repositories/file-service.ts';
import type { ByteRange } from '../repositories/file-store.ts';
import { etagOf, isKnown, rangeOf, requireMatch, requireWritable } from './conditions.ts';
import { type Route, type RouteCall, sendJson } from './route.ts';
import { BINARY, withUpload } from './upload-body.ts';

const FILE_PATH = /^\/repositories\/([^/]+)\/files\/(.*)$/s;
/** Any other type is sent as plain bytes, so that no page on this origin can load a download as a script or style. */
const HARMLESS_TYPE =
  /^(image\/[\w.+-]+|(audio|video)\/[\w.-]+|text\/(plain|csv|markdown)|application\/(pdf|json|zip|rtf|msword|vnd\.[\w.-]+))$/;

export function sendStored(response: ServerResponse, { file, isNew }: Stored): void {
  const { path, sha256, contentType } = file;
  response.setHeader('etag', etagOf(file));
  sendJson(response, isNew ? 201 : 200, { path, size: Number(file.size), sha256, contentType });
}

export async function sendFile(
  { request, response, actor, services }: RouteCall,
  repositoryId: string,
  path: string,
  { isByLink = false } = {},
): Promise<void> {
  const { file, accountId, isPublic, range, bytes } = await services.files.open(actor, repositoryId, path, (found) => {
    requireMatch(request, found);
    const wanted = isKnown(request, found) ? undefined : rangeOf(request, found);
    if (wanted !== 'unsatisfiable') return wanted;
    response.setHeader('content-range', `bytes */${found.size}`);
    throw new ClientError('RANGE_NOT_SATISFIABLE', `The range lies outside the file, which has ${found.size} bytes.`);
  });
  try {
    const isCached = isKnown(request, file);
    const sendsBytes = !isCached && request.method !== 'HEAD';
    if (sendsBytes && !isPublic) await services.fileAudit.recordDownload(actor, accountId, file, isByLink);
    response.writeHead(isCached ? 304 : range ? 206 : 200, {
      etag: etagOf(file),
      'content-type': HARMLESS_TYPE.test(file.contentType) ? file.contentType : BINARY,
      ...extentOf(file, range),
      'accept-ranges': 'bytes',
      // An <img> still shows it, but opened on its own it is saved, and could run nothing if it were not.
      'content-disposition': contentDisposition(file.path),
      'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'; sandbox",
      // A cache must ask each time, or an erased file would live on in it.
      'cache-control': isPublic ? 'public, no-cache' : 'private, no-store',
    });
    if (sendsBytes) await pipeline(bytes, response);
    else response.end();
  } finally {
    bytes.destroy();
  }
}

function extentOf({ size }: File, range: ByteRange | undefined): Record<string, string> {
  if (!range) return { 'content-length': String(size) };
  const { start, end } = range;
  return { 'content-length': String(end - start + 1), 'content-range': `bytes ${start}-${end}/${size}` };
}

/** A misspelt name must not store a file that the person's erasure then misses. */
function subjectIn(query: URLSearchParams): string | null {
  const slip = [...query.keys()].find((name) => name !== 'subject' && /^subj/i.test(name));
  if (slip || query.getAll('subject').length > 1) throw badInput('Give the subject once, as ?subject=.');
  return query.get('subject');
}

export const fileRoutes: Route[] = [
  {
    method: 'PUT',
    path: FILE_PATH,
    access: needs('FILES'),
    allowsAnyOrigin: true,
    async handle({ request, response, params: [id = '', path = ''], query, actor, services }) {
      const subject = subjectIn(query);
      const subjectHash = subject === null ? null : await services.subjects.hash(subject);
      const guard = (current: File | undefined): void => requireWritable(request, current);
      const put = withUpload(request, path, (upload) =>
        services.files.put(actor, id, path, upload, { subjectHash, guard }),
      );
      sendStored(response, await put);
    },
  },
  {
    method: 'GET',
    path: FILE_PATH,
    allowsAnyOrigin: true,
    handle: (call) => sendFile(call, call.params[0] ?? '', call.params[1] ?? ''),
  },
  {
    method: 'DELETE',
    path: FILE_PATH,
    access: needs('FILES'),
    allowsAnyOrigin: true,
    async handle({ request, response, params: [id = '', path = ''], actor, services }) {
      await services.files.delete(actor, id, path, { guard: (current) => requireWritable(request, current) });
      response.writeHead(204).end();
    },
  },
];
