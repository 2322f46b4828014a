import { z } from 'zod';
import type { Actor } from '../access/actor.ts';
import type { AuditLog } from '../access/audit-log.ts';
import { addMs, type Clock, DAY } from '../clock.ts';
import { untilDone } from '../db/batches.ts';
import type { Topic } from '../db/bus.ts';
import type { Database, Transaction } from '../db/database.ts';
import type { Prisma, WebhookEndpoint } from '../db/models.ts';
import { type Page, type PageRequest, pageByKey } from '../db/paging.ts';
import { badField, badInput, notFound, parseInput } from '../errors.ts';
import { type EventLog, eventTypeList } from '../events/event-log.ts';
import { isId, newId } from '../ids.ts';
import type { AddressGuard } from '../outbound/addresses.ts';
import { httpUrl, storableText } from '../text.ts';
import type { DeliveryStore } from './delivery-store.ts';
import { newSecret } from './signature.ts';

const MAX_ENDPOINTS = 100;
const ROTATION_OVERLAP_MS = DAY;

/** An operator who changes or replays something has usually just mended the receiver. */
export const FRESH_START = { downRounds: 0, pausedUntil: null };

const DISABLED_ON_PURPOSE = 'The admin disabled it.';

/** An endpoint that an operator has disabled is no longer anyone's worry. One that disabled itself still is. */
export function isFailing({ lastError, disabledReason }: WebhookEndpoint): boolean {
  return lastError !== null && disabledReason !== DISABLED_ON_PURPOSE;
}

const newEndpoint = z.object({
  url: httpUrl,
  description: storableText(500).nullish(),
  eventTypes: eventTypeList
    .nullable()
    .transform((types) => [...new Set(types)])
    .optional(),
});

const endpointChange = newEndpoint.extend({ url: httpUrl.optional(), enabled: z.boolean().optional() });

interface EndpointParts {
  db: Database;
  deliveries: DeliveryStore;
  events: EventLog;
  audit: AuditLog;
  guard: AddressGuard;
  /** Tells the dispatcher of each server to look again. */
  changed: Topic<null>;
  clock: Clock;
}

/** The admin's endpoints. They hear of every account, so no account's token reaches them. */
export class EndpointService {
  constructor(private readonly parts: EndpointParts) {}

  async get(id: string): Promise<WebhookEndpoint | null> {
    return isId(id) ? this.parts.db.read.webhookEndpoint.findUnique({ where: { id } }) : null;
  }

  list(request: PageRequest): Promise<Page<WebhookEndpoint>> {
    return pageByKey(request, {
      name: 'webhookEndpoints',
      keyOf: ({ id }) => id,
      fetch: (after, take) =>
        this.parts.db.read.webhookEndpoint.findMany({ where: { id: { gt: after } }, orderBy: { id: 'asc' }, take }),
    });
  }

  /** It is sent the events from now on. */
  async create(actor: Actor, input: unknown): Promise<WebhookEndpoint> {
    const { db, events, clock } = this.parts;
    const { url, description, eventTypes = [] } = parseInput(newEndpoint, input);
    this.refuseGuarded(url);
    const cursor = await events.lastSeq();
    return db.write(async (tx) => {
      if ((await tx.webhookEndpoint.count()) >= MAX_ENDPOINTS)
        throw badInput(`There can be at most ${MAX_ENDPOINTS} webhook endpoints.`);
      const id = newId();
      await this.announce(tx, actor, 'webhook.created', id);
      return tx.webhookEndpoint.create({
        data: { id, url, description, eventTypes, cursor, secret: newSecret(), createdAt: clock.now() },
      });
    });
  }

  update(actor: Actor, id: string, input: unknown): Promise<WebhookEndpoint> {
    const { enabled, ...fields } = parseInput(endpointChange, input);
    if (fields.url) this.refuseGuarded(fields.url);
    const disabledReason = enabled === undefined ? undefined : enabled ? null : DISABLED_ON_PURPOSE;
    return this.change(actor, 'webhook.updated', id, ({ url }) => {
      // What the old address answered says nothing of the new one.
      const moved = fields.url && fields.url !== url && { failingSince: null, lastError: null };
      return { ...fields, disabledReason, ...FRESH_START, ...moved };
    });
  }

  rotateSecret(actor: Actor, id: string): Promise<WebhookEndpoint> {
    return this.change(actor, 'webhook.secretRotated', id, ({ secret }) => ({
      secret: newSecret(),
      oldSecret: secret,
      oldSecretUntil: addMs(this.parts.clock.now(), ROTATION_OVERLAP_MS),
    }));
  }

  /** Its log goes first, in short transactions, so a crash leaves a disabled endpoint and no stray rows. */
  async delete(actor: Actor, id: string): Promise<void> {
    const { deliveries } = this.parts;
    await this.change(actor, 'webhook.deleted', id, () => ({ disabledReason: 'It is being deleted.' }));
    await untilDone(() =>
      deliveries.writeLocked(id, async (tx, endpoint) => {
        const count = endpoint ? await deliveries.deleteSomeUpTo(tx, id, endpoint.cursor) : 0;
        if (count === 0) await tx.webhookEndpoint.deleteMany({ where: { id } });
        return count;
      }),
    );
    this.parts.changed.publish(null);
  }

  /** Changes an endpoint under its lock, with an audit entry. `work` returns the columns to set. */
  async change(
    actor: Actor,
    action: string,
    id: string,
    work: (
      endpoint: WebhookEndpoint,
      tx: Transaction,
    ) => Prisma.WebhookEndpointUpdateInput | Promise<Prisma.WebhookEndpointUpdateInput>,
  ): Promise<WebhookEndpoint> {
    if (!isId(id)) throw notFound('webhook endpoint', id);
    return this.parts.deliveries.writeLocked(id, async (tx, endpoint) => {
      if (!endpoint) throw notFound('webhook endpoint', id);
      await this.announce(tx, actor, action, id);
      return tx.webhookEndpoint.update({ where: { id }, data: await work(endpoint, tx) });
    });
  }

  private async announce(tx: Transaction, actor: Actor, action: string, id: string): Promise<void> {
    await this.parts.audit.record(tx, actor, { action, subjectId: id });
    this.parts.changed.publishOnCommit(tx, null);
  }

  /** Says at once what every delivery would fail with. */
  private refuseGuarded(url: string): void {
    const refusal = this.parts.guard.refusalOf(new URL(url));
    if (refusal) throw badField('url', `${refusal.message}`);
  }
}
