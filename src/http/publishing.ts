import { isStaff } from '../access/actor.ts';
import { clientOf } from '../access/client-address.ts';
import { ClientError } from '../errors.ts';
import { AddressRanges } from '../outbound/addresses.ts';
import type { Publications } from '../publishing/publications.ts';
import type { Chunk } from '../publishing/valid-postings.ts';
import { sendDocument } from './documents.ts';
import type { Route, RouteCall } from './route.ts';

type OpenDocument = (publications: Publications, call: RouteCall) => Promise<AsyncIterable<Chunk>>;

export const publishingRoutes: Route[] = [
  xmlRoute(/^\/sitemap\.xml$/, ({ sitemap }) => sitemap.root()),
  xmlRoute(/^\/sitemap-([1-9]\d{0,5})\.xml$/, ({ sitemap }, { params: [number] }) => sitemap.part(Number(number))),
  xmlRoute(/^\/jobs\.xml$/, ({ xmlFeed }) => xmlFeed.document()),
  xmlRoute(/^\/jobs\.rss$/, ({ rss, readSearch }, { query }) => rss.document(readSearch(query)), 'application/rss+xml'),
];

function xmlRoute(path: RegExp, open: OpenDocument, mediaType = 'application/xml'): Route {
  return {
    method: 'GET',
    path,
    allowsAnyOrigin: true,
    async handle(call) {
      const { request, actor, services } = call;
      const { publications, config } = services;
      if (!publications) {
        throw new ClientError(
          'NOT_FOUND',
          "This needs the setting JOB_PAGE_URL: the address of a posting's page, such as https://board.example/jobs/{id}",
        );
      }
      const send = async (charge?: (chunk: Chunk) => Promise<unknown>): Promise<void> =>
        sendDocument(call, mediaType, await open(publications, call), charge);
      if (isStaff(actor)) return send();
      await publications.limits.run(clientOf(request, new AddressRanges(config.TRUSTED_PROXIES)), send);
    },
  };
}
