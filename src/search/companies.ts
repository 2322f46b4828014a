import type { FacetCount, FacetRequest } from './facets.ts';
import type { Search } from './search.ts';
import { mapInTurns } from './turns.ts';

interface Example {
  seq: number;
  brandParts: number;
}

/** The companies of a search's matches, each with the latest of the postings that give most of its site and logo. */
export async function companiesOf(search: Search, request: FacetRequest): Promise<(FacetCount & Example)[]> {
  const companies = (await search.facet('COMPANY', request)).map((company) => ({ ...company, seq: 0, brandParts: 0 }));
  const matches = await search.servableMatches();
  const byCode = new Map(
    companies.map((company) => [matches[0]?.shard.dictionaries.company.find(company.value), company]),
  );
  await mapInTurns(matches, ({ shard: { columns, dictionaries }, slots }) => {
    for (const slot of slots) {
      const best = byCode.get(columns.company[slot]);
      if (!best) continue;
      const seq = columns.seq[slot] as number;
      const brandParts = dictionaries.kind.values[columns.kind[slot] as number]?.brandParts ?? 0;
      if ((brandParts - best.brandParts || seq - best.seq) > 0) Object.assign(best, { seq, brandParts });
    }
  });
  return companies;
}
