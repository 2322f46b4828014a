import type { Actor } from '../access/actor.ts';
import { untilDone } from '../db/batches.ts';
import type { Topic } from '../db/bus.ts';
import type { Database } from '../db/database.ts';
import type { WebhookDelivery, WebhookEndpoint } from '../db/models.ts';
import { type Page, type PageRequest, pageByNumber } from '../db/paging.ts';
import { ClientError, notFound } from '../errors.ts';
import type { EventLog } from '../events/event-log.ts';
import { makeStorable } from '../text.ts';
import type { DeliveryState } from './delivery.ts';
import { DELIVERIES_AT_ONCE, type DeliveryStore } from './delivery-store.ts';
import { type EndpointService, FRESH_START } from './endpoint-service.ts';

export interface DeliveryFilter {
  endpointId: string;
  state?: DeliveryState | null;
  subjectId?: string | null;
}

interface LogParts {
  db: Database;
  deliveries: DeliveryStore;
  endpoints: EndpointService;
  events: EventLog;
  changed: Topic<null>;
}

export function deliveryId({ endpointId, eventSeq }: WebhookDelivery): string {
  return `${endpointId}_${eventSeq}`;
}

/** What was sent to each endpoint and how it went, and the way to send it again. */
export class DeliveryLog {
  constructor(private readonly parts: LogParts) {}

  async list({ endpointId, state, subjectId }: DeliveryFilter, request: PageRequest): Promise<Page<WebhookDelivery>> {
    if (!(await this.parts.endpoints.get(endpointId))) throw notFound('webhook endpoint', endpointId);
    const table = this.parts.db.read.webhookDelivery;
    return pageByNumber(request, {
      name: 'webhookDeliveries',
      keyOf: ({ eventSeq }) => eventSeq,
      fetch: async (after, take) => {
        if (subjectId == null) {
          const where = { endpointId, state: state ?? undefined, eventSeq: { lt: after } };
          return table.findMany({ where, orderBy: { eventSeq: 'desc' }, take });
        }
        // A subject has few rows. Asked to order them, SQLite would walk the endpoint's whole log instead.
        const rows = await table.findMany({ where: { endpointId, subjectId: makeStorable(subjectId) } });
        return rows
          .filter((row) => row.eventSeq < (after ?? Infinity) && (!state || row.state === state))
          .sort((a, b) => b.eventSeq - a.eventSeq)
          .slice(0, take);
      },
    });
  }

  count(endpointId: string, state: DeliveryState): Promise<number> {
    return this.parts.db.read.webhookDelivery.count({ where: { endpointId, state } });
  }

  async pendingCount(endpoint: WebhookEndpoint): Promise<number> {
    return (await this.count(endpoint.id, 'PENDING')) + (await this.parts.deliveries.backlog(endpoint));
  }

  async replay(actor: Actor, id: string): Promise<WebhookDelivery> {
    const { db, deliveries, endpoints } = this.parts;
    const [, endpointId, seq] = /^([\da-f-]{36})_(1?\d{1,9})$/.exec(id) ?? [];
    if (!endpointId) throw notFound('webhook delivery', id);
    const where = { endpointId_eventSeq: { endpointId, eventSeq: Number(seq) } };
    await endpoints.change(actor, 'webhook.replayed', endpointId, async (_endpoint, tx) => {
      const delivery = await tx.webhookDelivery.findUnique({ where });
      if (!delivery) throw notFound('webhook delivery', id);
      await deliveries.requeue(tx, endpointId, [delivery]);
      return FRESH_START;
    });
    return db.read.webhookDelivery.findUniqueOrThrow({ where });
  }

  /** Returns how many had failed. */
  async replayFailed(actor: Actor, endpointId: string): Promise<number> {
    const { deliveries, endpoints, changed } = this.parts;
    await endpoints.change(actor, 'webhook.replayed', endpointId, () => FRESH_START);
    const total = await this.count(endpointId, 'FAILED');
    await untilDone(() =>
      deliveries.writeLocked(endpointId, async (tx) => {
        const failed = await tx.webhookDelivery.findMany({
          where: { endpointId, state: 'FAILED' },
          select: { eventSeq: true, subjectId: true },
          orderBy: { eventSeq: 'asc' },
          take: DELIVERIES_AT_ONCE,
        });
        await deliveries.requeue(tx, endpointId, failed);
        changed.publishOnCommit(tx, null);
        return failed.length;
      }),
    );
    return total;
  }

  /** Ends the waits of the endpoint and of its pending deliveries. Returns how many events it is owed. */
  async retryPending(actor: Actor, endpointId: string): Promise<number> {
    const { deliveries, endpoints, changed } = this.parts;
    const endpoint = await endpoints.change(actor, 'webhook.retried', endpointId, ({ disabledReason }) => {
      if (disabledReason) throw new ClientError('CONFLICT', 'The endpoint is disabled. Enable it first.');
      return FRESH_START;
    });
    const total = await this.pendingCount(endpoint);
    let lastSeq = 0;
    await untilDone(async () => {
      const seqs = await deliveries.writeLocked(endpointId, (tx) => {
        changed.publishOnCommit(tx, null);
        return deliveries.bringSomeForward(tx, endpointId, lastSeq);
      });
      lastSeq = seqs.at(-1) ?? lastSeq;
      return seqs.length;
    });
    return total;
  }

  /** A delivery lasts as long as its event. */
  async clearOld(signal: AbortSignal): Promise<void> {
    const { db, deliveries, events, changed } = this.parts;
    const clearedSeq = await events.clearedSeq();
    for (const { id } of await db.read.webhookEndpoint.findMany({ select: { id: true } })) {
      const count = await untilDone(
        () => deliveries.writeLocked(id, (tx) => deliveries.deleteSomeUpTo(tx, id, clearedSeq)),
        signal,
      );
      if (count > 0) changed.publish(null);
    }
  }
}
