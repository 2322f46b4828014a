import pLimit from 'p-limit';
import { MINUTE } from '../clock.ts';
import { SearchService } from '../postings/search-service.ts';
import type { PostingCopies } from '../postings/store/posting-copies.ts';
import type { JobValidityService } from '../postings/validity/validity-service.ts';
import type { Engine } from '../search/engine.ts';
import { Synonyms } from '../search/text/job-words.ts';
import type { Core } from './core.ts';

/** Each holds up to 10 bytes for every posting, and takes its share of each turn of the event loop. */
const SEARCHES_AT_ONCE = 4;

export function buildSearch(
  core: Core,
  { index, rows, source }: PostingCopies,
  validity: JobValidityService,
): SearchService {
  const { config, clock, lifecycle, scheduler } = core;
  lifecycle.onStart(() => index.open());
  lifecycle.onStopping(() => index.close());
  scheduler.register({ name: 'tidy-search-index', run: (signal) => index.tidy(signal) }, MINUTE);
  const engine: Engine = {
    index,
    inTurn: pLimit(SEARCHES_AT_ONCE),
    clock,
    synonyms: new Synonyms(config.SEARCH_SYNONYMS),
    defaultCountry: config.DEFAULT_COUNTRY,
    named: (filter) => source.named(filter),
    isBuiltIn: (origin) => validity.usesBuiltIn(origin),
  };
  return new SearchService(engine, rows);
}
