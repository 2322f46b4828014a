import type { IncomingMessage } from 'node:http';
import { ClientError, notFound } from '../errors.ts';
import type { Route } from './route.ts';

export const applyRoutes: Route[] = [
  {
    method: 'GET',
    path: /^\/jobs\/([\w-]{1,200})\/apply$/,
    async handle({ request, response, params: [id = ''], services: { reader, removalLog, applyClicks } }) {
      const posting = await reader.get(id);
      if (!posting) {
        if (await removalLog.latest(id)) throw new ClientError('JOB_INVALID', 'This job is no longer open.');
        throw notFound('job', id);
      }
      const target = posting.applyUrl ?? posting.sourceUrl;
      if (!target) throw new ClientError('NOT_FOUND', 'This job has no address at which to apply.');
      // A header cannot hold every character that a stored URL can.
      response.writeHead(302, {
        location: new URL(target).href,
        'cache-control': 'no-store',
        'x-robots-tag': 'noindex',
      });
      if (isClick(request)) applyClicks.note(posting);
      response.end();
    },
  },
];

/** A link checker sends HEAD, and a browser says so when it fetches a link ahead of a click. */
function isClick({ method, headers }: IncomingMessage): boolean {
  return method === 'GET' && !headers['sec-purpose']?.includes('prefetch');
}
