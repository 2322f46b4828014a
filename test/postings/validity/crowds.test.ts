import { expect, test } from 'vitest';
import { startBoard, startJobSite } from './board.ts';

test("just after one site's postings arrive, each of many visitors gets some, and none is told that there are no more", async () => {
  const { admin, visitor, accountId } = await startBoard({ SOURCE_CHECKS_PER_SECOND: undefined });
  const site = await startJobSite();
  const trades = Array.from({ length: 30 }, (_, trade) => `trade${trade}`);
  const rows = trades.flatMap((trade) =>
    Array.from({ length: 25 }, (_, n) => `${trade} ${n},${site.url}/${trade}/${n}`),
  );
  await admin.fetch(`/accounts/${accountId}/imports`, { method: 'POST', body: `title,url\n${rows.join('\n')}` });

  const pages = await Promise.all(trades.map((text) => visitor.jobs({ filter: { text } })));
  expect(pages.filter(({ nodes, pageInfo }) => nodes.length === 0 || !pageInfo.hasNextPage)).toEqual([]);
  expect(site.requests.length).toBeLessThan(rows.length / 2);

  // What was still in line after a page's last posting is on the next page, and not lost.
  const [{ nodes, pageInfo }] = pages;
  const idsAfter = async (after?: string | null) =>
    (await visitor.jobs({ filter: { text: trades[0] }, after, first: 25 })).nodes.map(({ id }) => id);
  const [next, all] = [await idsAfter(pageInfo.endCursor), await idsAfter()];
  expect(all).toHaveLength(25);
  expect(next).toEqual(all.slice(all.indexOf(nodes[nodes.length - 1].id) + 1));
});
