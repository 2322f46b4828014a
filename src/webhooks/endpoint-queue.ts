import { addMs, type Clock, SECOND } from '../clock.ts';
import type { Database, Transaction } from '../db/database.ts';
import type { WebhookEndpoint } from '../db/models.ts';
import type { EventLog } from '../events/event-log.ts';
import type { Logger } from '../logger.ts';
import type { BulkWrites } from './bulk-writes.ts';
import type { AttemptResult, Delivery } from './delivery.ts';
import { DELIVERIES_AT_ONCE, type DeliveryStore } from './delivery-store.ts';
import { deliveryAfter, type Health, healthAfter } from './retry-policy.ts';
import { REQUEST_TIMEOUT_MS } from './sender.ts';

/** How long after renewing its lease a server may still begin a request. */
export const SENDING_WINDOW_MS = 10 * SECOND;
/** So the last request that it began has ended before another server can take over. */
const LEASE_MS = SENDING_WINDOW_MS + REQUEST_TIMEOUT_MS + 5 * SECOND;

export interface QueueParts {
  db: Database;
  deliveries: DeliveryStore;
  events: EventLog;
  bulkWrites: BulkWrites;
  clock: Clock;
  logger: Logger;
  /** Names this server in leases. */
  holder: string;
}

export interface Round {
  endpoint: WebhookEndpoint;
  /** Includes what this server has in hand already. */
  due: Delivery[];
}

/** One endpoint's rows, as its worker sees them. A lease lets one server at a time send, which keeps the order. */
export class EndpointQueue {
  private hasEnoughDue = false;

  constructor(
    readonly endpointId: string,
    private readonly parts: QueueParts,
  ) {}

  /** When there will be something for this server to send, if nothing changes. It only reads. */
  async nextWorkAt(): Promise<Date | null> {
    const { db, deliveries, events, bulkWrites, clock } = this.parts;
    const endpoint = await db.read.webhookEndpoint.findUnique({ where: { id: this.endpointId } });
    if (!endpoint || endpoint.disabledReason) return null;
    const fanOutAt = endpoint.cursor < (await events.lastSeq()) ? (bulkWrites.waitUntil() ?? clock.now()) : null;
    const retryAt = await deliveries.nextAttemptAt(endpoint.id);
    const dueAt = fanOutAt && retryAt && retryAt < fanOutAt ? retryAt : (fanOutAt ?? retryAt);
    if (!dueAt) return null;
    if (await this.isAnothers(endpoint)) return addMs(clock.now(), SENDING_WINDOW_MS);
    return endpoint.pausedUntil && endpoint.pausedUntil > dueAt ? endpoint.pausedUntil : dueAt;
  }

  /**
   * Takes or renews the lease, stores `outcomes` and queues new events, in one transaction. With nothing in hand and
   * nothing due, it gives the lease back. Undefined if the endpoint is gone or another server has it.
   */
  async exchange(outcomes: readonly AttemptResult[], inHand: number, isStopping = false): Promise<Round | undefined> {
    const { db, deliveries, events, bulkWrites, holder } = this.parts;
    const id = this.endpointId;
    const lastSeq = await events.lastSeq();
    const endpoint = await deliveries.writeLocked(id, async (tx, before) => {
      if (!before || (await this.isAnothers(before, tx))) return undefined;
      const health = healthAfter(before, outcomes);
      const tried = outcomes.map(deliveryAfter);
      await deliveries.update(tx, id, tried);
      db.afterCommit(tx, () => this.report(before, health, tried));

      const isOpen = !isStopping && this.isOpen(health);
      // Events stay behind the cursor until they can be sent, so a dead endpoint's backlog costs no rows.
      const wantsMore = isOpen && !this.hasEnoughDue && before.cursor < lastSeq && !bulkWrites.waitUntil();
      const cursor = wantsMore ? await deliveries.fanOut(tx, before, lastSeq) : before.cursor;
      const isBusy = inHand > 0 || (isOpen && (await deliveries.hasDue(tx, id)));
      const lease = isBusy
        ? { leaseHolder: holder, leaseUntil: addMs(await db.now(tx), LEASE_MS) }
        : { leaseHolder: null, leaseUntil: null };
      return tx.webhookEndpoint.update({ where: { id }, data: { ...health, ...lease, cursor } });
    });
    if (!endpoint) return undefined;
    const maySend = endpoint.leaseHolder !== null && this.isOpen(endpoint);
    const due = maySend ? await deliveries.due(id, DELIVERIES_AT_ONCE + 1) : [];
    this.hasEnoughDue = due.length > DELIVERIES_AT_ONCE;
    return { endpoint, due };
  }

  /** For a delivery whose event retention has cleared since it was queued. */
  async drop({ eventSeq }: Delivery): Promise<void> {
    const { deliveries } = this.parts;
    await deliveries.writeLocked(this.endpointId, (tx) => deliveries.deleteSomeUpTo(tx, this.endpointId, eventSeq));
  }

  private isOpen({ disabledReason, pausedUntil }: Health): boolean {
    return !disabledReason && !(pausedUntil && pausedUntil > this.parts.clock.now());
  }

  private async isAnothers({ leaseHolder, leaseUntil }: WebhookEndpoint, tx?: Transaction): Promise<boolean> {
    return leaseUntil !== null && leaseHolder !== this.parts.holder && leaseUntil > (await this.parts.db.now(tx));
  }

  private report(before: Health, after: Health, tried: readonly Delivery[]): void {
    const { logger } = this.parts;
    const fields = { endpointId: this.endpointId, error: after.lastError };
    const count = tried.filter(({ state }) => state === 'FAILED').length;
    if (after.disabledReason && !before.disabledReason)
      logger.warn(fields, 'A webhook endpoint is gone, and was disabled');
    else if (after.failingSince && !before.failingSince) logger.warn(fields, 'A webhook endpoint is failing');
    if (count > 0) logger.warn({ ...fields, count }, 'Webhook deliveries have run out of attempts');
  }
}
