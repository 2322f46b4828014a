import type { WebhookDelivery } from '../db/models.ts';

export type DeliveryState = 'PENDING' | 'DELIVERED' | 'FAILED';

/** One request, as the delivery log keeps it. A reply's body could repeat an account's text, so it is never read. */
export interface Attempt {
  at: number;
  durationMs: number;
  status: number | null;
  /** Null for a success. */
  error: string | null;
}

export type Delivery = Omit<WebhookDelivery, 'attempts' | 'state'> & { state: DeliveryState; attempts: Attempt[] };

export interface AttemptResult {
  delivery: Delivery;
  attempt: Attempt;
  retryAfterMs?: number;
}
