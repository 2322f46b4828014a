import { sqltag as sql } from '@prisma/client/runtime/client';
import { z } from 'zod';
import type { Clock } from '../clock.ts';
import { BATCH_SIZE, batched } from '../db/batches.ts';
import type { Bus, Topic } from '../db/bus.ts';
import { type Columns, rowDecoder } from '../db/columns.ts';
import type { Database, Transaction } from '../db/database.ts';
import type { Event } from '../db/models.ts';
import { newId } from '../ids.ts';
import { Inbox } from '../queue/inbox.ts';

export const EVENT_TYPES = [
  'job.created',
  'job.updated',
  'job.deleted',
  'job.expiring',
  'submission.drafted',
  'submission.waiting',
  'submission.approved',
  'submission.rejected',
  'submission.scheduled',
  'submission.withdrawn',
  'purge.finished',
  'gc.finished',
  'feed.failing',
  'brake.tripped',
] as const;

export type EventType = (typeof EVENT_TYPES)[number];

export const eventTypeList = z.array(z.enum(EVENT_TYPES, { error: `must be one of ${EVENT_TYPES.join(', ')}` }));

export interface NewEvent {
  type: EventType;
  accountId: string | null;
  /** The posting, queue job, feed or site that it is about. */
  subjectId: string;
  /** Ids, times and reasons only: this outlives a purge. */
  data: object;
  /** Anything that the account wrote. A purge clears it. */
  content?: object;
}

type EventRow = NewEvent & Pick<Event, 'id' | 'createdAt'>;

const COLUMNS: Columns<EventRow> = {
  id: 'text',
  type: 'text',
  accountId: 'text',
  subjectId: 'text',
  data: 'json',
  content: 'json',
  createdAt: 'date',
};

const decodeEvent = rowDecoder<Event>({ seq: 'int', ...COLUMNS });

/** The outbox. An event commits with its change, and no event becomes visible before one with a lower `seq`. */
export class EventLog {
  /** Null for an event that retention has cleared. */
  readonly bySeq: (seq: number) => Promise<Event | null> = batched(async (seqs: readonly number[]) => {
    const rows = await this.db.select(sql`SELECT * FROM "Event" WHERE ${this.db.isOneOf('seq', seqs)}`);
    const events = new Map(rows.map(decodeEvent).map((event) => [event.seq, event]));
    return seqs.map((seq) => events.get(seq) ?? null);
  });
  private readonly appended: Topic<number>;

  constructor(
    private readonly db: Database,
    private readonly bus: Bus,
    private readonly clock: Clock,
  ) {
    this.appended = bus.topic('events');
  }

  append(tx: Transaction, events: readonly NewEvent[]): void {
    if (events.length === 0) return;
    const createdAt = this.clock.now();
    const rows = events.map((event) => ({ ...event, id: newId(), createdAt }));
    // The lock makes events commit in the order of their numbers. It is taken last, so it is brief and cannot deadlock.
    this.db.beforeCommit(tx, async () => {
      await this.db.lock(tx, 'events', 'exclusive');
      await this.db.insertMany(tx, 'Event', COLUMNS, rows);
    });
    this.appended.publishOnCommit(tx, events.length);
  }

  /**
   * Calls `listener` when there may be new events, from any server, with how many are known to have been committed.
   * Returns the function that stops it.
   */
  onAppend(listener: (count: number) => void): () => void {
    const stops = [this.appended.subscribe(listener), this.bus.onGap(() => listener(0))];
    return () => {
      for (const stop of stops) stop();
    };
  }

  async lastSeq(): Promise<number> {
    const [row] = await this.db.select(sql`SELECT max("seq") AS "seq" FROM "Event"`);
    return row?.seq == null ? this.clearedSeq() : Number(row.seq);
  }

  /** Events up to this one have been cleared. */
  async clearedSeq(): Promise<number> {
    const [row] = await this.db.select(sql`SELECT "clearedSeq" FROM "EventHorizon"`);
    return Number(row?.clearedSeq ?? 0);
  }

  /** The matching events after `seq`, then each new one. A slow consumer falls behind in the table, not in memory. */
  async *follow(
    match: { type: EventType; accountId?: string },
    seq: number,
    signal: AbortSignal,
  ): AsyncGenerator<Event> {
    const news = new Inbox<true>(signal);
    const stop = this.onAppend(() => news.put('news', true));
    try {
      let after = seq;
      do {
        const last = await this.lastSeq();
        while (after < last && !signal.aborted) {
          const upTo = Math.min(last, after + BATCH_SIZE);
          yield* await this.db.read.event.findMany({
            where: { ...match, seq: { gt: after, lte: upTo } },
            orderBy: { seq: 'asc' },
          });
          after = upTo;
        }
      } while (await news.take());
    } finally {
      stop();
    }
  }
}
