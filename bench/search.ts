import { WORKPLACE_TYPES } from '../src/db/enums.ts';
import { pick, seedBoard, withServices, words } from './board.ts';
import { type Bench, msOf, PROVIDERS, percentile, report, type Server } from './harness.ts';

const SEARCHES = 300;
const QUERY = `query ($filter: JobFilter!) {
  jobs(filter: $filter, first: 20) { nodes { id title company location postedAt } pageInfo { hasNextPage endCursor } } }`;

async function p95Of(server: Server): Promise<number> {
  const times: number[] = [];
  for (let index = 0; index < SEARCHES; index++) {
    const filter = { text: words(1 + (index % 3)), ...(index % 2 ? { workplaceType: pick(WORKPLACE_TYPES) } : {}) };
    times.push(await msOf(() => server.graphql(QUERY, { filter })));
  }
  return percentile(times, 95);
}

export async function search(bench: Bench): Promise<void> {
  const { large, postings: usual } = bench.options;
  const wanted = (large ? [usual, 10 * usual] : [usual]).flatMap((postings) =>
    PROVIDERS.map((provider) => ({ postings, provider })),
  );
  const runs = await Promise.all(
    wanted.map(async ({ postings, provider }): Promise<[string, () => Promise<number>]> => {
      const settings = await bench.install(provider);
      await withServices(settings, (services) =>
        seedBoard(services, { postings, accounts: 50, sourceUrlOf: () => null }),
      );
      const server = await bench.stillOpen(settings);
      return [`${postings} postings on ${provider}`, () => p95Of(server)];
    }),
  );
  report(`Search, p95 of ${SEARCHES}, ms`, await bench.alternate(Object.fromEntries(runs)));
}
