import { type Clock, SECOND } from '../clock.ts';
import type { Config } from '../config.ts';
import type { Event, WebhookEndpoint } from '../db/models.ts';
import { messageOf } from '../errors.ts';
import { eventData } from '../events/payload.ts';
import type { OutboundClient } from '../outbound/client.ts';
import { makeStorable } from '../text.ts';
import type { Attempt, AttemptResult } from './delivery.ts';
import { signedHeaders } from './signature.ts';

export const REQUEST_TIMEOUT_MS = 15 * SECOND;

/** Makes one signed request for one event. */
export class WebhookSender {
  constructor(
    private readonly outbound: OutboundClient,
    private readonly config: Pick<Config, 'JOB_PAGE_URL'>,
    private readonly clock: Clock,
  ) {}

  /** Undefined if a shutdown cut the request off, which is no fault of the endpoint's. */
  async send(endpoint: WebhookEndpoint, event: Event): Promise<Omit<AttemptResult, 'delivery'> | undefined> {
    const { outbound, clock } = this;
    const start = clock.now();
    const attempt = (status: number | null, error: string | null): Attempt => ({
      at: start.getTime(),
      durationMs: Math.max(0, clock.now().getTime() - start.getTime()),
      status,
      error,
    });
    const data = eventData(event, this.config.JOB_PAGE_URL);
    const body = JSON.stringify({ type: event.type, timestamp: event.createdAt, sequence: event.seq, data });
    const headers = {
      'content-type': 'application/json',
      ...signedHeaders(event.id, body, secretsOf(endpoint, start), start),
    };
    try {
      const reply = await outbound.request(endpoint.url, {
        method: 'POST',
        headers,
        body,
        timeoutMs: REQUEST_TIMEOUT_MS,
      });
      reply.discard();
      return {
        attempt: attempt(reply.status, complaintAbout(reply.status)),
        retryAfterMs: reply.retryAfterMs(clock.now()),
      };
    } catch (error) {
      return outbound.closed ? undefined : { attempt: attempt(null, makeStorable(messageOf(error))) };
    }
  }
}

function secretsOf({ secret, oldSecret, oldSecretUntil }: WebhookEndpoint, now: Date): string[] {
  return oldSecret && oldSecretUntil && oldSecretUntil > now ? [secret, oldSecret] : [secret];
}

function complaintAbout(status: number): string | null {
  if (status >= 200 && status < 300) return null;
  return status >= 300 && status < 400 ? `answered ${status}, and redirects are not followed` : `answered ${status}`;
}
