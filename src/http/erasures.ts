import { json } from 'node:stream/consumers';
import { needsStaff } from '../access/rules.ts';
import { badInput, ClientError, parseInput } from '../errors.ts';
import { listedErasure } from '../repositories/erasing/listed-erasure.ts';
import { bodyOf } from '../request-body.ts';
import { type Route, sendJson } from './route.ts';

/** Room for the marks of over half a million files, which is more than a GraphQL request may hold. */
const MAX_BYTES = 64 * 1024 * 1024;

/** For `stillopen purges apply`. */
export const erasureRoutes: Route[] = [
  {
    method: 'POST',
    path: /^\/erasures$/,
    access: needsStaff('ERASE'),
    async handle({ request, response, actor, services }) {
      if (!(Number(request.headers['content-length']) <= MAX_BYTES))
        throw new ClientError('PAYLOAD_TOO_LARGE', 'An erasure needs a Content-Length of at most 64 MB.');
      const body = await json(bodyOf(request)).catch(() => Promise.reject(badInput('The body is not JSON.')));
      const proof = await services.erasures.repeat(actor, parseInput(listedErasure, body));
      sendJson(response, 200, { isRepeated: proof !== undefined, files: proof?.files ?? 0 });
    },
  },
];
