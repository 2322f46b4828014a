import pLimit from 'p-limit';
import type { Bus, Topic } from '../db/bus.ts';
import type { ScheduledJob } from '../scheduler/scheduler.ts';
import { EndpointQueue, type QueueParts } from './endpoint-queue.ts';
import { EndpointWorker, type WorkerParts } from './endpoint-worker.ts';

type DispatcherParts = QueueParts & WorkerParts & { bus: Bus; changed: Topic<null> };

/**
 * Keeps a worker for each endpoint. Workers are woken by new events and by their own retry timers; the scheduled tick
 * makes up for a lost hint. A tick never waits for a request, so no endpoint can hold it up.
 */
export class WebhookDispatcher implements ScheduledJob {
  readonly name = 'deliver-webhooks';
  private readonly workers = new Map<string, EndpointWorker>();
  private readonly retiring = new Set<Promise<unknown>>();
  private readonly oneAtATime = pLimit(1);
  private unsubscribes: (() => void)[] = [];
  private isStopped = false;

  constructor(private readonly parts: DispatcherParts) {}

  start(): Promise<void> {
    const { events, bulkWrites, changed, bus, logger } = this.parts;
    const refresh = (): void =>
      void this.refresh().catch((error: unknown) => logger.warn({ err: error }, 'Webhook endpoints could not be read'));
    const onEvents = (count: number): void => {
      bulkWrites.noteCommit(count);
      this.wakeAll();
    };
    this.unsubscribes = [events.onAppend(onEvents), changed.subscribe(refresh), bus.onGap(refresh)];
    return this.refresh();
  }

  run(): Promise<void> {
    return this.refresh();
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    for (const unsubscribe of this.unsubscribes) unsubscribe();
    await this.oneAtATime(() => this.keepOnly(new Set()));
    await Promise.all(this.retiring);
  }

  private refresh(): Promise<void> {
    return this.oneAtATime(async () => {
      if (this.isStopped) return;
      const endpoints = await this.parts.db.read.webhookEndpoint.findMany({ select: { id: true } });
      this.keepOnly(new Set(endpoints.map(({ id }) => id)));
      this.wakeAll();
      for (const { id } of endpoints) {
        if (!this.workers.has(id))
          this.workers.set(id, new EndpointWorker(new EndpointQueue(id, this.parts), this.parts));
      }
    });
  }

  private keepOnly(ids: ReadonlySet<string>): void {
    for (const [id, worker] of this.workers) {
      if (ids.has(id)) continue;
      this.workers.delete(id);
      const stopped: Promise<unknown> = worker.stop().then(() => this.retiring.delete(stopped));
      this.retiring.add(stopped);
    }
  }

  private wakeAll(): void {
    for (const worker of this.workers.values()) worker.wake();
  }
}
