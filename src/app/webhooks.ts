import { HOUR, MINUTE } from '../clock.ts';
import { EventHistory } from '../events/event-history.ts';
import { newId } from '../ids.ts';
import { AddressGuard } from '../outbound/addresses.ts';
import { BulkWrites } from '../webhooks/bulk-writes.ts';
import { DeliveryLog } from '../webhooks/delivery-log.ts';
import { DeliveryStore } from '../webhooks/delivery-store.ts';
import { WebhookDispatcher } from '../webhooks/dispatcher.ts';
import { EndpointService } from '../webhooks/endpoint-service.ts';
import { EndpointTester } from '../webhooks/endpoint-tester.ts';
import { WebhookSender } from '../webhooks/sender.ts';
import type { Core } from './core.ts';

export interface WebhookServices {
  eventHistory: EventHistory;
  webhookEndpoints: EndpointService;
  endpointTester: EndpointTester;
  deliveryLog: DeliveryLog;
}

export function buildWebhooks(parts: Core): WebhookServices {
  const { config, clock, db, bus, events, outbound, scheduler, lifecycle } = parts;
  const shared = { ...parts, deliveries: new DeliveryStore(db, clock), changed: bus.topic<null>('webhooks') };
  const endpoints = new EndpointService({ ...shared, guard: new AddressGuard(config.OUTBOUND_ALLOW) });
  const deliveryLog = new DeliveryLog({ ...shared, endpoints });
  const sender = new WebhookSender(outbound, config, clock);
  const dispatcher = new WebhookDispatcher({
    ...shared,
    bulkWrites: new BulkWrites(clock),
    sender,
    // A server that is alone keeps its name, and so need not wait for its own lease after a crash.
    holder: config.QUEUE_DRIVER === 'bullmq' ? newId() : 'the-only-server',
  });

  lifecycle.onStart(() => dispatcher.start());
  lifecycle.onStopping(() => dispatcher.stop());
  scheduler.register(dispatcher, MINUTE);
  scheduler.register({ name: 'clear-old-deliveries', run: (signal) => deliveryLog.clearOld(signal) }, HOUR);

  return {
    eventHistory: new EventHistory(db, events),
    webhookEndpoints: endpoints,
    endpointTester: new EndpointTester(endpoints, sender, clock),
    deliveryLog,
  };
}
