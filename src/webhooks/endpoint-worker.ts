import { type Clock, MINUTE, SECOND, sleep } from '../clock.ts';
import type { WebhookEndpoint } from '../db/models.ts';
import type { EventLog } from '../events/event-log.ts';
import type { Logger } from '../logger.ts';
import { Inbox } from '../queue/inbox.ts';
import type { AttemptResult, Delivery } from './delivery.ts';
import { type EndpointQueue, SENDING_WINDOW_MS } from './endpoint-queue.ts';
import { concernsEndpoint, isDown } from './retry-policy.ts';
import type { WebhookSender } from './sender.ts';

export const REQUESTS_PER_ENDPOINT = 16;
/** While requests are under way, their outcomes are gathered for this long and stored together. */
const GATHER_MS = 100;
const RENEW_MS = SENDING_WINDOW_MS / 2;
const AFTER_ERROR_MS = 5 * SECOND;

export interface WorkerParts {
  sender: WebhookSender;
  events: EventLog;
  clock: Clock;
  logger: Logger;
}

/** Sends to one endpoint, several subjects at a time. It shares no loop or slot with any other endpoint's worker. */
export class EndpointWorker {
  private readonly stopping = new AbortController();
  private readonly news = new Inbox<true>(this.stopping.signal);
  private readonly running: Promise<void>;
  private gathering = new AbortController();

  // A delivery in hand is in one of these three.
  private waiting: Delivery[] = [];
  private readonly sending = new Map<string, Promise<void>>();
  private readonly unstored: AttemptResult[] = [];
  private permit: { endpoint: WebhookEndpoint; until: number } | undefined;

  constructor(
    private readonly queue: EndpointQueue,
    private readonly parts: WorkerParts,
  ) {
    this.running = this.run();
  }

  wake(): void {
    this.news.put('news', true);
  }

  /** Waits for the requests in flight, stores their outcomes and gives the lease back. */
  stop(): Promise<void> {
    this.stopping.abort();
    this.gathering.abort();
    return this.running;
  }

  private async run(): Promise<void> {
    const { signal } = this.stopping;
    while (!signal.aborted) {
      try {
        await this.step();
      } catch (error) {
        this.warn(error);
        await sleep(this.parts.clock, AFTER_ERROR_MS, signal);
      }
    }
    this.waiting = [];
    await Promise.all(this.sending.values());
    if (this.permit) await this.queue.exchange(this.unstored, 0, true).catch((error: unknown) => this.warn(error));
  }

  private async step(): Promise<void> {
    if (!this.permit) {
      const dueInMs = ((await this.queue.nextWorkAt())?.getTime() ?? Infinity) - this.now();
      if (dueInMs > 0) {
        const rested = sleep(this.parts.clock, GATHER_MS, this.stopping.signal);
        await this.waitForNews(dueInMs);
        // A busy writer would otherwise have a worker that cannot send read its rows after every commit.
        return rested;
      }
    }
    this.gathering = new AbortController();
    await this.exchange();
    if (this.stopping.signal.aborted) return;
    await sleep(this.parts.clock, GATHER_MS, this.gathering.signal);
    if (this.permit && this.sending.size > 0 && this.unstored.length === 0) await this.waitForNews(RENEW_MS);
  }

  private async exchange(): Promise<void> {
    const until = this.now() + SENDING_WINDOW_MS;
    const outcomes = [...this.unstored];
    const round = await this.queue.exchange(outcomes, this.waiting.length + this.sending.size);
    this.unstored.splice(0, outcomes.length);
    this.permit = round?.endpoint.leaseHolder ? { endpoint: round.endpoint, until } : undefined;
    const isHalted = this.stopping.signal.aborted || this.unstored.some(({ attempt }) => concernsEndpoint(attempt));
    const inHand = new Set([...this.sending.keys(), ...this.unstored.map(({ delivery }) => delivery.subjectId)]);
    this.waiting = round && !isHalted ? round.due.filter(({ subjectId }) => !inHand.has(subjectId)) : [];
    this.sendWaiting();
  }

  private sendWaiting(): void {
    if (!this.permit || this.now() > this.permit.until) this.waiting = [];
    if (!this.permit) return;
    const { endpoint } = this.permit;
    const free = (isDown(endpoint) ? 1 : REQUESTS_PER_ENDPOINT) - this.sending.size;
    for (const delivery of this.waiting.splice(0, Math.max(0, free))) {
      const sent = this.send(endpoint, delivery)
        .catch((error: unknown) => {
          this.waiting = [];
          this.warn(error);
        })
        .then(() => {
          this.sending.delete(delivery.subjectId);
          this.sendWaiting();
          this.wake();
          if (this.sending.size === 0) this.gathering.abort();
        });
      this.sending.set(delivery.subjectId, sent);
    }
  }

  private async send(endpoint: WebhookEndpoint, delivery: Delivery): Promise<void> {
    // Read at the last moment, so that what a purge has cleared is not sent from memory.
    const event = await this.parts.events.bySeq(delivery.eventSeq);
    if (!event) return this.queue.drop(delivery);
    const result = await this.parts.sender.send(endpoint, event);
    if (result) this.unstored.push({ delivery, ...result });
    // The rest wait until this outcome is stored, since it may pause or disable the endpoint.
    if (!result || concernsEndpoint(result.attempt)) this.waiting = [];
  }

  private async waitForNews(atMostMs: number): Promise<void> {
    const cancel = Number.isFinite(atMostMs)
      ? this.parts.clock.after(Math.min(atMostMs, 60 * MINUTE), () => this.wake())
      : undefined;
    await this.news.take();
    cancel?.();
  }

  private warn(error: unknown): void {
    this.parts.logger.warn({ err: error, endpointId: this.queue.endpointId }, 'Webhook delivery was interrupted');
  }

  private now(): number {
    return this.parts.clock.now().getTime();
  }
}
