import assert from 'node:assert/strict';
import { sqltag as sql } from '@prisma/client/runtime/client';
import type { Services } from '../src/app/services.ts';
import { WORKPLACE_TYPES } from '../src/db/enums.ts';
import { pick, seedBoard, withServices, words } from './board.ts';
import { type Bench, msOf, PROVIDERS, percentile, report, type Server } from './harness.ts';
import { Meilisearch } from './peers/meilisearch.ts';

const SEARCHES = 300;
const WARM_UP = 1000;
const CARD = ['id', 'title', 'company', 'location', 'postedAt'] as const;
/** Ours, and the attribute that stands for it in Meilisearch. */
const FACETS = {
  COMPANY: 'company',
  CITY: 'location',
  WORKPLACE_TYPE: 'workplaceType',
  EMPLOYMENT_TYPE: 'employmentType',
};
const QUERY = `query ($filter: JobFilter!) { jobs(filter: $filter, first: 20) { nodes { ${CARD.join(' ')} } totalCount
  ${Object.entries(FACETS).map(([field, name]) => `${name}: facet(field: ${field}) { value count }`)} } }`;
const SUGGEST = 'query ($text: String!) { suggest(text: $text) { kind text } }';

interface Filter {
  text: string;
  workplaceType?: string;
}

/** Each round has searches of its own, which all contenders get. The first list is to warm up with. */
function rounds<Item>(bench: Bench, make: (index: number) => Item): Item[][] {
  const lengths = [WARM_UP, ...Array(bench.options.rounds).fill(SEARCHES)];
  return lengths.map((length) => Array.from({ length }, (_, index) => make(index)));
}

function p95Of<Item>(items: Item[][], send: (item: Item) => Promise<unknown>): () => Promise<number> {
  let round = 1;
  return async () => {
    if (round === 1) for (const item of items[0]) await send(item);
    const times: number[] = [];
    for (const item of items[round++]) times.push(await msOf(() => send(item)));
    return percentile(times, 95);
  };
}

async function meilisearchWith(bench: Bench, { store }: Services): Promise<(filter: Filter) => Promise<unknown>> {
  const peer = await Meilisearch.start(bench);
  const facets = Object.values(FACETS);
  await peer.finish(await peer.send('PUT', '/indexes/jobs/settings/filterable-attributes', JSON.stringify(facets)));
  const searchable = JSON.stringify(['title', 'company', 'location', 'description']);
  await peer.finish(await peer.send('PUT', '/indexes/jobs/settings/searchable-attributes', searchable));
  const rows = await store.selectColumns([...CARD, 'workplaceType', 'employmentType', 'description'], sql``);
  await peer.add(JSON.stringify(rows), 'application/json', rows.length);
  return async ({ text, workplaceType }) => {
    const filter = workplaceType && `workplaceType = ${workplaceType}`;
    const search = { q: text, filter, facets, limit: 20, matchingStrategy: 'all', attributesToRetrieve: CARD };
    assert.ok((await peer.send('POST', '/indexes/jobs/search', JSON.stringify(search))).facetDistribution);
  };
}

export async function search(bench: Bench): Promise<void> {
  const { large, postings: usual } = bench.options;
  const filters = rounds<Filter>(bench, (index) => ({
    text: words(1 + (index % 3)),
    workplaceType: index % 2 ? pick(WORKPLACE_TYPES) : undefined,
  }));
  const starts = rounds(bench, (index) => `${words(index % 2)} ${words(1).slice(0, 1 + (index % 5))}`);
  const searches: Record<string, () => Promise<number>> = {};
  const [servers, readyMs]: [Record<string, Server>, Record<string, number>] = [{}, {}];
  for (const postings of large ? [usual, 10 * usual] : [usual]) {
    for (const provider of PROVIDERS) {
      const settings = await bench.install(provider);
      await withServices(settings, async (services) => {
        await seedBoard(services, { postings, accounts: 50, sourceUrlOf: () => null });
        searches.Meilisearch ??= p95Of(filters, await meilisearchWith(bench, services));
      });
      const name = `${postings} postings on ${provider}`;
      readyMs[name] = await msOf(async () => {
        servers[name] = await bench.stillOpen(settings);
      });
      searches[name] = p95Of(filters, (filter) => servers[name].graphql(QUERY, { filter }));
    }
  }
  const each = <T>(make: (server: Server) => T): Record<string, T> =>
    Object.fromEntries(Object.entries(servers).map(([name, server]) => [name, make(server)]));
  const ratios = PROVIDERS.map((provider): [string, string] => ['Meilisearch', `${usual} postings on ${provider}`]);
  report(`Search with a count and four facets, p95 of ${SEARCHES}, ms`, await bench.alternate(searches), ratios);
  const suggestions = each((server) => p95Of(starts, (text) => server.graphql(SUGGEST, { text })));
  report(`suggest, p95 of ${SEARCHES}, ms`, await bench.alternate(suggestions));
  report('From the start to ready, ms', readyMs);
  report(
    'Resident memory after all that, MB',
    each((server) => server.memoryMb('VmRSS')),
  );
}
