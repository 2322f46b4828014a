import { sqltag as sql } from '@prisma/client/runtime/client';
import type { Departure, JobPosting } from '../../db/models.ts';
import { groupBy } from '../../group-by.ts';
import { suppliedOf } from '../../postings/edits.ts';
import { postingsTitled } from '../../search/titled.ts';
import { fold } from '../../text.ts';
import { digest, idKey, nameKey } from '../reading/identity.ts';
import { areTitlesAlike, extendsRow } from './likeness.ts';
import { asStored, type Claims, type Incoming, type Match } from './matcher.ts';
import { type ImportOrder, type ImportParts, importKeyOf } from './order.ts';

/** Once a batch has had no such row, only this many rows of the next are tried, so that a new file stays fast. */
const SAMPLE_SIZE = 8;
const MAX_NAMESAKES = 500;

interface SparseKey {
  key: string;
  hasId: boolean;
}

interface Findings {
  /** For each row that was looked up. */
  keys: (SparseKey & { importKey: string })[][];
  storedAt: Map<string | null, JobPosting>;
  departedAt: Map<string | null, Departure[]>;
  isEmpty: boolean;
}

/** The keys that a row would have had if its id, URL, company or location had not been read. The fullest come first. */
function sparseKeysOf({ id, placeName, content: { title, company } }: Incoming): SparseKey[] {
  const companies = [...new Set([company, null])];
  const locations = [...new Set([placeName ?? null, placeName?.split(',')[0] ?? null, null])];
  return [
    ...(id === undefined ? [] : companies.map((name) => ({ key: idKey(fold(name ?? ''), id), hasId: true }))),
    ...locations.flatMap((place) => companies.map((name) => ({ key: nameKey(title, name, place), hasId: false }))),
  ];
}

/** Finds the postings that an earlier upload made of the same rows, with fewer of their columns mapped. */
export class SparseImports {
  private readonly startedAt: Date;
  private isPromising = true;

  constructor(
    private readonly parts: Pick<ImportParts, 'db' | 'store' | 'matcher' | 'departures' | 'clock'>,
    private readonly order: ImportOrder,
  ) {
    this.startedAt = parts.clock.now();
  }

  /** Fills in those of the unmatched rows that it finds. */
  async match(open: readonly Match[], claims: Claims): Promise<void> {
    if (open.length === 0) return;
    const stride = Math.ceil(open.length / SAMPLE_SIZE);
    const sample = open.filter((_match, index) => index % stride === 0);
    if (!this.isPromising && (await this.lookUp(sample)).isEmpty) return;
    const { keys, storedAt, departedAt, isEmpty } = await this.lookUp(open);
    this.isPromising = !isEmpty;
    if (isEmpty) return;

    const namesakes = new Map<string, JobPosting[]>();
    for (const [index, match] of open.entries()) {
      const { content, id } = match.incoming;
      const isIt = (posting: JobPosting, hasId: boolean): boolean =>
        claims.isFree(posting.id) &&
        (hasId
          ? areTitlesAlike(suppliedOf(posting).title, content.title, id)
          : extendsRow(content, suppliedOf(posting)));
      for (const { key, importKey, hasId } of keys[index] ?? []) {
        const first = storedAt.get(importKey);
        let found = first && isIt(first, hasId) ? first : undefined;
        if (first && !found && !hasId) {
          if (!namesakes.has(key)) namesakes.set(key, await this.namesakesOf(first, key));
          found = namesakes.get(key)?.find((posting) => isIt(posting, hasId));
        }
        const departure = hasId
          ? undefined
          : departedAt.get(importKey)?.findLast(({ postingId }) => claims.isFree(postingId));
        if (found) claims.give(match, { stored: asStored(found), role: 'author' });
        else if (departure) claims.give(match, { departure });
        if (found || departure) break;
      }
    }
  }

  private async lookUp(matches: readonly Match[]): Promise<Findings> {
    const { store, matcher, departures } = this.parts;
    const { accountId } = this.order.ticket;
    const keys = matches.map(({ incoming }) =>
      sparseKeysOf(incoming)
        .map((sparse) => ({ ...sparse, importKey: importKeyOf(this.order, sparse.key) }))
        // What stands under the row's own key has been judged already.
        .filter(({ importKey }) => importKey !== incoming.importKey),
    );
    const importKeys = [...new Set(keys.flat().map(({ importKey }) => importKey))];
    const earlier = (await matcher.find(accountId, 'importKey', importKeys)).filter(
      ({ createdAt }) => createdAt < this.startedAt,
    );
    const postings = await store.byIds(earlier.map(({ id }) => id));
    const departed = await departures.find(accountId, 'importKey', importKeys);
    return {
      keys,
      storedAt: new Map(postings.map((posting) => [posting.importKey, posting])),
      departedAt: groupBy(departed, ({ importKey }) => importKey),
      isEmpty: postings.length + departed.length === 0,
    };
  }

  /** Rows that came after `first` under its name. Their keys depend on their content, so they are found by title. */
  private async namesakesOf(first: JobPosting, key: string): Promise<JobPosting[]> {
    const { db, store } = this.parts;
    const seqs = postingsTitled(
      await store.copies.index.shards(),
      first.accountId,
      suppliedOf(first).title,
      MAX_NAMESAKES,
    );
    const found = await store.selectColumns(['id', 'importKey', 'contentHash'], sql`WHERE ${db.isOneOf('seq', seqs)}`);
    const namesakes = found.filter(
      ({ importKey, contentHash }) => importKey === importKeyOf(this.order, digest(key, contentHash?.split(':')[0])),
    );
    return store.byIds(namesakes.map(({ id }) => id));
  }
}
