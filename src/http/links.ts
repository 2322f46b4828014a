import { accountLocked } from '../access/actor.ts';
import { explainFailure } from '../db/failures.ts';
import { ClientError, hasErrorCode } from '../errors.ts';
import type { Stored } from '../repositories/file-service.ts';
import type { OpenLink } from '../repositories/links/file-links.ts';
import { requireWritable } from './conditions.ts';
import { sendAccountExport, sendSubjectExport } from './exports.ts';
import { sendFile, sendStored } from './files.ts';
import { isVisit, type Route, type RouteCall, sendText } from './route.ts';
import { withUpload } from './upload-body.ts';

const LINK_PATH = /^\/links\/([^/]*)$/;

async function openLink({ request, response, params: [secret = ''], services }: RouteCall): Promise<OpenLink> {
  const link = await services.links.open(secret);
  const allowed = link.kind === 'UPLOAD' ? ['PUT', 'POST'] : ['GET', 'HEAD'];
  if (allowed.includes(request.method ?? '')) return link;
  response.setHeader('allow', allowed.join(', '));
  throw new ClientError('METHOD_NOT_ALLOWED', `This link takes ${allowed.join(' or ')}, not ${request.method}.`);
}

async function upload(call: RouteCall): Promise<void> {
  const { request, response, services } = call;
  const link = await openLink(call);
  const receive = async (): Promise<Stored> =>
    withUpload(request, link.path ?? '', (sent) =>
      services.links.receive(link, sent, { guard: (current) => requireWritable(request, current) }),
    );
  if (!link.redirectUrl || request.method !== 'POST') {
    const stored = await receive();
    return isVisit(request)
      ? sendText(response, stored.isNew ? 201 : 200, 'Your file has been received.')
      : sendStored(response, stored);
  }

  // A plain form cannot show a reply, so the visitor is sent back to the board with the outcome.
  const target = new URL(link.redirectUrl);
  const outcome = await receive().then(
    () => 'OK',
    (error: unknown) => explainFailure(error)?.code ?? Promise.reject(error),
  );
  target.searchParams.set('upload', outcome);
  response.writeHead(303, { location: target.href, 'cache-control': 'no-store' }).end();
}

async function download(call: RouteCall): Promise<void> {
  const { kind, issuer, accountId, repositoryId, path, subjectHash } = await openLink(call);
  const asIssuer = { ...call, actor: issuer };
  if (kind === 'DOWNLOAD') return sendFile(asIssuer, repositoryId ?? '', path ?? '', { isByLink: true });
  return subjectHash
    ? sendSubjectExport(asIssuer, { subjectHash, accountId })
    : sendAccountExport(asIssuer, accountId ?? '');
}

function linkRoute(method: Route['method'], handle: (call: RouteCall) => Promise<void>): Route {
  // The reason for a suspension is the account's business, and a link is in a stranger's hands.
  const withoutReason = (error: unknown): never => {
    throw hasErrorCode(error, 'ACCOUNT_LOCKED') ? accountLocked('its links cannot be used at the moment.') : error;
  };
  return { method, path: LINK_PATH, allowsAnyOrigin: true, handle: (call) => handle(call).catch(withoutReason) };
}

export const linkRoutes: Route[] = [linkRoute('PUT', upload), linkRoute('POST', upload), linkRoute('GET', download)];
