import type { Database } from '../db/database.ts';
import type { Event } from '../db/models.ts';
import { decodeCursor, encodeCursor, type Page, type PageRequest, pageSize } from '../db/paging.ts';
import { ClientError } from '../errors.ts';
import type { EventLog, EventType } from './event-log.ts';

/** Types have no index, so a page that picks some looks this far ahead and no further. */
const SCAN_LIMIT = 20_000;

export interface EventFilter {
  accountId?: string;
  types?: EventType[];
}

function cursorAt(seq: number): string {
  return encodeCursor('events', String(seq));
}

/** The outbox for consumers that pull. They get every event after their cursor, or are told that they cannot. */
export class EventHistory {
  constructor(
    private readonly db: Database,
    private readonly events: EventLog,
  ) {}

  async latestCursor(): Promise<string> {
    return cursorAt(await this.events.lastSeq());
  }

  async list({ accountId, types }: EventFilter, request: PageRequest): Promise<Page<Event>> {
    const size = pageSize(request);
    const after = request.after
      ? Number(decodeCursor('events', request.after, /^\d{1,10}$/))
      : await this.events.clearedSeq();
    const last = await this.events.lastSeq();
    if (after > last)
      throw gap('CURSOR_AHEAD', 'is ahead of the newest event, so the database was restored or replaced');

    const upTo = types ? Math.min(last, after + SCAN_LIMIT) : last;
    const rows = await this.db.read.event.findMany({
      where: { accountId, type: types && { in: types }, seq: { gt: after, lte: upTo } },
      orderBy: { seq: 'asc' },
      take: size + 1,
    });
    // Asked after the read, so that a clearing in between is noticed.
    if (request.after && after < (await this.events.clearedSeq()))
      throw gap('CURSOR_TOO_OLD', 'is older than the events that are kept, so some were missed');

    const nodes = rows.slice(0, size);
    // Moving past what did not match keeps a consumer with few events from falling behind the retention.
    const end = rows.length > size ? (nodes.at(-1)?.seq ?? after) : upTo;
    return { nodes, cursorOf: ({ seq }) => cursorAt(seq), endCursor: cursorAt(end), hasNextPage: end < last };
  }
}

function gap(reason: string, cause: string): ClientError {
  const advice = 'Take a new `latestEventCursor`, read the postings afresh, and go on from that cursor.';
  return new ClientError('CONFLICT', `after: this cursor ${cause}. ${advice}`, { reason });
}
