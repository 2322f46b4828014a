import { pipeline } from 'node:stream/promises';
import { isStaff } from '../access/actor.ts';
import { clientOf } from '../access/client-address.ts';
import { MINUTE } from '../clock.ts';
import { ClientError } from '../errors.ts';
import { AddressRanges } from '../outbound/addresses.ts';
import type { Publications } from '../publishing/publications.ts';
import type { Chunk } from '../publishing/valid-postings.ts';
import type { Route, RouteCall } from './route.ts';

/** Downloads are limited in number, so a very slow one is cut off to make room. */
const LONGEST_DOWNLOAD_MS = 30 * MINUTE;

type OpenDocument = (publications: Publications, params: string[]) => Promise<AsyncIterable<Chunk>>;

export const publishingRoutes: Route[] = [
  xmlRoute(/^\/sitemap\.xml$/, ({ sitemap }) => sitemap.root()),
  xmlRoute(/^\/sitemap-([1-9]\d{0,5})\.xml$/, ({ sitemap }, [number]) => sitemap.part(Number(number))),
  xmlRoute(/^\/jobs\.xml$/, ({ xmlFeed }) => xmlFeed.document()),
];

function xmlRoute(path: RegExp, open: OpenDocument): Route {
  return {
    method: 'GET',
    path,
    async handle(call) {
      const { request, params, actor, services } = call;
      const { publications, config } = services;
      if (!publications) {
        throw new ClientError(
          'NOT_FOUND',
          "This needs the setting JOB_PAGE_URL: the address of a posting's page, such as https://board.example/jobs/{id}",
        );
      }
      if (isStaff(actor)) return send(call, await open(publications, params));
      const client = clientOf(request, new AddressRanges(config.TRUSTED_PROXIES));
      await publications.limits.run(client, async (charge) => send(call, await open(publications, params), charge));
    },
  };
}

/** A failure on the way breaks the connection, so that no reader takes half a document for the whole. */
async function send(
  { request, response, services }: RouteCall,
  document: AsyncIterable<Chunk>,
  onChunk?: (chunk: Chunk) => Promise<unknown>,
): Promise<void> {
  response.writeHead(200, { 'content-type': 'application/xml; charset=utf-8', 'cache-control': 'no-cache' });
  if (request.method === 'HEAD') return void response.end();
  const cancelDeadline = services.clock.after(LONGEST_DOWNLOAD_MS, () => response.destroy());
  await pipeline(async function* () {
    try {
      for await (const chunk of document) {
        await onChunk?.(chunk);
        // A batch with nothing to write would not notice that the reader has left.
        if (response.destroyed) return;
        yield chunk.text;
      }
    } catch (error) {
      services.logger.error({ err: error, path: request.url }, 'A document broke off');
      throw error;
    }
  }, response).finally(cancelDeadline);
}
