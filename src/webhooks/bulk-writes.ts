import { addMs, type Clock, MINUTE, SECOND } from '../clock.ts';

/** A transaction with fewer events than this is ordinary traffic, however many of them there are. */
const BULK_TRANSACTION = 20;
/** Sending this many costs a writer little, so the events of a small feed leave at once. */
const SENT_ALONGSIDE = 500;
const QUIET_MS = SECOND;
const LONGEST_WAIT_MS = MINUTE;

/**
 * Notices an import or purge in full flow. Sending an event costs more processor time than writing it, on the same
 * thread, so new events wait behind their cursor until the writer is done.
 */
export class BulkWrites {
  private burst: { events: number; quietAt: Date; giveUpAt: Date } | undefined;

  constructor(private readonly clock: Clock) {}

  noteCommit(events: number): void {
    if (events < BULK_TRANSACTION) return;
    const now = this.clock.now();
    const burst =
      this.burst && this.burst.quietAt > now ? this.burst : { events: 0, giveUpAt: addMs(now, LONGEST_WAIT_MS) };
    this.burst = { ...burst, events: burst.events + events, quietAt: addMs(now, QUIET_MS) };
  }

  /** When to ask again, or undefined if there is no writer to wait for. */
  waitUntil(): Date | undefined {
    if (!this.burst || this.burst.events <= SENT_ALONGSIDE) return undefined;
    const { quietAt, giveUpAt } = this.burst;
    const now = this.clock.now();
    return now < quietAt && now < giveUpAt ? quietAt : undefined;
  }
}
