import { countryName } from '../countries.ts';
import { inBatches } from '../db/batches.ts';
import { type Engine, onShards, servable } from './engine.ts';
import { type Facet, Tally } from './facets.ts';
import { FIELDS, type Field, FLAGS } from './index/entry.ts';
import type { Shard } from './index/shard.ts';
import { countOf, type Matches, matching } from './matches.ts';
import { withoutFlags } from './sieves.ts';
import { beginningWith, exactly } from './text/clause.ts';
import { Reading } from './text/reading.ts';
import { indexWords, queryWords } from './text/words.ts';

/** The commonest among this many of the latest matches are the commonest of all, near enough, and far sooner found. */
const SAMPLE_SIZE = 1000;
const SHARDS_AT_ONCE = 2;
const MAX_WORDS = 10;

export interface Completions {
  /** A posting that has each title. */
  titleSeqs: number[];
  companies: string[];
  places: string[];
}

async function sampleOf(
  engine: Engine,
  shards: readonly Shard[],
  words: readonly string[],
  field: Field,
): Promise<Matches[]> {
  const required = words.map((word, index) =>
    index < words.length - 1 ? exactly(word, [field]) : { any: beginningWith(word, [field]) },
  );
  const query = { terms: [], required, excluded: [], titleHash: 0, isOpenEnded: false };
  const sample: Matches[] = [];
  for (const some of inBatches(shards, SHARDS_AT_ONCE)) {
    const reading = new Reading(engine.index.lists, some);
    await reading.load(required);
    sample.push(...(await matching(query, reading, [withoutFlags(FLAGS.folded), servable(engine)])));
    if (countOf(sample) >= SAMPLE_SIZE) break;
  }
  return sample;
}

function commonestTitles(sample: readonly Matches[], take: number): number[] {
  const titles = new Map<number, { seq: number; count: number }>();
  for (const { shard, slots } of sample) {
    for (const slot of slots.subarray(-SAMPLE_SIZE)) {
      const [hash, seq] = [shard.columns.titleHash[slot] as number, shard.columns.seq[slot] as number];
      const known = titles.get(hash);
      titles.set(hash, { seq: Math.max(seq, known?.seq ?? 0), count: 1 + (known?.count ?? 0) });
    }
  }
  return [...titles.values()]
    .sort((a, b) => b.count - a.count || b.seq - a.seq)
    .slice(0, take)
    .map(({ seq }) => seq);
}

/** Up to `take` of each kind that have the words of `text`, of which the last may be unfinished. */
export async function complete(engine: Engine, text: string, take: number): Promise<Completions> {
  const words = queryWords(text).slice(0, MAX_WORDS);
  const last = words.at(-1);
  if (!last) return { titleSeqs: [], companies: [], places: [] };
  const isCompletion = (name: string): boolean => {
    const own = indexWords(name);
    return words.slice(0, -1).every((word) => own.includes(word)) && own.some((word) => word.startsWith(last));
  };
  const [titled, labelled] = await onShards(engine, (shards) =>
    Promise.all([sampleOf(engine, shards, words, FIELDS.title), sampleOf(engine, shards, words, FIELDS.labels)]),
  );
  const tally = new Tally(engine.index.dictionaries, labelled);
  const namesOf = (facet: Facet, nameOf: (value: string) => string = String): { name: string; count: number }[] =>
    tally
      .commonest(facet, {
        take,
        isWanted: (value) => isCompletion(nameOf(value)),
      })
      .map(({ value, count }) => ({ name: nameOf(value), count }));
  const places = [...namesOf('CITY'), ...namesOf('COUNTRY', countryName)].sort((a, b) => b.count - a.count);
  return {
    titleSeqs: commonestTitles(titled, take),
    companies: namesOf('COMPANY').map(({ name }) => name),
    places: [...new Set(places.map(({ name }) => name))].slice(0, take),
  };
}
