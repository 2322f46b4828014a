import type { JobPosting } from '../db/models.ts';
import type { Place } from '../places/place.ts';
import { type Engine, onAllShards, servable } from './engine.ts';
import { FIELDS, FLAGS } from './index/entry.ts';
import { FirstHits, type Hit } from './order.ts';
import type { HitList } from './search.ts';
import { bySlot, byValue, sift, slotsBetween, withoutFlags } from './sieves.ts';
import { anyForm, RELATED, TYPED } from './text/clause.ts';
import { FILLERS } from './text/job-words.ts';
import { Reading } from './text/reading.ts';
import { queryWords } from './text/words.ts';
import { mapInTurns } from './turns.ts';

const MAX_WORDS = 8;
/** A title with all of the words scores this. */
const FULL_SCORE = 1000;
const LEAST_SCORE = FULL_SCORE / 3;
/** For the same country, and as much again for the same city. */
const PLACE_BONUS = FULL_SCORE / 6;

export type Original = Pick<JobPosting, 'seq' | 'title'> & { places: readonly Place[] };

/** The postings whose titles share most with the original's. Rare words count for more, and so does being nearby. */
export class Similar implements HitList {
  readonly name = 'similar';

  constructor(
    private readonly engine: Engine,
    private readonly original: Original,
  ) {}

  hits(after: Hit | undefined, take: number): Promise<Hit[]> {
    const { engine, original } = this;
    const words = [...new Set(queryWords(original.title))].filter(
      (word) => !FILLERS.has(word) && !/^[mwfdx]$/.test(word),
    );
    const clauses = words.slice(0, MAX_WORDS).map((word) => anyForm(word, [FIELDS.title], TYPED, RELATED));
    const isOther = bySlot(({ columns }, slot) => columns.seq[slot] !== original.seq);
    const sieves = [withoutFlags(FLAGS.folded), servable(engine), isOther];
    const nearby = (['country', 'city'] as const).map((part) =>
      byValue('place', ({ places }) =>
        places.some((place) => place[part] && original.places.some((own) => own[part] === place[part])),
      ),
    );
    return onAllShards(engine, async (shards) => {
      const reading = new Reading(engine.index.lists, shards);
      await reading.load(clauses);
      // A word that only the original has, such as a reference number, says nothing.
      const rarities = clauses
        .map((clause) => reading.count(clause))
        .map((count) => (count > 1 ? Math.log(1 + reading.size / count) : 0));
      const total = rarities.reduce((sum, rarity) => sum + rarity, 0) || 1;
      const first = new FirstHits({ isScored: true }, take, after);
      await mapInTurns(shards, (shard, index) => {
        const scores = new Uint16Array(reading.sizes[index] as number);
        for (const [at, clause] of clauses.entries()) {
          const share = (FULL_SCORE * (rarities[at] as number)) / total;
          const weights = reading.weigh(clause, index, new Uint8Array(scores.length));
          for (let slot = 0; slot < scores.length; slot++) if (weights[slot]) (scores[slot] as number) += share;
        }
        const isAlike = bySlot((_shard, slot) => (scores[slot] as number) >= LEAST_SCORE);
        const slots = sift([isAlike, ...sieves], shard, slotsBetween(0, scores.length));
        for (const isNear of nearby)
          for (const slot of isNear(shard, slots.slice())) (scores[slot] as number) += PLACE_BONUS;
        first.offer({ shard, slots, scores: Uint16Array.from(slots, (slot) => scores[slot] as number) });
      });
      return first.hits;
    });
  }
}
