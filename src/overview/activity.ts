import type { AccountGates } from '../access/gates.ts';
import { type Clock, SECOND, sleep } from '../clock.ts';
import type { Database } from '../db/database.ts';
import type { EventLog } from '../events/event-log.ts';
import { Inbox } from '../queue/inbox.ts';

/** Tells a dashboard when to look again: once a second at most, however many postings change in that time. */
export class Activity {
  constructor(
    private readonly db: Database,
    private readonly events: EventLog,
    private readonly gates: AccountGates,
    private readonly clock: Clock,
  ) {}

  /** Yields at once, then after changes to the account, or to any account if none is given. */
  async *watch(accountId: string | undefined, signal: AbortSignal): AsyncGenerator<Date> {
    const news = new Inbox<true>(signal);
    let accessChanges = 0;
    const stops = [
      this.events.onAppend(() => news.put('news', true)),
      this.gates.accessChanged.subscribe((changedId) => {
        if (accountId !== undefined && changedId !== accountId) return;
        accessChanges++;
        news.put('news', true);
      }),
    ];
    try {
      let told: string | undefined;
      do {
        const version = `${accessChanges}:${await this.lastEventOf(accountId)}`;
        if (version !== told) yield this.clock.now();
        told = version;
        await sleep(this.clock, SECOND, signal);
      } while (await news.take());
    } finally {
      for (const stop of stops) stop();
    }
  }

  private async lastEventOf(accountId: string | undefined): Promise<number | undefined> {
    const query = { where: { accountId }, orderBy: { seq: 'desc' }, select: { seq: true } } as const;
    return (await this.db.read.event.findFirst(query))?.seq;
  }
}
