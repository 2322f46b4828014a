import type { Order } from './job.ts';

export interface LineEntry {
  order: Order;
  isRunning: boolean;
}

/** What a worker did with an order. */
export type WorkResult =
  /** `announce` is called once the line has let go of the order, so that whoever hears can queue its subject again. */
  { isOver: true; announce(): void } | { isOver: false };

/** The line of live orders: first in, first out, one at a time, one for each subject. It knows nothing else. */
export interface QueueDriver {
  /** Puts `order` in line, unless its subject has a live one. Returns the one that is live. */
  add(order: Order): Promise<Order>;
  /** The running order, then those that wait, in turn. */
  line(): Promise<LineEntry[]>;
  /** Takes a waiting order out of line. False if it is not waiting. */
  withdraw(id: string): Promise<boolean>;
  /** `work` never rejects. */
  start(work: (order: Order) => Promise<WorkResult>): Promise<void>;
  /** Starts no further order, and waits for the running one. */
  stop(): Promise<void>;
}
