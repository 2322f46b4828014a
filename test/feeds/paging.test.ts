import { describe, expect, it } from 'vitest';
import { isEmptyPage, nextPageOf } from '../../src/feeds/syncing/paging.ts';
import { ok, startCareers } from './careers.ts';

const items = (ids) =>
  ids.map((id) => `<item><title>Job ${id}</title><link>http://a.example/${id}</link></item>`).join('');
const rss = (ids, next) =>
  `<rss><channel>${next ? `<atom:link rel="next" href="${next}"/>` : ''}${items(ids)}</channel></rss>`;

it.each([
  [{ linkHeader: '</1>; rel="prev", </3,4>; title="x"; rel="last next"' }, '/3,4'],
  [{ linkHeader: '</1>; rel="next-archive"' }, undefined],
  [{ head: "<feed><link href='?a=1&amp;p=2' rel='next'/><entry>" }, '?a=1&p=2'],
  [{ head: '<feed><entry>', tail: '</entry><link rel="next" href="/2"/></feed>' }, '/2'],
  [{ head: '<feed><entry><link rel="next" href="/2"/></entry></feed>' }, undefined],
  [{ head: '{"items": [', tail: '], "next_url": "http:\\/\\/a.example\\/2"}' }, 'http://a.example/2'],
  [{ head: JSON.stringify({ items: [{ content_text: '"next_url": "/2"' }], next_url: null }) }, undefined],
  [
    { url: new URL('http://a.example/?feed=job_feed&paged=2'), rowCount: 10 },
    'http://a.example/?feed=job_feed&paged=3',
  ],
  [{ url: new URL('http://a.example/?feed=job_feed'), rowCount: 9 }, undefined],
])('the page after %j is %s', (page, next) => {
  const { head = '', tail = head } = page;
  expect(nextPageOf({ url: new URL('http://a.example'), rowCount: 1, ...page, head, tail })).toBe(next);
});

it('tells an empty last page from one that is cut off', () => {
  const pages = [rss([]), '[]', '{"jobs": []}', '<rss><channel>', '', '{"error": "busy"}', '{"jobs": [1], "tags": []}'];
  expect(pages.map(isEmptyPage)).toEqual([true, true, true, false, false, false, false]);
});

describe('a paged feed', () => {
  it('is read to its end as one file, and never conditionally', async () => {
    const { add, services, stored, replies } = await startCareers({
      'a.example/feed': (_url, _body, headers) =>
        headers['if-none-match'] ? 304 : ok(rss([1, 2], '/two'), { etag: '"1"' }),
      'a.example/two': ok(rss([2, 3]), { link: ['</feed>; rel=first', '</three>; rel=next'] }),
      'a.example/three': ok(rss([])),
    });
    const { id, lastReport } = await add('a.example/feed');
    expect(lastReport).toMatchObject({ created: 3, repeated: 1, absent: 0 });
    replies['a.example/three'] = ok(rss([4]));
    await services.feedSyncer.sync(id);
    expect(await stored()).toHaveLength(4);
  });

  it("follows WP Job Manager's pages until there is none", async () => {
    const { add, asked } = await startCareers({
      'a.example/': ({ searchParams }) => {
        const page = Number(searchParams.get('paged') ?? 1);
        return page > 2 ? 404 : ok(rss([`${page}a`, `${page}b`]));
      },
    });
    expect(await add('a.example/?feed=job_feed&posts_per_page=2')).toMatchObject({
      lastError: null,
      lastReport: { created: 4 },
    });
    expect(asked()).toHaveLength(3);
  });

  it('ends no posting when it stops early, and keeps what it read', async () => {
    const { add, sync, replies, stored } = await startCareers({
      'a.example/feed': ok(rss([1], '/two')),
      'a.example/two': ok(rss([2])),
    });
    const { id } = await add('a.example/feed', { isComplete: true });
    replies['a.example/feed'] = ok(rss([1, 3], '/two'));
    for (const [reply, said] of [
      [500, 'answered 500'],
      [404, 'answered 404'],
      [ok('<rss><channel><item><title>'), 'cut off'],
      [ok('<html>Just a moment</html>'), 'A later page could not be read'],
      [ok(rss([1], '/three')), 'only repeats'],
      [ok(rss([], '/three')), 'An empty page names another'],
      [ok(rss([4], 'mailto:a@a.example')), 'is not a URL'],
      [ok(rss([4], '/feed')), 'in a circle'],
    ]) {
      replies['a.example/two'] = reply;
      expect(JSON.stringify(await sync(id))).toContain(said);
      const postings = await stored();
      expect(postings.map(({ title }) => title)).toContain('Job 3');
      expect(postings.filter(({ feedId, feedMissedReads }) => feedId !== id || feedMissedReads)).toEqual([]);
    }
    replies['a.example/two'] = ok(rss([4]));
    expect((await sync(id)).lastReport).toMatchObject({ absent: 1 });
  });
});
