import { BATCH_SIZE } from '../db/batches.ts';
import type { JobPosting } from '../db/models.ts';
import { type Page, type PageRequest, pageByKey, pageSize } from '../db/paging.ts';
import { badInput, parseInput } from '../errors.ts';
import { companiesOf } from '../search/companies.ts';
import type { Engine } from '../search/engine.ts';
import type { FacetCount } from '../search/facets.ts';
import { type JobFilter, jobFilter } from '../search/filter.ts';
import type { Hit, Sort } from '../search/order.ts';
import { Search } from '../search/search.ts';
import { Similar } from '../search/similar.ts';
import { complete } from '../search/suggest.ts';
import { quoted } from '../text.ts';
import { ColumnSet } from './store/column-sets.ts';
import type { ListedRows } from './store/listed-rows.ts';
import { placesOf } from './whereabouts.ts';

export interface Suggestion {
  kind: 'TITLE' | 'COMPANY' | 'PLACE';
  text: string;
}

export interface Company {
  name: string;
  postingCount: number;
  url: string | null;
  logoUrl: string | null;
}

const DEFAULT_SUGGESTIONS = 10;
const TITLE = ColumnSet.covering(['title']);
const BRAND = ColumnSet.covering(['companyUrl', 'companyLogoUrl']);

/** Starts searches, and answers what needs no posting to be served: suggestions and companies. */
export class SearchService {
  constructor(
    private readonly engine: Engine,
    private readonly rows: ListedRows,
  ) {}

  /** `filter` is as a caller gives it, not yet checked. */
  search(filter: unknown, sort?: Sort | null): Search {
    return new Search(this.engine, filter ? parseInput(jobFilter, filter) : {}, sort ?? undefined);
  }

  /** The ids of up to `take` stored postings that pass a filter, not validated, for an action on all of them. */
  async idsOf(filter: JobFilter, take: number): Promise<string[]> {
    const search = new Search(this.engine, filter, 'NEWEST');
    const corrected = await search.correctedText();
    if (corrected)
      throw badInput(
        `text: was taken for ${quoted(corrected)}. Write that, or put the words in quotes. Nothing was changed`,
      );
    const ids: string[] = [];
    for (let after: Hit | undefined; ids.length < take; ) {
      const hits = await search.hits(after, BATCH_SIZE);
      const rows = await this.rows.get(
        hits.map(({ seq }) => seq),
        ColumnSet.covering([]),
      );
      ids.push(...rows.flatMap((row) => row?.id ?? []));
      after = hits[BATCH_SIZE - 1];
      if (!after) break;
    }
    // A posting whose date was set back meanwhile is met twice.
    return [...new Set(ids)].slice(0, take);
  }

  similarTo(posting: Pick<JobPosting, 'seq' | 'title' | 'location' | 'places'>): Similar {
    return new Similar(this.engine, { ...posting, places: placesOf(posting, this.engine.defaultCountry) });
  }

  /** The kinds take turns, so that each of them has its best in a short list. */
  async suggest(text: string, first?: number | null): Promise<Suggestion[]> {
    const take = pageSize({ first: first ?? DEFAULT_SUGGESTIONS });
    const { titleSeqs, companies, places } = await complete(
      this.engine,
      parseInput(jobFilter, { text }).text ?? '',
      take,
    );
    const titles = (await this.rows.get(titleSeqs, TITLE)).flatMap((row) => row?.title ?? []);
    const kinds = [
      ['TITLE', titles],
      ['COMPANY', companies],
      ['PLACE', places],
    ] as const;
    return kinds
      .flatMap(([kind, texts]) => texts.map((text, turn) => ({ kind, text, turn })))
      .sort((a, b) => a.turn - b.turn)
      .slice(0, take);
  }

  /** Those with the most postings first. */
  companies(filter: unknown, request: PageRequest): Promise<Page<Company>> {
    const keyOf = ({ name, postingCount }: Company): string => `${postingCount}_${name}`;
    const fetch = async (key: string | undefined, take: number): Promise<Company[]> => {
      const found = await companiesOf(this.search(filter), { take, after: key ? companyAt(key) : undefined });
      const brands = await this.rows.get(
        found.map(({ seq }) => seq),
        BRAND,
      );
      return found.map(({ value, count }, index) => ({
        name: value,
        postingCount: count,
        url: brands[index]?.companyUrl ?? null,
        logoUrl: brands[index]?.companyLogoUrl ?? null,
      }));
    };
    return pageByKey(request, { name: 'companies', keyOf, fetch }, /^\d{1,10}_./s);
  }
}

function companyAt(key: string): FacetCount {
  return { count: Number.parseInt(key, 10), value: key.slice(key.indexOf('_') + 1) };
}
