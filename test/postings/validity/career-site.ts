import { html, jobPage, type SiteReply, startSite } from '../../support/sites.ts';
import { startBoard } from './board.ts';

export const TITLES = ['Pastry cook', 'Night porter', 'Head gardener'];
export const SHELL = html('<div id="root"></div><script src="/app.js"></script>');
export const LIST = html(
  '<h1>Open positions</h1><ul><li><a href="/jobs/8">Welder</a><li><a href="/jobs/9">Driver</a></ul>',
);

/** A board whose postings are the first `count` jobs of one site, each shown once. `pages` overrides a path, or all with "*". */
export async function startCareerSite(count = TITLES.length, settings = {}) {
  const pages: Record<string, SiteReply | number | undefined> = {};
  const site = await startSite(({ url = '' }) => {
    const title = TITLES[Number(/^\/jobs\/(\d)$/.exec(url)?.[1])];
    return pages[url] ?? pages['*'] ?? (title ? jobPage(title) : html('<h1>Welcome</h1>'));
  });
  const board = await startBoard(settings);
  const { admin, accountId, read, services, clock } = board;
  const post = async (index: number, input = {}) =>
    (await admin.createAggregated(accountId, `${site.url}/jobs/${index}`, { title: TITLES[index], ...input })).id;
  const ids: string[] = [];
  for (let index = 0; index < count; index++) await read(ids[ids.push(await post(index)) - 1]);
  return {
    ...board,
    site,
    pages,
    ids,
    post,
    readAfter(ms: number, id = ids[0]) {
      clock.advance(ms);
      return read(id);
    },
    stored: async (id = ids[0], client = admin) =>
      (await client.run(`{ storedJob(id: "${id}") { lastProvenOpenAt proof { state since endsAt evidence } } }`))
        .storedJob,
    async lookAfter(ms: number) {
      clock.advance(ms);
      await services.secondLooks.run(new AbortController().signal);
    },
  };
}
