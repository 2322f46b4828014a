import { cursorOf, type Hit, hitAt } from '../../search/order.ts';
import type { HitList } from '../../search/search.ts';
import type { ListedPosting } from '../row.ts';
import { ColumnSet } from './column-sets.ts';
import type { ListedRows } from './listed-rows.ts';

/** The stored rows of a search's hits, not yet validated. */
export class Listing {
  private readonly hits = new Map<number, Hit>();

  constructor(
    private readonly list: HitList,
    private readonly rows: ListedRows,
  ) {}

  /** Up to `take` postings after the cursor. Fewer means that there are no more. */
  async fetch(cursor: string | undefined, take: number, columns = ColumnSet.WHOLE): Promise<ListedPosting[]> {
    const found: ListedPosting[] = [];
    let after = cursor ? hitAt(this.list.name, cursor) : undefined;
    // It takes another round only if a posting was deleted between the search and the reading of its row.
    for (let isLast = false; !isLast && found.length < take; ) {
      const hits = await this.list.hits(after, take - found.length);
      isLast = found.length + hits.length < take;
      for (const hit of hits) this.hits.set(hit.seq, hit);
      for (const row of await this.rows.get(
        hits.map(({ seq }) => seq),
        columns,
      ))
        if (row) found.push(row);
      after = hits.at(-1);
    }
    return found;
  }

  /** Where `fetch` found the posting, even if it has been edited since. */
  cursorOf({ seq }: Pick<ListedPosting, 'seq'>): string {
    return cursorOf(this.list.name, this.hits.get(seq) as Hit);
  }
}
