import contentDisposition from 'content-disposition';
import { listScope } from '../access/actor.ts';
import { needs } from '../access/rules.ts';
import { hasErrorCode } from '../errors.ts';
import type { Archive } from '../exports/export-service.ts';
import { writeZip } from '../exports/zip.ts';
import type { SubjectReach } from '../repositories/subjects.ts';
import type { Route, RouteCall } from './route.ts';

export async function sendAccountExport(call: RouteCall, accountId: string): Promise<void> {
  await sendArchive(call, await call.services.exports.ofAccount(call.actor, accountId));
}

export async function sendSubjectExport(call: RouteCall, reach: SubjectReach): Promise<void> {
  await sendArchive(call, await call.services.exports.ofSubject(call.actor, reach));
}

/** A failure on the way breaks the connection, so that nobody takes half an archive for the whole. */
async function sendArchive(
  { request, response, services }: RouteCall,
  { name, owner, entries }: Archive,
): Promise<void> {
  await services.exports.open.run(owner, async () => {
    response.writeHead(200, {
      'content-type': 'application/zip',
      'content-disposition': contentDisposition(name),
      'cache-control': 'private, no-store',
    });
    if (request.method === 'HEAD') return void response.end();
    await writeZip(entries, response).catch((error: unknown) => {
      const hasReaderLeft = hasErrorCode(error, 'ERR_STREAM_PREMATURE_CLOSE');
      if (!hasReaderLeft) services.logger.warn({ err: error }, 'An export broke off');
    });
  });
}

export const exportRoutes: Route[] = [
  {
    method: 'GET',
    path: /^\/accounts\/([^/]+)\/export$/,
    access: needs('FILES'),
    allowsAnyOrigin: true,
    handle: (call) => sendAccountExport(call, call.params[0] ?? ''),
  },
  {
    method: 'GET',
    path: /^\/subjects\/([^/]+)\/export$/,
    access: needs('FILES'),
    allowsAnyOrigin: true,
    async handle(call) {
      const { actor, params, query, services } = call;
      const accountId = listScope(actor, query.get('accountId')) ?? null;
      await sendSubjectExport(call, { accountId, subjectHash: await services.subjects.hash(params[0] ?? '') });
    },
  },
];
