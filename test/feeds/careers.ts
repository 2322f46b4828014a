import { text } from 'node:stream/consumers';
import { startSite } from '../support/sites.ts';
import { startBoard } from './board.ts';

const FEED =
  'id isBoard nextSyncAt lastError lastReport { created updated unchanged repeated absent rejectedCount warnings }';

/**
 * A server whose proxy plays every site. `replies` has a reply, or a function of the URL and the posted JSON, for each
 * host and path. Anything else gets 404.
 */
export async function startCareers(replies = {}, settings = {}) {
  const proxy = await startSite(async (request) => {
    const [url, body] = [new URL(request.url), await text(request)];
    const reply = replies[`${url.host}${url.pathname}`] ?? 404;
    return typeof reply === 'function' ? reply(url, body && JSON.parse(body), request.headers) : reply;
  });
  const server = await startBoard({ OUTBOUND_PROXY: proxy.url, ...settings });
  const { admin, accountId } = server;
  const sync = async (id) =>
    (await admin.run(`mutation ($id: ID!) { syncFeed(id: $id) { ${FEED} } }`, { id })).syncFeed;
  return {
    ...server,
    replies,
    sync,
    /** Adds a feed and syncs it once. */
    async add(address, options = {}) {
      const input = { accountId, url: `http://${address}`, isPaused: true, ...options };
      const { addFeed } = await admin.run('mutation ($input: AddFeedInput!) { addFeed(input: $input) { id } }', {
        input,
      });
      return sync(addFeed.id);
    },
    /** The requests since the last call, without their method and scheme. */
    asked: () => proxy.requests.splice(0).map((request) => request.replace(/^\w+ http:\/\//, '')),
    postingsOf: async ({ id }) => (await server.stored()).filter(({ feedId }) => feedId === id),
  };
}

export const ok = (body, headers = {}) => ({ status: 200, body, headers });
