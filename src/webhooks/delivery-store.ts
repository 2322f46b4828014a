import { empty, join, type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import type { Clock } from '../clock.ts';
import { type Columns, rowDecoder } from '../db/columns.ts';
import type { Database, Transaction } from '../db/database.ts';
import type { WebhookEndpoint } from '../db/models.ts';
import type { Delivery } from './delivery.ts';

/** Few enough for a short transaction. */
export const DELIVERIES_AT_ONCE = 250;
/** Types have no index, so an endpoint that takes few of them looks this far ahead at a time. */
const FAN_OUT_SCAN = 5000;
const BACKLOG_SCAN = 200_000;

const COLUMNS: Columns<Delivery> = {
  endpointId: 'text',
  eventSeq: 'int',
  subjectId: 'text',
  state: 'text',
  nextAttemptAt: 'date',
  failures: 'int',
  replays: 'int',
  attempts: 'json',
};

const decodeDelivery = rowDecoder(COLUMNS);
const decodeDue = rowDecoder<Pick<Delivery, 'nextAttemptAt'>>({ nextAttemptAt: 'date' });

type DeliveryKey = Pick<Delivery, 'eventSeq' | 'subjectId'>;

/** The delivery rows as a queue. Methods that take a transaction need one from `writeLocked`. */
export class DeliveryStore {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  /** A transaction that has the endpoint and its deliveries to itself. The endpoint is null if it was deleted. */
  writeLocked<T>(id: string, work: (tx: Transaction, endpoint: WebhookEndpoint | null) => Promise<T>): Promise<T> {
    return this.db.write(async (tx) => {
      await this.db.lock(tx, `webhook:${id}`, 'exclusive');
      return work(tx, await tx.webhookEndpoint.findUnique({ where: { id } }));
    });
  }

  /** Queues the next events after the endpoint's cursor, and returns where the cursor is to stand. */
  async fanOut(tx: Transaction, endpoint: WebhookEndpoint, lastSeq: number): Promise<number> {
    const [next] = await tx.$queryRaw<{ seq: number | bigint | null }[]>`
      SELECT min("seq") AS "seq" FROM "Event" WHERE "seq" > ${endpoint.cursor}`;
    const upTo = next?.seq == null ? lastSeq : Math.min(lastSeq, Number(next.seq) + FAN_OUT_SCAN);
    const events = await tx.$queryRaw<{ seq: number | bigint; subjectId: string }[]>`
      SELECT "seq", "subjectId" FROM "Event" WHERE "seq" > ${endpoint.cursor} AND "seq" <= ${upTo} ${this.wantedBy(endpoint)}
      ORDER BY "seq" LIMIT ${DELIVERIES_AT_ONCE}`;
    const deliveries = events.map(
      ({ seq, subjectId }): Delivery => ({
        endpointId: endpoint.id,
        eventSeq: Number(seq),
        subjectId,
        state: 'PENDING',
        nextAttemptAt: null,
        failures: 0,
        replays: 0,
        attempts: [],
      }),
    );
    await this.db.insertMany(tx, 'WebhookDelivery', COLUMNS, deliveries);
    await this.startNextInLine(tx, endpoint.id, deliveries);
    return deliveries[DELIVERIES_AT_ONCE - 1]?.eventSeq ?? upTo;
  }

  /** Stores deliveries as their attempts left them, except those that were replayed in the meantime. */
  async update(tx: Transaction, endpointId: string, deliveries: readonly Delivery[]): Promise<void> {
    if (deliveries.length === 0) return;
    await tx.$executeRaw`
      UPDATE "WebhookDelivery" SET "state" = incoming."state", "nextAttemptAt" = incoming."nextAttemptAt",
        "failures" = incoming."failures", "attempts" = incoming."attempts"
      FROM ${this.db.rowSet(COLUMNS, deliveries)}
      WHERE "WebhookDelivery"."endpointId" = incoming."endpointId" AND "WebhookDelivery"."eventSeq" = incoming."eventSeq"
        AND "WebhookDelivery"."replays" = incoming."replays"`;
    await this.startNextInLine(tx, endpointId, deliveries);
  }

  /** Queues these again with all that followed them on the same subject, so that the newest event still comes last. */
  async requeue(tx: Transaction, endpointId: string, keys: readonly DeliveryKey[]): Promise<void> {
    const incoming = this.db.rowSet<DeliveryKey & { endpointId: string }>(
      { endpointId: 'text', subjectId: 'text', eventSeq: 'int' },
      keys.map((place) => ({ ...place, endpointId })),
    );
    await tx.$executeRaw`
      UPDATE "WebhookDelivery" SET "state" = 'PENDING', "nextAttemptAt" = NULL, "failures" = 0, "replays" = "replays" + 1
      FROM ${incoming}
      WHERE "WebhookDelivery"."endpointId" = incoming."endpointId" AND "WebhookDelivery"."subjectId" = incoming."subjectId"
        AND "WebhookDelivery"."eventSeq" + 0 >= incoming."eventSeq"`;
    await this.startNextInLine(tx, endpointId, keys);
  }

  /**
   * Makes a batch of the deliveries after `afterSeq` that wait for a retry due now, and returns their events' numbers.
   * The early attempt is an extra one, so an impatient operator cannot use a delivery's attempts up.
   */
  async bringSomeForward(tx: Transaction, endpointId: string, afterSeq: number): Promise<number[]> {
    const now = this.clock.now();
    const waiting = await tx.webhookDelivery.findMany({
      where: {
        endpointId,
        state: 'PENDING',
        eventSeq: { gt: afterSeq },
        nextAttemptAt: { gt: now },
        failures: { gt: 0 },
      },
      select: { eventSeq: true },
      orderBy: { eventSeq: 'asc' },
      take: DELIVERIES_AT_ONCE,
    });
    const seqs = waiting.map(({ eventSeq }) => eventSeq);
    await tx.webhookDelivery.updateMany({
      where: { endpointId, eventSeq: { in: seqs } },
      data: { nextAttemptAt: now, failures: { decrement: 1 } },
    });
    return seqs;
  }

  /** Deletes a batch of the deliveries of events up to `eventSeq`, and returns its size. */
  async deleteSomeUpTo(tx: Transaction, endpointId: string, eventSeq: number): Promise<number> {
    const where = { endpointId, eventSeq: { lte: eventSeq } };
    const oldest = await tx.webhookDelivery.findMany({
      where,
      select: { eventSeq: true, subjectId: true, state: true },
      orderBy: { eventSeq: 'asc' },
      take: DELIVERIES_AT_ONCE,
    });
    const last = oldest.at(-1);
    if (!last) return 0;
    await this.db.deleteSome(
      tx,
      'WebhookDelivery',
      sql`"endpointId" = ${endpointId} AND "eventSeq" <= ${last.eventSeq}`,
    );
    await this.startNextInLine(
      tx,
      endpointId,
      oldest.filter(({ state }) => state === 'PENDING'),
    );
    return oldest.length;
  }

  /** Deliveries that may be sent now, each about a different subject. */
  async due(endpointId: string, limit: number): Promise<Delivery[]> {
    const rows = await this.db.select(sql`
      SELECT * FROM "WebhookDelivery" WHERE "endpointId" = ${endpointId} AND "nextAttemptAt" <= ${this.clock.now()}
      ORDER BY "nextAttemptAt", "eventSeq" LIMIT ${limit}`);
    return rows.map(decodeDelivery);
  }

  async hasDue(tx: Transaction, endpointId: string): Promise<boolean> {
    const first = await tx.webhookDelivery.findFirst({
      where: { endpointId, nextAttemptAt: { lte: this.clock.now() } },
      select: { eventSeq: true },
      orderBy: { nextAttemptAt: 'asc' },
    });
    return first !== null;
  }

  async nextAttemptAt(endpointId: string): Promise<Date | null> {
    const [row] = await this.db.select(
      sql`SELECT min("nextAttemptAt") AS "nextAttemptAt" FROM "WebhookDelivery" WHERE "endpointId" = ${endpointId}`,
    );
    return row ? decodeDue(row).nextAttemptAt : null;
  }

  /** How many events the endpoint is owed that have no delivery yet, among the next `BACKLOG_SCAN`. */
  async backlog(endpoint: WebhookEndpoint): Promise<number> {
    const [row] = await this.db.select(sql`
      SELECT count(*) AS "count" FROM (
        SELECT "type" FROM "Event" WHERE "seq" > ${endpoint.cursor} ORDER BY "seq" LIMIT ${BACKLOG_SCAN}) AS ahead
      WHERE TRUE ${this.wantedBy(endpoint)}`);
    return Number(row?.count);
  }

  private wantedBy({ eventTypes }: WebhookEndpoint): Sql {
    const types = eventTypes as string[];
    return types.length > 0 ? sql`AND ${this.db.isOneOf('type', types)}` : empty;
  }

  /** Makes the oldest pending delivery of each of these subjects due, unless it has a time already. */
  private async startNextInLine(tx: Transaction, endpointId: string, keys: readonly DeliveryKey[]): Promise<void> {
    if (keys.length === 0) return;
    const subjects = this.db.rowSet<Pick<DeliveryKey, 'subjectId'>>({ subjectId: 'text' }, keys);
    const rows = await tx.$queryRaw<{ eventSeq: number | bigint | null }[]>`
      SELECT (SELECT min("eventSeq") FROM "WebhookDelivery" AS line WHERE line."endpointId" = ${endpointId}
        AND line."subjectId" = incoming."subjectId" AND line."state" = 'PENDING') AS "eventSeq" FROM ${subjects}`;
    const first = rows.flatMap(({ eventSeq }) => (eventSeq === null ? [] : [Number(eventSeq)]));
    if (first.length === 0) return;
    await tx.$executeRaw`
      UPDATE "WebhookDelivery" SET "nextAttemptAt" = coalesce("nextAttemptAt", ${this.clock.now()})
      WHERE "endpointId" = ${endpointId} AND "eventSeq" IN (${join(first)})`;
  }
}
